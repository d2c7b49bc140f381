"""A fire chart as grids of text, which may not be readable yet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial

from assistant.core.dice_table import refuse
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import NAME, fold
from assistant.games.musket_pike.charts import (
    Chart,
    Extra,
    FireTable,
    Result,
    cell_text,
    meaning_faults,
    recognised,
)
from assistant.games.musket_pike.terms import TABLES, Meaning, Table
from assistant.i18n import say
from assistant.storage.musket_pike.chart_cells import Sense, Signs, read_cell, signs_in
from assistant.storage.typed_tables import (
    AnyCells,
    Cells,
    Mark,
    Marks,
    Place,
    TypedTable,
    cleaned,
    read_typed,
    read_typed_modifiers,
    trimmed,
)

Grid = list[list[str]]
Cursor = Callable[[Place | None], object]


def _read(
    grid: AnyCells, meaning: Meaning | None, signs: Signs
) -> tuple[FireTable | None, TypedTable[Result]]:
    """With no meaning given, the headings may speak for themselves."""
    typed = read_typed(grid, partial(read_cell, signs=signs))
    meaning = meaning or recognised(typed.columns)
    for fault in meaning_faults(typed.columns if typed.rows else (), meaning):
        typed.mark(fault)
    for _cell, place in typed.natural.values():
        typed.marks.append(Mark(InputError(_("A fire chart has no natural rolls.")), place))
    if typed.rows and not typed.marks:
        with typed.marks.at(None):
            return FireTable(tuple(typed.columns), tuple(typed.rows), meaning), typed
    return None, typed


def _refuse(marks: Marks, at: Cursor) -> None:
    at(marks[0].place if marks else None)
    refuse(mark.error for mark in marks)


def read_table(
    grid: AnyCells, meaning: Meaning = Meaning.ASK, at: Cursor = lambda place: None
) -> FireTable | None:
    """None if nothing is filled in. `at` is told of the first cell that cannot be read, or else None."""
    table, typed = _read(grid, meaning, {})
    _refuse(typed.marks, at)
    return table


def read_modifiers(grid: AnyCells, at: Cursor = lambda place: None) -> tuple[Extra, ...]:
    modifiers, marks = read_typed_modifiers(grid)
    _refuse(marks, at)
    return tuple(Extra(each.name, each.value) for each in modifiers)


def table_grid(table: FireTable | None, language: str) -> Grid:
    header = [say(_("Modified roll"), language), *(table.columns if table else ())]
    rows = table.rows if table else ()
    return [
        header,
        *([say(each, language) for each in (row.label, *map(cell_text, row.cells))] for row in rows),
    ]


@dataclass(frozen=True)
class TypedChart:
    edition: str = ""
    grids: Mapping[Table, Cells] = field(default_factory=dict)
    modifiers: Cells = ()
    meanings: Mapping[Table, Meaning] = field(default_factory=dict)  # where the headings do not decide
    signs: Mapping[str, Sense] = field(default_factory=dict, compare=False)  # no part of the chart itself

    @cached_property
    def tables(self) -> dict[Table, tuple[FireTable | None, TypedTable[Result]]]:
        """Each table, if it is filled in and readable, and what was read of it."""
        return {name: _read(self.grids.get(name, ()), self.meanings.get(name), self.signs) for name in Table}

    def own_signs(self, name: Table) -> dict[str, str]:
        """Each sign of this table that needs explaining, with a cell that has it."""
        typed, found = self.tables[name][1], dict[str, tuple[str, str]]()
        for line in typed.lines:
            for cell in self.grids[name][line][typed.places[0] + 1 :]:
                for sign in signs_in(cell):
                    found.setdefault(fold(sign), (sign, cell))
        return dict(found.values())

    @property
    def table_errors(self) -> list[InputError]:
        return [
            InputError(error.problem, _("table “{table}”", table=TABLES[name]), *error.where)
            for name, (_table, typed) in self.tables.items()
            for error, _place in typed.marks
        ]

    def chart(self) -> Chart:
        refuse([*self.table_errors, *(mark.error for mark in read_typed_modifiers(self.modifiers)[1])])
        with within(_("Edition")):
            edition = NAME.read(cleaned(self.edition))
        tables = {name: table for name, (table, _typed) in self.tables.items() if table}
        return Chart(edition, tables, read_modifiers(self.modifiers))


def typed(chart: Chart | None, language: str) -> TypedChart:
    if chart is None:
        return TypedChart()
    return TypedChart(
        chart.edition,
        {name: trimmed(table_grid(table, language)) for name, table in chart.tables.items()},
        tuple((extra.name, f"{extra.value:+}") for extra in chart.modifiers),
        {
            name: table.meaning
            for name, table in chart.tables.items()
            if table.meaning != recognised(table.columns)
        },
    )
