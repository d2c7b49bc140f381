"""A fire chart while it is being typed. The stored one changes only when a whole, readable draft is saved."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from assistant.core.errors import InputError
from assistant.games.musket_pike.charts import Chart
from assistant.games.musket_pike.terms import Meaning, Table
from assistant.storage.musket_pike.chart_cells import read_modifiers, read_table, table_grid
from assistant.storage.musket_pike.chart_csv import from_grids
from assistant.ui.musket_pike.sheet_grid import Cells, as_cells, as_grid
from assistant.ui.state.editor_draft import EditorDraft

MODIFIERS = "modifiers"


@dataclass(frozen=True)
class Sheets:
    edition: str = ""
    cells: Mapping[str, Cells] = field(default_factory=dict)  # by table, and the modifiers
    meanings: Mapping[Table, Meaning] = field(default_factory=dict)

    def chart(self) -> Chart:
        grids = {table: as_grid(self.cells.get(table, {})) for table in Table}
        return from_grids(self.edition, grids, as_grid(self.cells.get(MODIFIERS, {})), self.meanings)

    def bad_cell(self, sheet: str) -> tuple[int, int] | None:
        """The first of this sheet's cells that cannot be read."""
        grid, read = as_grid(self.cells.get(sheet, {})), list[tuple[int, int] | None]()
        with suppress(InputError):
            read_modifiers(grid, read.append) if sheet == MODIFIERS else read_table(grid, at=read.append)
        return read[-1] if read else None


def sheets_of(chart: Chart | None, language: str) -> Sheets:
    if chart is None:
        return Sheets()
    cells: dict[str, Cells] = {
        name: as_cells(table_grid(table, language)) for name, table in chart.tables.items()
    }
    cells[MODIFIERS] = as_cells([[extra.name, f"{extra.value:+}"] for extra in chart.modifiers])
    meanings = {
        name: table.meaning for name, table in chart.tables.items() if table.meaning is not Meaning.ASK
    }
    return Sheets(chart.edition, cells, meanings)


class ChartDraft(EditorDraft[Sheets]):
    NAME, BLANK = "chart", Sheets()
    sheet: str = Table.HEAVY_INFANTRY

    def set_cells(self, cells: Cells) -> None:
        if cells != self.value.cells.get(self.sheet, {}):
            self.push(replace(self.value, cells={**self.value.cells, self.sheet: cells}))

    def set_meaning(self, meaning: Meaning) -> None:
        meanings = {**self.value.meanings, Table(self.sheet): meaning}
        self.push(replace(self.value, meanings={k: v for k, v in meanings.items() if v is not Meaning.ASK}))
