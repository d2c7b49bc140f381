"""What the editor asks of each sort of dice table: the club's tests, and a game's own chart."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QMenu, QWidget

from assistant.core.messages import Msg
from assistant.storage.typed_tables import Cells, Place
from assistant.storage.typed_tests import Reading
from assistant.ui.page import BasePage
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.lists import Row


class OpenTable:
    """Which table the editor shows, and which of its parts."""

    key = ""
    part = "table"


class Grids(NamedTuple):
    table: Cells
    modifiers: Cells


class Tables(QWidget):
    """One sort of table. As a widget, it is the fields that stand above the open one's grids."""

    draft: Undoable
    headings: Sequence[Msg]  # of the modifiers' grid
    hints: Mapping[Place, Msg]  # in the empty cells of a table
    how: Mapping[str, Msg]  # to fill in each part
    in_battle: QWidget | None = None  # a third part
    penalty = 0  # what the game's own rules may take off a roll

    def __init__(self, page: BasePage) -> None:
        super().__init__()
        self.page, self.session, self.open = page, page.session, page.session.view(OpenTable)

    def rows(self) -> dict[str, Row]:
        """For the editor's list, by keys that no other sort has."""
        raise NotImplementedError

    def present(self) -> None:
        raise NotImplementedError

    @property
    def grids(self) -> Grids:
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
