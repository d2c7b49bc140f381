"""The report of the evening: the umpire's words, how it looks, and where it goes."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPlainTextEdit

from assistant.battle.record import NOTES
from assistant.core.messages import _
from assistant.reports import battle_report
from assistant.reports.html import Html
from assistant.storage.files import write_text
from assistant.ui import dialogs, printing
from assistant.ui.look import html, look, px, tr
from assistant.ui.page import BasePage
from assistant.ui.rules.browser import Browser
from assistant.ui.widgets.buttons import button, menu_button, menu_item
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import caption, describe
from assistant.ui.widgets.layouts import by_touch, card, column, panel, row
from assistant.ui.widgets.line_edits import LineEdit

_WORDS = 260  # the width of the umpire's column


class ReportDialog(Dialog):
    def __init__(self, page: BasePage) -> None:
        super().__init__(page, _("The battle’s report"))
        self._page, self._play = page, page.session.play
        battle, parts = self._play.battle, []
        for key, name in (("date", _("Date")), ("result", _("Result"))):
            line = LineEdit(name, key=key, edit=partial(self._set, key))
            line.setText(getattr(battle, key))
            parts += [caption(name), line]
        self.notes = QPlainTextEdit(battle.notes, tabChangesFocus=True)
        self.notes.setObjectName("notes")
        by_touch(self.notes)
        describe(self.notes, _("The umpire’s notes"))
        self.notes.textChanged.connect(lambda: perform(self._set_notes, self.notes))
        self.browser = Browser(_("The battle’s report"), lambda link: None)
        words = column(*parts, caption(_("The umpire’s notes")), (self.notes, 1), spacing="tight")
        tools = (
            button(_("Web page…"), self._save_page, name="html", hint=_("One file, for a blog or a message")),
            button(_("PDF…"), self._save_pdf, name="pdf"),
            button(_("Print…"), lambda: printing.to_printer(self, self._compose), name="print"),
            menu_button(_("Copy"), self._fill_copies, name="copy"),
        )
        body = row(panel(words, _WORDS), (card(self.browser, margin="normal"), 1), spacing="wide")
        self.ask([(body, 1)], None, 1000, 680, tools)
        self._refresh()

    def _set(self, key: str, text: str) -> None:
        self._play.head(key, **{key: NOTES.read(text)})
        self._refresh()

    def _set_notes(self) -> None:
        self._set("notes", self.notes.toPlainText())

    def _compose(self, composer: Html) -> str:
        return battle_report.as_html(self._play.history.folded, composer)

    def _refresh(self) -> None:
        width = self.width() - px(_WORDS + 100)  # what the margins and the scroll bar leave
        self.browser.present(battle_report.as_html(self._play.history.folded, html(), width=width))

    def _name(self) -> str:
        return self._play.battle.name or tr(_("battle"))

    def _save_page(self) -> None:
        def write(path: Path) -> None:
            write_text(path, battle_report.as_page(self._play.history.folded, look.language))

        dialogs.save_as(self, _("Save as a web page"), "html", self._name(), write)

    def _save_pdf(self) -> None:
        printing.save_pdf(self, self._name(), self._compose)

    def _fill_copies(self, menu: QMenu) -> None:
        for name, write in (
            (_("As text"), battle_report.as_text),
            (_("As a table for a spreadsheet"), battle_report.as_table),
        ):
            menu_item(menu, name, partial(self._page.copy, write(self._play.history.folded, look.language)))
