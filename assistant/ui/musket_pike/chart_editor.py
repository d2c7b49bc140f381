"""The club's Musket & Pike fire chart: five tables and a list of modifiers."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QMenu

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.games.musket_pike.charts import Chart
from assistant.games.musket_pike.terms import MEANINGS, TABLES, Meaning, Table
from assistant.storage.musket_pike import chart_csv
from assistant.storage.spreadsheets import WORKBOOKS
from assistant.ui import dialogs
from assistant.ui.look import look, tr
from assistant.ui.musket_pike.chart_draft import MODIFIERS, ChartDraft, sheets_of
from assistant.ui.musket_pike.sheet_grid import SheetGrid
from assistant.ui.page import BasePage
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.buttons import button, with_menu
from assistant.ui.widgets.labels import caption, label, restyle, title
from assistant.ui.widgets.layouts import card, column, panel, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.lists import Row, RowList
from assistant.ui.widgets.segments import Choice

_SHEETS: dict[str, Msg] = {**{table.value: name for table, name in TABLES.items()}, MODIFIERS: _("Modifiers")}
_TABLE_HINTS = {
    (0, 0): _("Modified roll"),
    (0, 1): _("a column’s name"),
    (1, 0): _("rolls"),
    (1, 1): _("result"),
}
_MODIFIER_HINTS = {(0, 0): _("a modifier’s name"), (0, 1): _("its value")}
_HOW_TABLE = _(
    "Name the columns in the top row, and give each row its rolls on the left: 3, 4-6, 9+ or “0 or less”. "
    "Write a cell as “2 cas, 1 form, MC (a note)”, or a dash for no effect. Tables that you do not need "
    "may stay empty."
)
_HOW_MODIFIERS = _("A row for each modifier: its name, then a whole number. They are ticked in a shot’s row.")

_HOW_MEANING = {
    Meaning.ASK: _("Volley asks for the column of every shot."),
    Meaning.ASPECT: _("By the hex that the unit fires into. Put “front” or “flank” in each column’s name."),
    Meaning.RANGE: _("By the hexes to the target. Name the columns “1”, “2 to 3”, “4+”."),
    Meaning.STRENGTH: _(
        "By the printed strength less the casualty hits. Name the columns “1”, “2 to 3”, “4+”."
    ),
}


class ChartEditor(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.draft = draft = session.draft(ChartDraft)
        self.edition = LineEdit(_("Edition"), _("Which game and year"))
        self.edition.setObjectName("edition")
        self.edition.textEdited.connect(
            lambda text: draft.push(replace(draft.value, edition=text), "edition")
        )
        self.sheets = RowList(_("Table"), self._row)
        self.sheets.picked.connect(self._pick)
        self.grid = SheetGrid(_("Table"), draft.set_cells, session.notices)
        self._title, self._how, self.status = title(""), caption("", wrap=True), label("", 13, wrap=True)
        save = self.action(_("Save the chart"), self._save, "F2", "Ctrl+S")
        self.save = button(_("Save the chart"), save.trigger, "primary", "save chart")
        self.revert = button(_("Discard changes"), draft.revert, name="revert chart")
        paste = button(_("Paste a table"), lambda: self.grid.paste(whole=True), "quiet", "paste table")
        files = with_menu(button(_("File"), None, "quiet", "csv"), self._fill_files)
        self.meaning, self._meant = (
            Choice(_("Columns mean"), MEANINGS, draft.set_meaning).rigid(),
            caption("", wrap=True),
        )
        self.meaning.setObjectName("meaning")
        self._meaning = panel(
            column(row(label(_("Columns mean"), 13), self.meaning, None), self._meant, spacing=2)
        )
        why = caption(
            _("The rules excerpt has no fire tables, and Volley ships none. Copy them from your own game."),
            wrap=True,
        )
        left = card(title(_("Edition")), self.edition, (self.sheets, 1), why)
        right = card(
            row(self._title, None, paste, files, spacing=4),
            self._how,
            self._meaning,
            (self.grid, 1),
            row((self.status, 1), self.revert, self.save),
        )
        self.setLayout(column(row((left, 27), (right, 73), spacing=10)))
        draft.changed.connect(self.changed)

    def undoables(self) -> Sequence[Undoable]:
        return [self.draft]

    def _row(self, sheet: str) -> Row:
        return Row(
            tr(_SHEETS[sheet]),
            aside="✕"
            if self.draft.value.bad_cell(sheet)
            else "✓"
            if self.draft.value.cells.get(sheet)
            else "",
        )

    def _pick(self, sheet: str) -> None:
        self.draft.sheet = sheet
        self.grid.scrollToTop()
        self.refresh()

    def _store(self, chart: Chart | None) -> None:
        self.draft.revert()
        self.session.club.keep(replace(self.session.club.stored, chart=chart))

    def _save(self) -> None:
        self.grid.setFocus()  # which ends the typing in an open cell
        if self.draft.unsaved:
            self._store(self.draft.value.chart())

    def _fill_files(self, menu: QMenu) -> None:
        chart = self.session.club.stored.chart
        self.item(menu, _("Import from a file…"), self._import)
        self.item(menu, _("Export to a file…"), lambda: self._export(chart)).setEnabled(chart is not None)
        self.item(menu, _("Save a blank template…"), lambda: self._export(None))
        menu.addSeparator()
        self.item(menu, _("Erase the chart…"), self._erase).setEnabled(chart is not None)

    def _import(self) -> None:
        if path := dialogs.choose_file(self, _("Import a fire chart"), " ".join(("csv", *WORKBOOKS))):
            chart, held = chart_csv.load(path), self.session.club.stored.chart or self.draft.unsaved
            if not held or dialogs.confirm(self, _("Replace the club’s chart with the one in this file?")):
                self._store(chart)

    def _export(self, chart: Chart | None) -> None:
        if path := dialogs.choose_file(self, _("Save a fire chart"), "csv", tr(_("chart"))):
            chart_csv.save(path, chart, look.language)
            self.session.notices.saved(path)

    def _erase(self) -> None:
        if dialogs.confirm(self, _("Erase the club’s chart?")):
            self._store(None)

    def _status(self) -> tuple[Msg, str]:
        if not self.draft.unsaved and not self.session.club.file.saved:
            return _("The chart is in use, but it is not saved yet."), "bad"
        if not self.draft.unsaved:
            return (
                (_("The chart is saved, and in use."), "good")
                if self.session.club.stored.chart
                else (
                    _("No chart yet: you type each shot’s result in its row."),
                    "muted",
                )
            )
        try:
            self.draft.value.chart()
        except InputError as error:
            return error.message, "bad"
        return _("Ready to save."), "accent"

    def refresh(self) -> None:
        draft = self.draft
        draft.follow(sheets_of(self.session.club.stored.chart, look.language))
        table = draft.sheet != MODIFIERS
        hints = {place: tr(text) for place, text in (_TABLE_HINTS if table else _MODIFIER_HINTS).items()}
        self.edition.present(draft.value.edition)
        self.sheets.present(list(_SHEETS), draft.sheet)
        self.grid.present(
            draft.value.cells.get(draft.sheet, {}), hints, table, draft.value.bad_cell(draft.sheet)
        )
        meaning = draft.value.meanings.get(Table(draft.sheet), Meaning.ASK) if table else Meaning.ASK
        self.meaning.present(meaning)
        self._meant.setText(tr(_HOW_MEANING[meaning]))
        self._meaning.setVisible(table)
        self._title.setText(tr(_SHEETS[draft.sheet]))
        self._how.setText(tr(_HOW_TABLE if table else _HOW_MODIFIERS))
        text, ink = self._status()
        said = tr(text)
        self.status.setText(said[0].upper() + said[1:])
        restyle(self.status, "ink", ink)
        self.save.setEnabled(draft.unsaved)
        self.revert.setEnabled(draft.unsaved)
