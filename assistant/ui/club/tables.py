"""What the sorts of dice table share in the editor: the club's tests, and a game's own chart."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from assistant.core.messages import Msg, _
from assistant.storage.typed_tables import Cells, Place, parted
from assistant.storage.typed_tests import Reading
from assistant.ui.club.sheet_grid import SheetGrid, clipboard_cells
from assistant.ui.page import BasePage
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption, set_text
from assistant.ui.widgets.layouts import column, row, stack
from assistant.ui.widgets.lists import Row
from assistant.ui.widgets.segments import Choice

_PARTS = {"table": _("Results"), "modifiers": _("Modifiers"), "battle": _("In a battle")}


class OpenTable:
    """Which table the editor shows, and which of its parts."""

    key = ""
    part = "table"


class Grids(NamedTuple):
    table: Cells
    modifiers: Cells


class Tables(QWidget):
    """One sort of table: the open one's fields, and its parts under their tabs."""

    draft: Undoable
    headings: Sequence[Msg]  # of the modifiers' grid
    hints: Mapping[Place, Msg]  # in the empty cells of a table
    how: Mapping[str, Msg]  # to fill in each part
    penalty = 0  # what the game's own rules may take off a roll

    def __init__(self, page: BasePage) -> None:
        super().__init__()
        self.page, self.session, self.open = page, page.session, page.session.view(OpenTable)

    def lay_out(self, fields: QLayout, **more_parts: QWidget) -> None:
        self.grids = {
            part: SheetGrid(_PARTS[part], partial(self._edit, part), self._paste, heads)
            for part, heads in (("table", ()), ("modifiers", self.headings))
        }
        self._parts = {**self.grids, **more_parts}
        names = {part: _PARTS[part] for part in self._parts}
        self._tabs = Choice(_("Part"), names, self._go, tab=True, key="table part")
        self._tabs.setMaximumWidth(self._tabs.sizeHint().width())
        self._stack, self._how = stack(*self._parts.values()), caption(wrap=True)
        hint = _("Replace this table with the copied cells, and any modifiers under their heading.")
        paste = button(_("Paste"), self._paste, "quiet", "paste table", hint)
        tabs = row((self._tabs, 1000), None, paste, spacing="none")
        self.setLayout(column(fields, tabs, (self._stack, 1), self._how))

    @property
    def part(self) -> str:
        return self.open.part if self.open.part in self._parts else "table"

    def finish(self) -> None:
        for grid in self.grids.values():
            grid.finish()

    def _go(self, part: str) -> None:
        self.finish()
        self.open.part = part
        self.present(self.reading)

    def _edit(self, part: str, cells: Cells) -> None:
        if (edited := self.cells._replace(**{part: cells})) != self.cells:
            self.put(edited, pasted=False)

    def _paste(self) -> None:
        self.finish()
        (table, modifiers), old = parted(clipboard_cells()), self.cells
        if self.part == "modifiers" and not modifiers:
            table, modifiers = (), table
        self.open.part = "table" if table else "modifiers"
        self.put(Grids(table or old.table, modifiers or old.modifiers), pasted=bool(table))

    def present(self, reading: Reading) -> None:
        table, modifiers = self.cells
        begun = reading.header is not None or table
        hints = {place: hint for place, hint in self.hints.items() if not begun or place[0] == reading.header}
        self.grids["table"].present(table, reading.table, hints, reading.header if begun else 0)
        self.grids["modifiers"].present(modifiers, reading.modifiers, {})
        self._tabs.present(self.part)
        self._stack.setCurrentWidget(self._parts[self.part])
        set_text(self._how, self.how[self.part])

    def rows(self) -> dict[str, Row]:
        """For the editor's list, by keys that no other sort has."""
        raise NotImplementedError

    @property
    def cells(self) -> Grids:
        raise NotImplementedError

    @property
    def reading(self) -> Reading:
        raise NotImplementedError

    @property
    def unsaved(self) -> bool:
        raise NotImplementedError

    @property
    def stored_said(self) -> tuple[Msg, str]:
        """How it stands while it has no changes, and in which ink."""
        raise NotImplementedError

    def put(self, grids: Grids, pasted: bool) -> None:
        """A table that is pasted whole may say more than its cells do."""
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def revert(self) -> None:
        raise NotImplementedError

    def fill_files(self, menu: QMenu) -> None:
        raise NotImplementedError


def standing(unsaved: bool, faulty: bool) -> str:
    """The sign beside a table's name in the list."""
    return "✕" if faulty else "●" if unsaved else ""
