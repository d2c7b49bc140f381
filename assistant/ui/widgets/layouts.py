"""Rows, columns, cards and scrolled areas in the house style."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScrollBar,
    QScroller,
    QSizePolicy,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from assistant.reports.palette import Gap
from assistant.ui.look import gap, px

L = TypeVar("L", bound=QBoxLayout)
W = TypeVar("W", bound=QWidget)

Part = QWidget | QLayout
Item = Part | tuple[Part, int] | None  # None is a stretch; a pair has a stretch factor
Margin = Gap | tuple[Gap, Gap, Gap, Gap]  # all round; or left, top, right and bottom


def fill(layout: L, items: Sequence[Item], spacing: Gap, margin: Margin = "none") -> L:
    layout.setSpacing(gap(spacing))
    layout.setContentsMargins(*map(gap, margin if isinstance(margin, tuple) else [margin] * 4))
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def row(*items: Item, spacing: Gap = "normal", margin: Margin = "none") -> QHBoxLayout:
    return fill(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: Gap = "normal", margin: Margin = "none") -> QVBoxLayout:
    return fill(QVBoxLayout(), items, spacing, margin)


def panel(layout: QLayout, width: int = 0) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        widget.setFixedWidth(px(width))
    return widget


def stack(*parts: QWidget) -> QStackedWidget:
    made = QStackedWidget()
    for part in parts:
        made.addWidget(part)
    return made


def any_width(widget: W) -> W:
    """It takes whatever width its row gives it, and keeps its own height."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return widget


def frame(name: str, layout: QLayout) -> QFrame:
    """The style sheet paints it by its name."""
    made = QFrame()
    made.setObjectName(name)
    made.setLayout(layout)
    return made


def card(*items: Item, spacing: Gap = "normal", margin: Margin = "wide") -> QFrame:
    return frame("card", column(*items, spacing=spacing, margin=margin))


def divider() -> QFrame:
    line = frame("rule", row())
    line.setFixedHeight(1)
    return line


def refill(holder: QWidget, content: QLayout) -> None:
    """Puts it in place of all that the holder shows."""
    layout = holder.layout() or fill(QVBoxLayout(holder), (), "none")
    for old in holder.children():
        if isinstance(old, QWidget) and layout.indexOf(old) >= 0:
            layout.removeWidget(old)
            old.hide()
            old.deleteLater()
    layout.addWidget(whole := panel(content))
    if holder.parentWidget():
        whole.show()


def lay_out() -> None:
    """Wrapped rows take a few passes to settle their heights."""
    for _pass in range(3):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def by_touch(area: QAbstractScrollArea) -> None:
    """A finger scrolls it."""
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    # To hand over a widget that Qt made itself, PySide would first set up every class of QtWidgets.
    area.setViewport(viewport := QWidget())
    viewport.setObjectName("viewport")
    by_touch(area)
    content.setObjectName(content.objectName() or "scrolled")
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.setMinimumHeight(px(24))
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    # The bar's room is always kept. If it came and went, content whose height follows its width could
    # flip between the two for ever, and Qt would overflow its stack.
    bar = QScrollBar()
    bar.setEnabled(False)
    area.setVerticalScrollBar(bar)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar.rangeChanged.connect(lambda low, high: bar.setEnabled(high > low))
    return area


class Columns(QWidget):
    """Side by side where there is room, one above the other where there is not."""

    def __init__(self, *parts: Part, each: int = 315, spacing: Gap = "normal") -> None:
        super().__init__()
        self._needed = px(each) * len(parts)
        self._layout = row(*((part, 1) for part in parts), spacing=spacing)
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= self._needed
        way = QBoxLayout.Direction
        self._layout.setDirection(way.LeftToRight if wide else way.TopToBottom)
        for index in range(self._layout.count()):
            self._layout.setStretch(index, int(wide))


class ScrollWhenShort(QWidget):
    """Controls that take their full height, and scroll rather than be squeezed where there is less."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content, self._area = content, scrolled(content)
        self.setLayout(column(self._area))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        content.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return False

    def sizeHint(self) -> QSize:
        content = self._content
        wrapped = content.heightForWidth(self._area.viewport().width())
        return QSize(content.sizeHint().width(), wrapped if wrapped > 0 else content.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        bar = self._area.verticalScrollBar().sizeHint().width()
        return QSize(self._content.minimumSizeHint().width() + bar, px(34))


class OnDemand(QVBoxLayout, Generic[W]):
    """The place of a part that is built when it is first shown."""

    def __init__(self, make: Callable[[], W]) -> None:
        super().__init__()
        self._make = make
        self.part: W | None = None

    def present(self, shown: bool) -> W | None:
        """Returns the part while it is shown."""
        if shown and not self.part:
            self.part = self._make()
            self.addWidget(self.part)
        if self.part:
            self.part.setVisible(shown)
        return self.part if shown else None
