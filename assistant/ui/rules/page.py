"""The Rules page: the contents, or what the box finds, on the left, the article on the right."""

from functools import partial

from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from assistant.core.messages import _, joined
from assistant.games import AnySituation
from assistant.i18n import LANGUAGES
from assistant.reports import book_pages, look_ups, printed_pages
from assistant.reports.book_pages import BOOKS
from assistant.reports.html import Html
from assistant.reports.look_ups import SHEET
from assistant.rulebook.book.club_book import Book, followed
from assistant.ui import dialogs, printing
from assistant.ui.look import font, look, px
from assistant.ui.page import BasePage
from assistant.ui.rules.finder import Finder
from assistant.ui.rules.reader import Reader
from assistant.ui.rules.topics import topic
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import action, button, keyed_button, menu_button, menu_item
from assistant.ui.widgets.labels import caption, describe, show_text
from assistant.ui.widgets.layouts import card, divider, row
from assistant.ui.widgets.line_edits import arrow_step
from assistant.ui.widgets.lists import RowList
from assistant.ui.widgets.segments import Toggle


class RulesPage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._finder = finder = Finder(session)
        self._reading, self._trail, self._wide = finder.reading, list[str](), True
        self._trial: AnySituation | None = None  # the shot that shows the open article at work
        self._worked: dict[tuple[str, str, bool], str] = {}  # trials as HTML, by rule, language and width
        self.results = RowList(_("Rules"), finder.row, details=1)
        self.results.marks = lambda text: finder.context.marks.spans(text)
        self.results.picked.connect(self.open)
        self.nothing, self.corrected = caption(look_ups.NOTHING, wrap=True), caption(wrap=True, ink="accent")
        hint = _("Back along the links (Alt+Left)")
        self.back = keyed_button(self, _("‹ Back"), self._back, "Alt+Left", "quiet", "back", hint)
        hint = _("Open a shot that shows this rule at work (F5)")
        self.trial = keyed_button(self, _("Try it"), self._try, "F5 Ctrl+R", "primary", "try", hint)
        self.both = Toggle(_("Both languages"), self._set_both)
        self.browser, self.second = Reader(_("Rule"), self._follow), Reader(_("Translation"), self._follow)
        to_printer = partial(printing.to_printer, self, self._sheet, one_page=True)
        self._print = action(self, _("Print the reference sheet…"), to_printer, "Ctrl+P")
        self._add = button(_("Add a book…"), self._add_book, "primary", "add book")
        self._remove = menu_button(_("Remove"), self._fill_removals, name="remove book")
        self._paper = menu_button(_("Reference sheet"), self._fill_print, "quiet", "print")
        results = card(self.corrected, self.nothing, (self.results, 1))
        reader = card(
            row(self.back, self.both, None, self._paper, self._remove, self._add, self.trial),
            divider(),
            (row((self.browser, 1), (self.second, 1), spacing="loose"), 1),
        )
        self.set_body(row((results, 32), (reader, 68), spacing="wide"))
        self.setFocusProxy(self.results)
        session.club.changed.connect(self._forget_trials)
        for each in (session.play.changed, session.club.changed, session.page_changed, finder.shelf.changed):
            each.connect(self.changed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if by := arrow_step(event):
            self.results.step(by)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wide != (wide := self.width() > px(1000)):
            self._wide = wide
            self.changed()

    def search(self, query: str) -> None:
        self._finder.search(query)
        self.open(self._reading.rule)

    def open(self, rule: str) -> None:
        self._trail.clear()
        self._present(rule)

    def _follow(self, rule: str) -> None:
        self._trail.append(self._reading.rule)
        self._present(rule)

    def _back(self) -> None:
        if self._trail:
            self._present(self._trail.pop())

    def _set_both(self, both: bool) -> None:
        self._reading.both_languages = both
        self.refresh()

    def _try(self) -> None:
        if self._trial:
            self.session.show_shot(self._trial, govern=True)

    def _add_book(self) -> None:
        from assistant.ui.rules import add_book  # brings in the readers

        add_book.choose(self, self.session)

    def _fill_removals(self, menu: QMenu) -> None:
        for book in self._finder.context.books:
            menu_item(menu, joined([book_pages.label(book), book.name], " · "), partial(self._discard, book))

    def _discard(self, book: Book) -> None:
        question = _("Remove “{name}” from Volley? The file that it came from stays.", name=book.name)
        if dialogs.confirm(self, question):
            self._finder.shelf.remove(book)
            self.refresh()

    def _sheet(self, html: Html) -> str:
        return printed_pages.reference(self.session.game, self.session.profile, html)

    def _fill_print(self, menu: QMenu) -> None:
        menu.addAction(self._print)
        to_pdf = partial(printing.save_pdf, self, f"{look.game}-{look.language}", self._sheet, one_page=True)
        menu_item(menu, _("Save the reference sheet as PDF…"), to_pdf)

    def _forget_trials(self) -> None:
        self._worked.clear()

    def _show(self, browser: Reader, language: str, shared: bool, quoting: bool = True) -> None:
        """`shared` is whether something else stands beside it."""
        session, rule, browser.narrow = self.session, self._reading.rule, not self._wide or shared
        browser.setFont(font("body" if browser.narrow or rule == SHEET else "title"))
        if (key := (rule, language, browser.narrow)) not in self._worked and self._trial:
            self._worked[key] = printed_pages.trial(self._trial, session.profile, browser.composer(language))
        shot, worked = session.play.draft.situation, self._worked.get(key, "")
        given = self._finder.context._replace(shot=shot, extra=worked, quoting=quoting)
        browser.show_topic(rule, given, language)

    def _present(self, rule: str) -> None:
        found, given = self._finder.found, self._finder.context
        rule = self._reading.rule = followed(rule or SHEET, self.session.game, given.books)
        shown = topic(rule, given, look.language)
        both = shown.translated and self._reading.both_languages
        beside = shown.passage if shown.translated and self._wide and not both else None
        self._trial = shown.trial
        self.results.present(found.keys, rule)
        self.nothing.setVisible(not found.keys)
        show_text(self.corrected, look_ups.correction(found))
        self.back.setVisible(bool(self._trail))
        self.trial.setVisible(bool(shown.trial))
        self._add.setVisible(shown.wants_book)
        self._remove.setVisible(rule == BOOKS and bool(given.books))
        self._paper.setVisible(rule != BOOKS)
        self.both.present(self._reading.both_languages)
        self.both.setVisible(shown.translated)
        self.second.setVisible(both or bool(beside))
        self._show(self.browser, look.language, both or bool(beside), quoting=not beside)
        if beside:
            self.second.setFont(font())
            self.second.show_passage(beside, given.marks.html)
        elif both:
            self._show(self.second, next(code for code in LANGUAGES if code != look.language), True)
        describe(self.second, _("The club’s book") if beside else _("Translation"))

    def refresh(self) -> None:
        self._finder.look_up()
        self._present(self._reading.rule)
