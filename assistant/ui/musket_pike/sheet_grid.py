"""A grid of text cells that copies and pastes like a spreadsheet's."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QHeaderView, QTableView, QWidget

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.musket_pike.charts import MAX_COLUMNS, MAX_ROWS, wrong_size
from assistant.storage.files import MEGABYTE
from assistant.storage.musket_pike.chart_cells import Grid
from assistant.storage.spreadsheets import read_rows
from assistant.ui.look import colour, font, look, px
from assistant.ui.state.notices import Notices
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import by_touch
from assistant.ui.widgets.lists import Index

Cells = dict[tuple[int, int], str]
_ROWS, _COLUMNS = MAX_ROWS + 10, MAX_COLUMNS + 2  # with room for a title and for empty rows
_ROLE = Qt.ItemDataRole


def as_grid(cells: Cells) -> Grid:
    rows, columns = (max((place[axis] for place in cells), default=0) + 1 for axis in (0, 1))
    return [[cells.get((row, column), "") for column in range(columns)] for row in range(rows)]


def as_cells(grid: Grid, top: int = 0, left: int = 0) -> Cells:
    return {
        (row, column): text for row, line in enumerate(grid, top) for column, text in enumerate(line, left)
    }


class _Model(QAbstractTableModel):
    def __init__(self, parent: "SheetGrid") -> None:
        super().__init__(parent)
        self.cells: Cells = {}
        self.hints: Cells = {}
        self.headed = True
        self.bad: tuple[int, int] | None = None
        self._put = parent.put

    def rowCount(self, parent: Index | None = None) -> int:
        return _ROWS

    def columnCount(self, parent: Index | None = None) -> int:
        return _COLUMNS

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        place = (index.row(), index.column())
        heading = self.headed and 0 in place
        if role in (_ROLE.DisplayRole, _ROLE.EditRole):
            return self.cells.get(place) or (self.hints.get(place, "") if role == _ROLE.DisplayRole else "")
        if place == self.bad and role in (_ROLE.ForegroundRole, _ROLE.BackgroundRole):
            return colour(look.colours.card if role == _ROLE.ForegroundRole else look.colours.bad)
        if role == _ROLE.ForegroundRole and place not in self.cells:
            return colour(look.colours.muted)
        if role == _ROLE.FontRole and heading and place in self.cells:
            return font(13, bold=True)
        return colour(look.colours.well) if role == _ROLE.BackgroundRole and heading else None

    def setData(self, index: Index, value: object, role: int = _ROLE.EditRole) -> bool:
        self._put({(index.row(), index.column()): str(value)})
        return True


class SheetGrid(QTableView):
    def __init__(self, name: object, change: Callable[[Cells], object], notices: Notices) -> None:
        super().__init__()
        self._change, self._notices = change, notices
        self._model = _Model(self)
        self.setModel(self._model)
        by_touch(self)
        describe(self, name, _("Type into the cells, or paste from a spreadsheet. Delete empties a cell."))
        self.setTabKeyNavigation(False)
        for header, size in ((self.horizontalHeader(), 150), (self.verticalHeader(), 30)):
            header.setDefaultSectionSize(px(size))
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.hide()

    def put(self, changed: Cells) -> None:
        cells = {place: text.strip() for place, text in (self._model.cells | changed).items() if text.strip()}
        if any(row >= _ROWS or column >= _COLUMNS for row, column in cells):
            raise wrong_size()
        self._change(cells)

    def present(self, cells: Cells, hints: Cells, headed: bool, bad: tuple[int, int] | None = None) -> None:
        """`hints` show greyed in empty cells."""
        self._model.cells, self._model.hints, self._model.headed = cells, hints, headed
        self._model.bad = self.bad = bad
        self.viewport().update()

    def paste(self, whole: bool = False) -> None:
        """At the current cell or, with `whole`, in place of everything."""
        with self._notices.reporting():
            text, at = QApplication.clipboard().text(), self.currentIndex()
            if len(text) > MEGABYTE:
                raise wrong_size()
            if not text.strip():
                raise InputError(_("The clipboard has no text. Copy the cells in a spreadsheet first."))
            if whole:
                self.put(dict.fromkeys(self._model.cells, "") | as_cells(read_rows(text)))
            else:
                self.put(as_cells(read_rows(text), max(at.row(), 0), max(at.column(), 0)))

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter moves down, as in a spreadsheet."""
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            self.setCurrentIndex(
                self.moveCursor(QTableView.CursorAction.MoveDown, Qt.KeyboardModifier.NoModifier)
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.put({(index.row(), index.column()): "" for index in self.selectedIndexes()})
        else:
            super().keyPressEvent(event)
