"""A fire chart while it is being typed. The stored one changes only when a whole, readable draft is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from assistant.games.musket_pike.charts import Chart
from assistant.games.musket_pike.terms import Table
from assistant.storage.musket_pike.chart_cells import table_grid
from assistant.storage.musket_pike.chart_csv import from_grids
from assistant.ui.musket_pike.sheet_grid import Cells, as_cells, as_grid
from assistant.ui.widgets.undo_stack import UndoStack

MODIFIERS = "modifiers"


@dataclass(frozen=True)
class Sheets:
    edition: str = ""
    cells: Mapping[str, Cells] = field(default_factory=dict)  # by table, and the modifiers

    def chart(self) -> Chart:
        grids = {table: as_grid(self.cells.get(table, {})) for table in Table}
        return from_grids(self.edition, grids, as_grid(self.cells.get(MODIFIERS, {})))


def _sheets(chart: Chart | None, language: str) -> Sheets:
    if chart is None:
        return Sheets()
    cells: dict[str, Cells] = {
        name: as_cells(table_grid(table, language)) for name, table in chart.tables.items()
    }
    cells[MODIFIERS] = as_cells([[extra.name, f"{extra.value:+}"] for extra in chart.modifiers])
    return Sheets(chart.edition, cells)


class ChartDraft(UndoStack[Sheets]):
    def __init__(self) -> None:
        super().__init__(Sheets(), 200)
        self.sheet: str = Table.HEAVY_INFANTRY
        self._stored = self.value

    @property
    def unsaved(self) -> bool:
        return self.value != self._stored

    def follow(self, chart: Chart | None, language: str) -> None:
        """Shows the stored chart, unless the player has changes of their own."""
        stored, unsaved = _sheets(chart, language), self.unsaved
        if stored != self._stored:
            self._stored = stored
            if not unsaved:
                self.reset(stored)

    def revert(self) -> None:
        self.push(self._stored)

    def set_cells(self, cells: Cells) -> None:
        if cells != self.value.cells.get(self.sheet, {}):
            self.push(replace(self.value, cells={**self.value.cells, self.sheet: cells}))
