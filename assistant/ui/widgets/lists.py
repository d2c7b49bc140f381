"""A list of any length: only the rows on screen are ever put into words."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from assistant.ui.look import colour, look, metrics, px
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import by_touch

Index = QModelIndex | QPersistentModelIndex
K = TypeVar("K", bound=Hashable)
_TITLE = 14


class Row(NamedTuple):
    title: str
    details: tuple[str, ...] = ()
    aside: str = ""  # at the right of the title
    faded: bool = False
    rule_above: bool = False
    struck: bool = False
    flagged: bool = False  # its last detail is a warning


class _Model(QStringListModel):
    """Qt's own model counts the rows, since a view asks for that once a row."""

    def __init__(self, parent: QListView, row_at: Callable[[Index], Row]) -> None:
        super().__init__(parent)
        self._row_at = row_at

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        row = self._row_at(index)
        return ", ".join(filter(None, (row.title, row.aside, *row.details)))


class _Painter(QStyledItemDelegate):
    def __init__(self, parent: QListView, details: int) -> None:
        super().__init__(parent)
        self._details = details

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(
            1,
            metrics().height() + self._details * metrics("caption").height() + px(8 if self._details else 12),
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self.parent()
        assert isinstance(view, RowList)
        c, row, rect = look.colours, view.row_at(index), option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if row.rule_above:
            paint.box(painter, QRect(rect.x(), rect.y(), rect.width(), 1), c.line, c.line, 0)
        focused = view.hasFocus() and view.currentIndex() == index
        if option.state & QStyle.StateFlag.State_Selected or focused:
            paint.box(painter, rect.adjusted(0, 1, 0, -1), c.tint, c.accent if focused else None)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            paint.box(painter, rect.adjusted(0, 1, 0, -1), c.well)
        line = QRect(
            rect.x() + px(8),
            rect.y() + px(4 if self._details else 6),
            rect.width() - px(16),
            metrics().height(),
        )
        ink = c.muted if row.faded else c.text
        aside = metrics("small", True).elidedText(row.aside, paint.ELIDE, line.width() * 2 // 5)
        paint.write(painter, line, aside, c.muted if row.faded else c.accent, "small", True, paint.RIGHT)
        taken = metrics("small", True).horizontalAdvance(aside) + px(8) if aside else 0
        self._write(painter, view, line.adjusted(0, 0, -taken, 0), row.title, ink, _TITLE)
        if row.struck:
            painter.fillRect(line.x(), line.center().y() + 1, line.width(), 1, colour(c.muted))
        for detail in row.details[: self._details]:
            line = QRect(line.x(), line.bottom() + 1, line.width(), metrics("caption").height())
            warns = row.flagged and detail is row.details[-1]
            self._write(painter, view, line, detail, c.warn if warns else c.muted, 12)
        painter.restore()

    @staticmethod
    def _write(painter: QPainter, view: "RowList[K]", rect: QRect, text: str, ink: str, size: int) -> None:
        mode = view.textElideMode() if size == _TITLE else paint.ELIDE
        text = metrics(size).elidedText(" ".join(text.split()), mode, rect.width())
        for start, end in view.marks(text):
            left, right = (metrics(size).horizontalAdvance(text[:place]) for place in (start, end))
            marked = QRect(rect.x() + left - 1, rect.y(), right - left + 2, rect.height())
            paint.box(painter, marked, look.colours.marker, radius=2)
        paint.write(painter, rect, text, ink, size, flags=paint.LEFT)


class RowList(QListView, Generic[K]):
    picked = Signal(object)  # a row's key

    def __init__(self, name: object, row_of: Callable[[K], Row], details: int = 0) -> None:
        super().__init__()
        self.row_of = row_of
        self.keys: Sequence[K] = ()
        self.marks: Callable[[str], Sequence[tuple[int, int]]] = lambda text: ()
        self._model, self._presenting = _Model(self, self.row_at), False
        by_touch(self)
        describe(self, name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self, details))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setMouseTracking(True)
        self.setMinimumHeight(px(24))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("kind", "rows")
        self.selectionModel().selectionChanged.connect(self._selected)

    def row_at(self, index: Index) -> Row:
        return self.row_of(self.keys[index.row()])

    @property
    def current(self) -> K | None:
        chosen = self.selectedIndexes()
        return self.keys[chosen[0].row()] if chosen else None

    def _selected(self) -> None:
        if not self._presenting and self.current is not None:
            self.picked.emit(self.current)

    def present(self, keys: Sequence[K], current: K | None = None) -> None:
        self._presenting = True
        if keys != self.keys:
            self.keys = keys
            self._model.setStringList([""] * len(keys))
        if current not in keys:
            self.clearSelection()
        elif current != self.current:
            self.setCurrentIndex(self._model.index(keys.index(current)))
        self._presenting = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if keys else Qt.FocusPolicy.NoFocus)
        self.viewport().update()

    def step(self, by: int) -> None:
        """Picks a neighbour of the current row, for a field that keeps the keyboard."""
        if self.keys:
            row = self.currentIndex().row() + by if self.current is not None else 0
            self.setCurrentIndex(self._model.index(min(max(row, 0), len(self.keys) - 1)))
