"""A grid of text cells that copies and pastes like a spreadsheet's, and marks those that cannot be read."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QHeaderView, QTableView, QWidget

from assistant.core.dice_table import MAX_COLUMNS, MAX_ROWS, wrong_size
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.storage.files import MEGABYTE
from assistant.storage.spreadsheets import read_rows
from assistant.storage.typed_tables import Cells, Marks, Place, trimmed
from assistant.ui.look import colour, font, look, px, tr
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.labels import as_tip, describe
from assistant.ui.widgets.layouts import by_touch
from assistant.ui.widgets.lists import Index

_ROWS, _COLUMNS = MAX_ROWS + 40, MAX_COLUMNS + 2  # with room for titles, empty rows and natural rolls
_ROLE = Qt.ItemDataRole


def clipboard_cells() -> Cells:
    text = QApplication.clipboard().text()
    if len(text) > MEGABYTE:
        raise wrong_size()
    if not (cells := trimmed(read_rows(text))):
        raise InputError(_("The clipboard has no text. Copy the cells in a spreadsheet first."))
    if max(map(len, cells)) > _COLUMNS or len(cells) > 2 * _ROWS:
        raise wrong_size()
    return cells


def _placed(cells: Cells, top: int = 0, left: int = 0) -> dict[Place, str]:
    return {
        (row, column): text for row, line in enumerate(cells, top) for column, text in enumerate(line, left)
    }


class _Model(QAbstractTableModel):
    def __init__(self, grid: "SheetGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def rowCount(self, parent: Index | None = None) -> int:
        return _ROWS

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self._grid.headings) or _COLUMNS

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        named = orientation is Qt.Orientation.Horizontal and section < len(self._grid.headings)
        if role == _ROLE.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignLeft
        return tr(self._grid.headings[section]) if named and role == _ROLE.DisplayRole else None

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        grid, place, c = self._grid, (index.row(), index.column()), look.colours
        text, bad, heading = grid.texts.get(place, ""), grid.bad.get(place), place[0] == grid.header
        match role:
            case _ROLE.EditRole:
                return text
            case _ROLE.DisplayRole:
                return text or tr(grid.hints.get(place, ""))
            case _ROLE.ToolTipRole | _ROLE.AccessibleDescriptionRole if bad or text:
                return as_tip(bad or text) if role == _ROLE.ToolTipRole else tr(bad or "")
            case _ROLE.ForegroundRole:
                return colour(c.card if bad else c.text if text else c.muted)
            case _ROLE.BackgroundRole if bad or heading:
                return colour(c.bad if bad else c.well)
            case _ROLE.FontRole:
                return font("small", bold=bool(text and (heading or bad)))
        return None

    def setData(self, index: Index, value: object, role: int = _ROLE.EditRole) -> bool:
        self._grid.put({(index.row(), index.column()): str(value)})
        return True


class SheetGrid(QTableView):
    def __init__(
        self,
        name: Msg,
        change: Callable[[Cells], object],
        paste_whole: Callable[[], object],
        headings: Sequence[Msg] = (),
    ) -> None:
        """With `headings` its columns are fixed; without, there is always a spare one."""
        super().__init__(wordWrap=False)
        self._change, self._paste_whole, self.headings = change, paste_whole, headings
        self.texts: dict[Place, str] = {}
        self.hints: Mapping[Place, Msg] = {}
        self.bad: dict[Place, Msg] = {}
        self.header: int | None = None
        self.setModel(_Model(self))
        by_touch(self)
        describe(self, name, _("Type into the cells, or paste from a spreadsheet. Delete empties a cell."))
        self.setTabKeyNavigation(False)
        self.verticalHeader().setDefaultSectionSize(px(28))
        self.verticalHeader().hide()
        top = self.horizontalHeader()
        top.setVisible(bool(headings))
        top.setHighlightSections(False)
        top.setMinimumSectionSize(px(72 if headings else 108))
        top.setDefaultSectionSize(px(84))
        top.setSectionResizeMode(QHeaderView.ResizeMode.Fixed if headings else QHeaderView.ResizeMode.Stretch)
        top.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def put(self, changed: Mapping[Place, str]) -> None:
        if any(text and (row >= _ROWS or column >= _COLUMNS) for (row, column), text in changed.items()):
            raise wrong_size()
        texts = self.texts | dict(changed)
        rows, columns = (range(max(place[axis] for place in texts) + 1) for axis in (0, 1))
        self._change(trimmed([[texts.get((row, column), "") for column in columns] for row in rows]))

    def present(
        self, cells: Cells, marks: Marks, hints: Mapping[Place, Msg], header: int | None = None
    ) -> None:
        """`hints` show greyed in empty cells, and `header` is the row that names the columns."""
        self.texts, self.hints, self.header = _placed(cells), hints, header
        self.bad = {place: error.problem for error, place in reversed(marks) if place}
        shown = max(max(map(len, cells), default=0) + 1, 3)
        for column in range(0 if self.headings else _COLUMNS):
            self.setColumnHidden(column, column >= shown)
        self.viewport().update()

    def finish(self) -> None:
        """Ends the typing in an open cell, and keeps what was typed."""
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def hideEvent(self, event: QHideEvent) -> None:
        self.finish()

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter moves down, as in a spreadsheet."""
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            below = self.moveCursor(QTableView.CursorAction.MoveDown, Qt.KeyboardModifier.NoModifier)
            self.setCurrentIndex(below)

    def _paste(self) -> None:
        at, cells = self.currentIndex(), clipboard_cells()
        if self.texts or len(cells) == 1:
            self.put(_placed(cells, max(at.row(), 0), max(at.column(), 0)))
        else:
            self._paste_whole()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            perform(self._paste, self)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.selectedIndexes():
            self.put({(index.row(), index.column()): "" for index in self.selectedIndexes()})
        else:
            super().keyPressEvent(event)
