"""The Rules page: search and contents on the left, the article on the right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from assistant.core.messages import _, joined
from assistant.core.steps import Source
from assistant.games import TITLES, AnySituation
from assistant.i18n import LANGUAGES, say
from assistant.reports import book_pages, definitions, look_ups, printed_pages
from assistant.reports.book_pages import BOOKS
from assistant.reports.html import Html
from assistant.reports.look_ups import GLOSSARY, PAGES, SHEET, is_absent
from assistant.reports.parts import views_of
from assistant.rulebook.articles import article, articles, without_links
from assistant.rulebook.book.club_book import Book, followed, passage_in
from assistant.rulebook.references import club_paragraph, key_of, paragraph_of
from assistant.rulebook.search import ELSEWHERE, LONGEST_QUERY, Found, look_up
from assistant.rulebook.terms import is_term, terms
from assistant.ui import dialogs, printing
from assistant.ui.look import font, look, px, tr
from assistant.ui.page import BasePage
from assistant.ui.rules.highlighter import Marks
from assistant.ui.rules.reader import Reader
from assistant.ui.rules.shelf import Shelf
from assistant.ui.state.session import Reading, Session
from assistant.ui.widgets.buttons import button, with_menu
from assistant.ui.widgets.labels import caption, describe, label
from assistant.ui.widgets.layouts import card, divider, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.lists import Row, RowList
from assistant.ui.widgets.segments import Toggle


def _is_article(key: str) -> bool:
    return not (
        key in PAGES or is_absent(key) or is_term(key) or paragraph_of(key) or club_paragraph(key) is not None
    )


class RulesPage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._reading, self._trail, self._wide = session.view(Reading), list[str](), True
        self._shelf, self._books, self._marks = Shelf(session), list[Book](), Marks()
        self._asked: object = None
        self._found, self._rows = Found(), dict[str, Row]()
        self.query = LineEdit(_("Search the rules"), _("A word, a question or a number"), LONGEST_QUERY)
        self.query.setObjectName("query")
        self.query.textEdited.connect(self._typed)
        describe(self.query, _("Search the rules"), _("In either language. The arrow keys pick a result."))
        self.results = RowList(_("Rules"), self._row, details=1)
        self.results.marks = lambda text: self._marks.spans(text)
        self.results.picked.connect(self._open)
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
        finder = card(self.query, self.corrected, self.nothing, (self.results, 1))
        reader = card(
            row(self.back, self.both, None, self._paper, self._remove, self._add, self.trial),
            divider(),
            (row((self.browser, 1), (self.second, 1), spacing="loose"), 1),
        )
        self.set_body(row((finder, 32), (reader, 68), spacing="wide"))
        session.play.changed.connect(self.changed)
        session.club.changed.connect(self.changed)
        session.page_changed.connect(self.changed)
        self._shelf.changed.connect(self.changed)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.results.step(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() == Qt.Key.Key_Escape:
            self._typed("")
            self.query.setFocus()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wide != (wide := self.width() > px(1000)):
            self._wide = wide
            self.changed()

    def _row(self, key: str) -> Row:
        if key not in self._rows:
            self._rows[key] = self._new_row(key)
        return self._rows[key]

    def _new_row(self, key: str) -> Row:
        books, passage = self._books, passage_in(self._books, key, look.language)
        if key in PAGES:
            names = ", ".join(book.name for book in books) if key == BOOKS else ""
            return Row(tr(PAGES[key][0]), (names or tr(PAGES[key][1]),))
        if is_term(key):
            term = terms()[key]
            return Row(definitions.name(term, look.language), (tr(term.definition),), tr(_("term")))
        if is_absent(key):
            return Row(tr(look_ups.absence(key, books)[0]), (tr(look_ups.NOT_COVERED),), "○")
        if passage and (paragraph := paragraph_of(key)):
            book, number, title = passage.book, paragraph[1], passage.title
            text = self._marks.snippet(passage.body.removeprefix(title).lstrip(".: \n"))
            if not book.recognised:
                return Row(title, (f"{book.name}: {text}",), number)
            game, text = book.game, tr(_("Book: {text}", text=text or book.name))
        else:
            found = article(key, look.language)
            game, number, title = found.game, found.number, found.title
            text = self._marks.snippet(without_links(found.text).removeprefix("- "))
        return Row(title, (("" if game is self.session.game else f"{TITLES[game]}: ") + text,), number)

    def _look_up(self) -> Found:
        """What the query finds; with none, the contents."""
        game, query, profile = self.session.game, self._reading.query, self.session.profile
        self._books = books = sorted(self._shelf.books, key=lambda book: book.shelf is not game)
        if self._asked != (asked := (query, game, profile, books)):
            if query.strip():
                found = look_up(query, game, views_of(game).own_words(profile), books)
            else:
                listed = (book for book in books if book.shelf is game or not book.recognised)
                others = (key_of(book.shelf, number) for book in listed for number in book.others)
                found = Found((*PAGES, *articles(game, look.language), *dict.fromkeys(others)))
            self._asked, self._found, self._marks, self._rows = asked, found, Marks(found.terms), {}
        return self._found

    def _typed(self, query: str) -> None:
        self._reading.query = query
        self._open(next(iter(self._look_up().keys), ELSEWHERE))

    def _add_book(self) -> None:
        from assistant.ui.rules import add_book  # brings in the readers

        add_book.choose(self, self.session)

    def _fill_removals(self, menu: QMenu) -> None:
        for book in self._books:
            self.item(
                menu, joined([book_pages.label(book), book.name], " · "), partial(self._remove_book, book)
            )

    def _remove_book(self, book: Book) -> None:
        if dialogs.confirm(
            self, _("Remove “{name}” from Volley? The file that it came from stays.", name=book.name)
        ):
            self._shelf.remove(book)
            self.refresh()

    def _open(self, rule: str) -> None:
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
                html.link(term.key, f"<b>{self._marks.html(say(term.name, html.language))}</b>")
                + f"<br><small>{html.muted(self._marks.html(say(term.name, other)))}</small>",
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
            browser.show_page(book_pages.shelf(self._books, html))
        else:
            trial = self._trial()
            extra = printed_pages.trial(trial, session.profile, html) if trial else ""
            browser.show_rule(
                rule, self._books, session.profile, shot, language, self._marks.html, extra, quoting
            )

    def refresh(self) -> None:
        reading, found = self._reading, self._look_up()
        rule = reading.rule = followed(reading.rule or SHEET, self.session.game, self._books)
        passage = passage_in(self._books, rule, look.language)
        translated = rule == SHEET or _is_article(rule)
        both = reading.both_languages and translated
        beside = passage if translated and self._wide and not both else None
        lacking = not (passage or translated or is_term(rule) or rule == GLOSSARY)
        self.query.present(reading.query)
        self.results.present(found.keys, rule)
        self.nothing.setVisible(not found.keys)
        self.corrected.setText(tr(look_ups.correction(found) or ""))
        self.corrected.setVisible(bool(found.corrected))
        self.back.setVisible(bool(self._trail))
        self.trial.setVisible(self._trial() is not None)
        self._add.setVisible(lacking)
        self._remove.setVisible(rule == BOOKS and bool(self._books))
        self._paper.setVisible(rule != BOOKS)
        self.both.present(reading.both_languages)
        self.both.setVisible(translated)
        self.second.setVisible(both or bool(beside))
        self._show(self.browser, look.language, both or bool(beside), not beside)
        if beside:
            self.second.setFont(font())
            self.second.show_passage(beside, self._marks.html)
        elif both:
            self._show(self.second, next(code for code in LANGUAGES if code != look.language), True, True)
        describe(self.second, _("The club’s book") if beside else _("Translation"))
