"""A list of any length: only the rows on screen are ever put into words."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from assistant.core.answer import Die
from assistant.reports.palette import Size
from assistant.ui.look import colour, elided, look, metrics, px, text_width
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import as_tip, describe
from assistant.ui.widgets.layouts import by_touch

Index = QModelIndex | QPersistentModelIndex
K = TypeVar("K", bound=Hashable)
_ROLE = Qt.ItemDataRole


class Row(NamedTuple):
    title: str
    details: tuple[str, ...] = ()
    aside: str = ""  # at the right of the title
    faded: bool = False
    rule_above: bool = False
    struck: bool = False
    flagged: bool = False  # its last detail is a warning
    dice: Sequence[Sequence[Die]] = ()  # at the right of each detail, in a list that draws them


class _Model(QStringListModel):
    """Qt's own model counts the rows, since a view asks for that once a row."""

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> str | None:
        view = self.parent()
        if not isinstance(view, KeyList) or role not in view.ROLES:
            return None
        said = view.told(view.keys[index.row()])
        return as_tip(said) if role == _ROLE.ToolTipRole else said


class _Painter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self.parent()
        return QSize(1, view.row_height() if isinstance(view, KeyList) else 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, c, state = self.parent(), look.colours, QStyle.StateFlag
        assert isinstance(view, KeyList)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = view.shows_focus() and view.currentIndex() == index
        if option.state & state.State_Selected or focused:
            paint.box(painter, option.rect.adjusted(0, 1, 0, -1), c.tint, c.accent if focused else None)
        elif option.state & state.State_MouseOver:
            paint.box(painter, option.rect.adjusted(0, 1, 0, -1), c.well)
        view.paint_row(painter, option.rect, view.keys[index.row()])
        painter.restore()


class KeyList(QListView, Generic[K]):
    """Rows of one height, each known by its key."""

    ROLES: tuple[int, ...] = (_ROLE.DisplayRole, _ROLE.AccessibleTextRole)  # in which a row is told

    def __init__(self, name: object) -> None:
        super().__init__(uniformItemSizes=True)
        self.keys: Sequence[K] = ()
        self._model, self._presenting = _Model(self), False
        by_touch(self)
        describe(self, name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setMouseTracking(True)
        self.setMinimumHeight(px(24))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("kind", "rows")

    def told(self, key: K) -> str:
        raise NotImplementedError

    def row_height(self) -> int:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, rect: QRect, key: K) -> None:
        raise NotImplementedError

    def shows_focus(self) -> bool:
        return self.hasFocus()

    def set_keys(self, keys: Sequence[K]) -> None:
        self.keys = keys
        self._model.setStringList([""] * len(keys))


class RowList(KeyList[K]):
    """Each row is a title over so many lines of detail."""

    picked = Signal(object)  # a row's key

    def __init__(self, name: object, row_of: Callable[[K], Row], details: int = 0) -> None:
        super().__init__(name)
        self.row_of, self._details = row_of, details
        self.marks: Callable[[str], Sequence[tuple[int, int]]] = lambda text: ()
        self.selectionModel().selectionChanged.connect(self._selected)

    def told(self, key: K) -> str:
        row = self.row_of(key)
        faces = (" ".join(str(die.face) for die in dice) for dice in row.dice)
        return ", ".join(filter(None, (row.title, row.aside, *row.details, *faces)))

    def detail_height(self) -> int:
        return metrics("caption").height()

    def row_height(self) -> int:
        return metrics().height() + self._details * self.detail_height() + px(8 if self._details else 12)

    def paint_row(self, painter: QPainter, rect: QRect, key: K) -> None:
        c, row = look.colours, self.row_of(key)
        if row.rule_above:
            paint.box(painter, QRect(rect.x(), rect.y(), rect.width(), 1), c.line, c.line, 0)
        line = rect.adjusted(px(8), px(4 if self._details else 6), -px(8), 0)
        line.setHeight(metrics().height())
        aside = elided(row.aside, line.width() * 2 // 5, "small", True)
        paint.write(painter, line, aside, c.muted if row.faded else c.accent, "small", True, paint.RIGHT)
        taken = text_width(aside, "small", True) + px(8) if aside else 0
        ink = c.muted if row.faded else c.text
        self._write(painter, line.adjusted(0, 0, -taken, 0), row.title, ink, "body")
        if row.struck:
            painter.fillRect(line.x(), line.center().y() + 1, line.width(), 1, colour(c.muted))
        for number, detail in enumerate(row.details[: self._details]):
            line = QRect(line.x(), line.bottom() + 1, line.width(), self.detail_height())
            ink = c.warn if row.flagged and detail is row.details[-1] else c.muted
            self._write(painter, self.paint_beside(painter, line, row, number), detail, ink, "caption")

    def paint_beside(self, painter: QPainter, line: QRect, row: Row, number: int) -> QRect:
        """Whatever stands beside this detail. Returns the room that is left for its words."""
        return line

    def _write(self, painter: QPainter, rect: QRect, text: str, ink: str, size: Size) -> None:
        mode = self.textElideMode() if size == "body" else paint.ELIDE
        text = metrics(size).elidedText(" ".join(text.split()), mode, rect.width())
        for start, end in self.marks(text):
            left, right = (text_width(text[:place], size) for place in (start, end))
            marked = QRect(rect.x() + left - 1, rect.y(), right - left + 2, rect.height())
            paint.box(painter, marked, look.colours.marker, radius=2)
        paint.write(painter, rect, text, ink, size, flags=paint.LEFT)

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
            self.set_keys(keys)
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
