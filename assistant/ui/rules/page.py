"""The Rules page: search and contents on the left, the article on the right."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from assistant.core.messages import _
from assistant.core.values import fold
from assistant.games import TITLES
from assistant.i18n import LANGUAGES
from assistant.reports import sheets
from assistant.reports.html import Html
from assistant.reports.seam import views_of
from assistant.rulebook.articles import article, articles, glossary
from assistant.rulebook.search import LONGEST_QUERY, search
from assistant.ui import printing
from assistant.ui.look import font, look, px, tr
from assistant.ui.rules.marks import Marks
from assistant.ui.state.session import Reading, Session
from assistant.ui.widgets.basic import button, caption, card, describe, divider, row, with_menu
from assistant.ui.widgets.browser import Browser
from assistant.ui.widgets.choices import Toggle
from assistant.ui.widgets.fields import LineEdit
from assistant.ui.widgets.lists import Row, RowList
from assistant.ui.widgets.page import BasePage

SHEET, GLOSSARY = "", "glossary"
_OVERVIEWS = {
    SHEET: (_("At a glance"), _("The tables and the order of fire, on one page")),
    GLOSSARY: (_("Glossary"), _("Every term in Russian and English")),
}


class RulesPage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._reading, self._trail, self._wide = session.view(Reading), list[str](), True
        self._marks = Marks(self._reading.query)
        self.query = LineEdit(_("Search the rules"), _("A word, a question or a number"), LONGEST_QUERY)
        self.query.setObjectName("query")
        self.query.textEdited.connect(self._typed)
        describe(self.query, _("Search the rules"), _("In either language. The arrow keys pick a result."))
        self.results = RowList(_("Rules"), self._row, details=1)
        self.results.marks = lambda text: self._marks.spans(text)
        self.results.picked.connect(self._open)
        self.nothing = caption(_("Nothing found. Try another word, or a number such as 14.2."), wrap=True)
        back = self.action(_("‹ Back"), self._back, "Alt+Left")
        self.back = button(_("‹ Back"), back.trigger, "quiet", "back", _("Back along the links (Alt+Left)"))
        self.trial = button(
            _("Try it"), self._try, "primary", "try", _("Open a shot that shows this rule at work (F5)")
        )
        self.action(_("Try it"), self._try, "F5")
        self.both = Toggle(_("Both languages"), self._set_both)
        self.browser, self.second = Browser(_("Rule"), self._follow), Browser(_("Translation"), self._follow)
        self._print = self.action(_("Print the reference sheet…"), self._to_printer, "Ctrl+P")
        paper = with_menu(button(_("Reference sheet"), None, "quiet", "print"), self._fill_print)
        finder = card(self.query, self.nothing, (self.results, 1))
        reader = card(
            row(self.back, self.both, None, paper, self.trial),
            divider(),
            (row((self.browser, 1), (self.second, 1), spacing=16), 1),
        )
        self.set_body(row((finder, 32), (reader, 68), spacing=10))
        session.play.changed.connect(self.changed)
        session.club.changed.connect(self.changed)
        session.page_changed.connect(self.changed)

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

    def _row(self, rule: str) -> Row:
        if rule in _OVERVIEWS:
            return Row(tr(_OVERVIEWS[rule][0]), (tr(_OVERVIEWS[rule][1]),))
        found = article(rule, look.language)
        game = "" if found.game is self.session.game else f"{TITLES[found.game]}: "
        return Row(found.title, (game + self._marks.snippet(found),), found.number)

    def _listed(self) -> list[str]:
        game, query = self.session.game, self._reading.query
        own = views_of(game).own_words(self.session.profile)
        return search(query, game, own) if query.strip() else [*_OVERVIEWS, *articles(game, look.language)]

    def _typed(self, query: str) -> None:
        self._reading.query = query
        self._open(next(iter(self._listed()), SHEET))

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

    def _trial(self) -> Any:
        """The shot that shows the open article at work."""
        rule = self._reading.rule
        return None if rule in _OVERVIEWS else views_of(article(rule, look.language).game).TRIALS.get(rule)

    def _try(self) -> None:
        if trial := self._trial():
            self.session.show_shot(trial, govern=True)

    def _sheet(self, html: Html) -> str:
        return sheets.reference(self.session.game, self.session.profile, html)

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
        order = sorted(LANGUAGES, key=lambda code: code != html.language)
        terms = (term for term in glossary() if term["rule"] in articles(self.session.game, html.language))
        rows = (
            "".join(html.cell(html.text(term[code])) for code in order)
            + html.cell(f"<small>{html.cite(term['rule'])}</small>", "right")
            for term in sorted(terms, key=lambda term: fold(term[html.language]).lstrip("«“"))
        )
        return html.heading(_("Glossary"), 2) + html.table(rows)

    def _show(self, browser: Browser, language: str) -> None:
        browser.narrow = not self._wide or self._reading.both_languages
        browser.setFont(font(14 if browser.narrow or self._reading.rule == SHEET else 16))
        session, rule, html = self.session, self._reading.rule, browser.composer(language)
        shot = session.play.draft.situation
        if rule == SHEET:
            browser.present(sheets.reference(session.game, session.profile, html, shot))
        elif rule == GLOSSARY:
            browser.present(self._glossary(html))
        else:
            trial = self._trial()
            extra = sheets.trial(trial, session.profile, html) if trial else ""
            browser.show_article(rule, session.profile, shot, language, self._marks.html, extra)

    def refresh(self) -> None:
        reading, listed = self._reading, self._listed()
        both = reading.both_languages and reading.rule != GLOSSARY
        self._marks = Marks(reading.query)
        self.query.present(reading.query)
        self.results.present(listed, reading.rule)
        self.nothing.setVisible(not listed)
        self.back.setVisible(bool(self._trail))
        self.trial.setVisible(self._trial() is not None)
        self.both.present(reading.both_languages)
        self.second.setVisible(both)
        self._show(self.browser, look.language)
        if both:
            self._show(self.second, next(code for code in LANGUAGES if code != look.language))
