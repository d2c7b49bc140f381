"""The Rules page: the contents, or what the box finds, on the left, the article on the right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from assistant.core.messages import _, joined
from assistant.core.steps import Source
from assistant.games import AnySituation
from assistant.i18n import LANGUAGES, say
from assistant.reports import book_pages, look_ups, printed_pages
from assistant.reports.book_pages import BOOKS
from assistant.reports.html import Html
from assistant.reports.look_ups import GLOSSARY, PAGES, SHEET, is_absent
from assistant.reports.parts import views_of
from assistant.rulebook.articles import article
from assistant.rulebook.book.club_book import Book, followed, passage_in
from assistant.rulebook.references import club_paragraph, paragraph_of
from assistant.rulebook.terms import is_term
from assistant.ui import dialogs, printing
from assistant.ui.look import font, look, px, tr
from assistant.ui.page import BasePage
from assistant.ui.rules.finder import Finder
from assistant.ui.rules.reader import Reader
from assistant.ui.state.session import Reading, Session
from assistant.ui.widgets.buttons import button, with_menu
from assistant.ui.widgets.labels import caption, describe, label
from assistant.ui.widgets.layouts import card, divider, row
from assistant.ui.widgets.lists import RowList
from assistant.ui.widgets.segments import Toggle


def _is_article(key: str) -> bool:
    return not (
        key in PAGES or is_absent(key) or is_term(key) or paragraph_of(key) or club_paragraph(key) is not None
    )


class RulesPage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._reading, self._trail, self._wide = session.view(Reading), list[str](), True
        self._finder = Finder(session)
        self.results = RowList(_("Rules"), self._finder.row, details=1)
        self.results.marks = lambda text: self._finder.marks.spans(text)
        self.results.picked.connect(self.open)
        self.nothing, self.corrected = (
            caption(look_ups.NOTHING, wrap=True),
            label("", "caption", ink="accent", wrap=True),
        )
        back = self.action(_("‹ Back"), self._back, "Alt+Left")
        self.back = button(_("‹ Back"), back.trigger, "quiet", "back", _("Back along the links (Alt+Left)"))
        self.trial = button(
            _("Try it"), self._try, "primary", "try", _("Open a shot that shows this rule at work (F5)")
        )
        self.action(_("Try it"), self._try, "F5", "Ctrl+R")
        self.both = Toggle(_("Both languages"), self._set_both)
        self.browser, self.second = Reader(_("Rule"), self._follow), Reader(_("Translation"), self._follow)
        self._print = self.action(_("Print the reference sheet…"), self._to_printer, "Ctrl+P")
        self._add = button(_("Add a book…"), self.guarded(self._add_book), "primary", "add book")
        self._remove = with_menu(button(_("Remove"), None, name="remove book"), self._fill_removals)
        self._paper = with_menu(button(_("Reference sheet"), None, "quiet", "print"), self._fill_print)
        finder = card(self.corrected, self.nothing, (self.results, 1))
        reader = card(
            row(self.back, self.both, None, self._paper, self._remove, self._add, self.trial),
            divider(),
            (row((self.browser, 1), (self.second, 1), spacing="loose"), 1),
        )
        self.set_body(row((finder, 32), (reader, 68), spacing="wide"))
        self.setFocusProxy(self.results)
        session.play.changed.connect(self.changed)
        session.club.changed.connect(self.changed)
        session.page_changed.connect(self.changed)
        self._finder.shelf.changed.connect(self.changed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.results.step(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wide != (wide := self.width() > px(1000)):
            self._wide = wide
            self.changed()

    def search(self, query: str) -> None:
        self._finder.search(query)
        self.open(self._reading.rule)

    def _add_book(self) -> None:
        from assistant.ui.rules import add_book  # brings in the readers

        add_book.choose(self, self.session)

    def _fill_removals(self, menu: QMenu) -> None:
        for book in self._finder.books:
            self.item(
                menu, joined([book_pages.label(book), book.name], " · "), partial(self._remove_book, book)
            )

    def _remove_book(self, book: Book) -> None:
        if dialogs.confirm(
            self, _("Remove “{name}” from Volley? The file that it came from stays.", name=book.name)
        ):
            self._finder.shelf.remove(book)
            self.refresh()

    def open(self, rule: str) -> None:
        self._trail.clear()
        self._reading.rule = rule
        self.refresh()

    def _follow(self, rule: str) -> None:
        self._trail.append(self._reading.rule)
        self._reading.rule = rule
        self.refresh()

    def _back(self) -> None:
        if self._trail:
            self._reading.rule = self._trail.pop()
            self.refresh()

    def _set_both(self, both: bool) -> None:
        self._reading.both_languages = both
        self.refresh()

    def _trial(self) -> AnySituation | None:
        """The shot that shows the open article at work."""
        rule = self._reading.rule
        return views_of(article(rule, look.language).game).TRIALS.get(rule) if _is_article(rule) else None

    def _try(self) -> None:
        if trial := self._trial():
            self.session.show_shot(trial, govern=True)

    def _sheet(self, html: Html) -> str:
        return printed_pages.reference(self.session.game, self.session.profile, html)

    def _to_printer(self) -> None:
        printing.to_printer(self, self._sheet, one_page=True)

    def _fill_print(self, menu: QMenu) -> None:
        menu.addAction(self._print)
        pdf = partial(
            printing.to_pdf,
            self,
            self.session.notices,
            f"{self.session.game}-{look.language}",
            self._sheet,
            True,
        )
        self.item(menu, _("Save the reference sheet as PDF…"), pdf)

    def _glossary(self, html: Html) -> str:
        other = next(code for code in LANGUAGES if code != html.language)
        rows = (
            html.cell(
                html.link(term.key, f"<b>{self._finder.marks.html(say(term.name, html.language))}</b>")
                + f"<br><small>{html.muted(self._finder.marks.html(say(term.name, other)))}</small>",
                width="28%",
            )
            + html.cell(
                html.text(term.definition) + f" <small>{html.tag(Source.ABSENT)}</small>" * term.absent
            )
            + html.cell(f"<small>{html.cite(term.rule, brief=True)}</small>", "right")
            for term in look_ups.terms(html.language, self.session.game)
        )
        return html.heading(_("Glossary"), 2) + html.table(rows)

    def _show(self, browser: Reader, language: str, shared: bool, quoting: bool) -> None:
        """`shared` is whether something else stands beside it."""
        browser.narrow = not self._wide or shared
        browser.setFont(font("body" if browser.narrow or self._reading.rule == SHEET else "title"))
        session, rule, html = self.session, self._reading.rule, browser.composer(language)
        shot = session.play.draft.situation
        if rule == SHEET:
            browser.show_page(printed_pages.reference(session.game, session.profile, html, shot))
        elif rule == GLOSSARY:
            browser.show_page(self._glossary(html))
        elif rule == BOOKS:
            browser.show_page(book_pages.shelf(self._finder.books, html))
        else:
            trial = self._trial()
            extra = printed_pages.trial(trial, session.profile, html) if trial else ""
            browser.show_rule(
                rule,
                self._finder.books,
                session.profile,
                shot,
                language,
                self._finder.marks.html,
                extra,
                quoting,
            )

    def refresh(self) -> None:
        reading, found = self._reading, self._finder.look_up()
        rule = reading.rule = followed(reading.rule or SHEET, self.session.game, self._finder.books)
        passage = passage_in(self._finder.books, rule, look.language)
        translated = rule == SHEET or _is_article(rule)
        both = reading.both_languages and translated
        beside = passage if translated and self._wide and not both else None
        lacking = not (passage or translated or is_term(rule) or rule == GLOSSARY)
        self.results.present(found.keys, rule)
        self.nothing.setVisible(not found.keys)
        self.corrected.setText(tr(look_ups.correction(found) or ""))
        self.corrected.setVisible(bool(found.corrected))
        self.back.setVisible(bool(self._trail))
        self.trial.setVisible(self._trial() is not None)
        self._add.setVisible(lacking)
        self._remove.setVisible(rule == BOOKS and bool(self._finder.books))
        self._paper.setVisible(rule != BOOKS)
        self.both.present(reading.both_languages)
        self.both.setVisible(translated)
        self.second.setVisible(both or bool(beside))
        self._show(self.browser, look.language, both or bool(beside), not beside)
        if beside:
            self.second.setFont(font())
            self.second.show_passage(beside, self._finder.marks.html)
        elif both:
            self._show(self.second, next(code for code in LANGUAGES if code != look.language), True, True)
        describe(self.second, _("The club’s book") if beside else _("Translation"))
