"""The club's fire chart in the editor. The stored one changes only when a whole, readable draft is saved."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from assistant.core.dice import D10, Dice
from assistant.core.dice_table import Row as DiceRow
from assistant.core.errors import InputError
from assistant.core.messages import Label, Msg, _, joined
from assistant.core.values import fold
from assistant.games.club_tests.definition import ClubTest, Modifier
from assistant.games.musket_pike.charts import Chart, FireTable, Result, cell_text, describe, recognised
from assistant.games.musket_pike.firing import MOVING_FIRE
from assistant.games.musket_pike.terms import MEANINGS, TABLES, Meaning, Table
from assistant.i18n import say
from assistant.storage.musket_pike import chart_csv
from assistant.storage.musket_pike.chart_cells import SENSES, Sense, read_cell
from assistant.storage.musket_pike.typed_chart import TypedChart, typed
from assistant.storage.spreadsheets import WORKBOOKS
from assistant.storage.typed_tables import TypedModifier, read_typed_modifiers
from assistant.storage.typed_tests import MODIFIER_COLUMNS, Reading
from assistant.ui import dialogs
from assistant.ui.club.tables import Grids, Tables, standing
from assistant.ui.look import look, tr
from assistant.ui.page import BasePage
from assistant.ui.state.editor_draft import EditorDraft
from assistant.ui.widgets.buttons import menu_button, menu_item
from assistant.ui.widgets.labels import caption, label, restyle, set_text, title
from assistant.ui.widgets.layouts import column, refill, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.lists import Row
from assistant.ui.widgets.segments import Choice

_KEYS = {f"chart {table}": table for table in Table}
_MOST_SIGNS = 4  # that are shown at once; those still to be explained come first
_HINTS = {(0, 0): _("Modified roll"), (0, 1): _("a column’s name"), (1, 0): _("rolls"), (1, 1): _("result")}
_HOW = {
    "table": _(
        "Rolls go on the left: 3, 4-6, 9+ or “0 or less”. A cell is “2 cas, 1 form, MC (a note)”, "
        "“1M” or a dash."
    ),
    "modifiers": _("A row for each modifier: its name, then a whole number. They serve all five tables."),
}
_HOW_MEANING = {
    Meaning.ASK: _("Volley asks for the column of every shot."),
    Meaning.ASPECT: _("By the hex that the unit fires into. Put “front” or “flank” in each column’s name."),
    Meaning.RANGE: _("By the hexes to the target. Name the columns “1”, “2 to 3”, “4+”."),
    Meaning.STRENGTH: _(
        "By the printed strength less the casualty hits. Name the columns “1”, “2 to 3”, “4+”."
    ),
}
_RECOGNISED = _("✓ Front and Flank are recognised: each shot reads the column of the hex that it fires into.")


def _label(text: object) -> Label:
    return Label(*(say(text, language) for language in Label._fields))


def _cell_label(cell: Result) -> Label:
    return _label(describe(cell) if cell == Result() else cell_text(cell))


def _as_test(name: Table, table: FireTable, modifiers: list[TypedModifier]) -> ClubTest:
    """So that it can be tried like any other."""
    return ClubTest(
        _label(TABLES[name]),
        Dice(1, D10.high - D10.low + 1),
        lowest=D10.low,
        columns=tuple(map(_label, table.columns)),
        rows=tuple(DiceRow(tuple(map(_cell_label, row.cells)), row.low, row.high) for row in table.rows),
        modifiers={f"m{n}": Modifier(_label(each.name), each.value) for n, each in enumerate(modifiers)},
    )


class ChartDraft(EditorDraft[TypedChart]):
    NAME, BLANK = "chart", TypedChart()


class ChartTables(Tables):
    headings, hints, how, penalty = MODIFIER_COLUMNS[:2], _HINTS, _HOW, -MOVING_FIRE
    draft: ChartDraft

    def __init__(self, page: BasePage) -> None:
        super().__init__(page)
        self.draft = draft = ChartDraft.of(self.session)
        self._followed: list[Chart | None] = []
        self._title, self.meant = title(), caption(wrap=True)
        self.edition = LineEdit(
            _("Edition"), _("Edition: which game and year"), key="edition", edit=self._name
        )
        self.meaning = Choice(_("Columns mean"), MEANINGS, self._mean, key="meaning")
        self._signs, self._signs_shown = QWidget(), list[tuple[str, str, Sense | None]]()
        top = row(self._title, (self.edition, 1), spacing="wide")
        meaning = row(label(_("Columns mean"), "small"), (self.meaning, 1))
        self.lay_out(column(top, meaning, self.meant, self._signs, spacing="tight"))
        draft.changed.connect(page.changed)

    @property
    def _table(self) -> Table:
        return _KEYS[self.open.key]

    @property
    def _stored(self) -> Chart | None:
        return self.session.club.stored.chart

    def _typed(self, chart: Chart | None) -> TypedChart:
        """What the player has said of signs still holds for the next table."""
        return replace(typed(chart, look.language), signs=self.draft.value.signs)

    def rows(self) -> dict[str, Row]:
        if self._followed != [self._stored]:
            self._followed = [self._stored]
            self.draft.follow(self._typed(self._stored))
        rows, stored = {}, self._stored.tables if self._stored else {}
        for key, name in _KEYS.items():
            table, read = self.draft.value.tables[name]
            sign = standing(table != stored.get(name), bool(read.marks))
            detail = _("Fire chart") if table or sign else _("Fire chart · empty")
            rows[key] = Row(tr(TABLES[name]), (tr(detail),), sign, faded=not (table or sign))
        return rows

    def _name(self, edition: str) -> None:
        self.draft.push(replace(self.draft.value, edition=edition), "edition")

    def _mean(self, meaning: Meaning) -> None:
        self.draft.push(
            replace(self.draft.value, meanings={**self.draft.value.meanings, self._table: meaning})
        )

    def _explain(self, sign: str, sense: Sense) -> None:
        self.draft.push(replace(self.draft.value, signs={**self.draft.value.signs, fold(sign): sense}))

    def _read_as(self, cell: str, signs: dict[str, Sense]) -> list[Msg]:
        """What this cell then comes to, if all of its signs are explained."""
        try:
            return [joined([cell, describe(read_cell(cell, {**self.draft.value.signs, **signs}))], " → ")]
        except InputError:
            return []

    def _fill_senses(self, sign: str, cell: str, menu: QMenu) -> None:
        known = self.draft.value.signs.get(fold(sign))
        for sense, name in SENSES.items():
            text = joined([name, *self._read_as(cell, {fold(sign): sense})], "\t")
            menu_item(menu, text, partial(self._explain, sign, sense), sense == known)

    def _present_signs(self) -> None:
        value = self.draft.value
        signs = [
            (sign, cell, value.signs.get(fold(sign))) for sign, cell in value.own_signs(self._table).items()
        ]
        signs = sorted(signs, key=lambda each: len(signs) > _MOST_SIGNS and bool(each[2]))[:_MOST_SIGNS]
        if signs != self._signs_shown:
            self._signs_shown = signs
            refill(self._signs, column(*(self._sign_row(*each) for each in signs), spacing="hair"))

    def _sign_row(self, sign: str, cell: str, sense: Sense | None) -> QLayout:
        name = label(_("The sign “{sign}”", sign=sign[:12]), "small", bold=True, ink="" if sense else "bad")
        asked = SENSES[sense] if sense else _("What does it mean?")
        ask = menu_button(asked, partial(self._fill_senses, sign, cell), "quiet", f"sign {sign}")
        return row(name, ask, (caption(joined(self._read_as(cell, {})), True), 1), spacing="tight")

    def present(self, reading: Reading) -> None:
        super().present(reading)
        value = self.draft.value
        spoken = recognised(value.tables[self._table][1].columns)
        meaning = value.meanings.get(self._table, spoken)
        known = meaning is spoken is Meaning.ASPECT
        set_text(self._title, TABLES[self._table])
        self.edition.present(value.edition)
        restyle(self.edition, "state", "bad" if "edition" in reading.fields else "")
        self.meaning.present(meaning)
        set_text(self.meant, _RECOGNISED if known else _HOW_MEANING[meaning], "good" if known else "muted")
        self._present_signs()

    @property
    def cells(self) -> Grids:
        return Grids(self.draft.value.grids.get(self._table, ()), self.draft.value.modifiers)

    @property
    def reading(self) -> Reading:
        value, fields = self.draft.value, dict[str, InputError]()
        (table, read), (modifiers, marks) = value.tables[self._table], read_typed_modifiers(value.modifiers)
        if self.unsaved and not value.edition.strip():
            fields["edition"] = InputError(_("Name the edition that the chart comes from."))
        for name, (_table, other) in value.tables.items():
            if other.marks and name is not self._table:
                fields[name] = InputError(_("The table “{table}” has faults too.", table=TABLES[name]))
        if self.unsaved and not any(other.rows or other.marks for _table, other in value.tables.values()):
            fields["tables"] = InputError(_("The chart has no filled table."))
        test = _as_test(self._table, table, modifiers) if table and not marks else None
        return Reading(test, fields, read.marks, marks, read.header)

    @property
    def unsaved(self) -> bool:
        return self.draft.unsaved

    @property
    def stored_said(self) -> tuple[Msg, str]:
        if not self.session.club.file.saved:
            return _("The chart is in use, but it is not saved yet."), "bad"
        if self._stored:
            return _("The chart is saved, and in use."), "good"
        return _("Volley ships no fire tables. Copy them from your own game."), "muted"

    def put(self, grids: Grids, pasted: bool) -> None:
        value = self.draft.value
        tables = {name: cells for name, cells in {**value.grids, self._table: grids.table}.items() if cells}
        new = replace(value, grids=tables, modifiers=grids.modifiers)
        if pasted and recognised(new.tables[self._table][1].columns) is Meaning.ASPECT:
            new = replace(new, meanings={k: each for k, each in value.meanings.items() if k != self._table})
        self.draft.push(new)

    def _store(self, chart: Chart | None) -> None:
        self.session.club.keep(replace(self.session.club.stored, chart=chart))
        self.draft.follow(stored := self._typed(chart))
        self.draft.reset(stored)

    def save(self) -> None:
        self._store(self.draft.value.chart())

    def revert(self) -> None:
        self.draft.revert()

    def _import(self) -> None:
        """A chart with faults opens in the editor, to be mended there."""
        if not (path := dialogs.choose_file(self, _("Import a fire chart"), " ".join(("csv", *WORKBOOKS)))):
            return
        brought = chart_csv.load_typed(path)
        question = _("Replace the club’s chart with the one in this file?")
        if (self._stored or self.unsaved) and not dialogs.confirm(self, question):
            return
        try:
            self._store(brought.chart())
            self.session.notices.tell(_("The chart is saved, and in use."))
        except InputError:
            faulty = (key for key, name in _KEYS.items() if brought.tables[name][1].marks)
            self.open.key = next(faulty, self.open.key)
            self.draft.push(brought)
            self.session.notices.tell(
                _("The chart is not in use yet: mend what is marked, then save it."), True
            )

    def _export(self, chart: Chart | None) -> None:
        write = partial(chart_csv.save, chart=chart, language=look.language)
        dialogs.save_as(self, _("Save a fire chart"), "csv", _("chart"), write)

    def _erase(self) -> None:
        if dialogs.confirm(self, _("Erase the club’s chart?")):
            self._store(None)

    def fill_files(self, menu: QMenu) -> None:
        chart = self._stored
        menu_item(menu, _("Import from a file…"), self._import)
        menu_item(menu, _("Export to a file…"), partial(self._export, chart), enabled=bool(chart))
        menu_item(menu, _("Save a blank template…"), partial(self._export, None))
        menu.addSeparator()
        menu_item(menu, _("Erase the chart…"), self._erase, enabled=bool(chart))
