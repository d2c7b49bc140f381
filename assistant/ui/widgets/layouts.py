"""Rows, columns, cards and scrolled areas in the house style."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Qt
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
    QVBoxLayout,
    QWidget,
)

from assistant.reports.palette import Gap
from assistant.ui.look import gap, px

L = TypeVar("L", bound=QBoxLayout)

Item = (
    QWidget | QLayout | tuple[QWidget | QLayout, int] | None
)  # None is a stretch; a pair has a stretch factor


def fill(layout: L, items: Sequence[Item], spacing: Gap, margin: Gap = "none") -> L:
    layout.setSpacing(gap(spacing))
    layout.setContentsMargins(*[gap(margin)] * 4)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def row(*items: Item, spacing: Gap = "normal", margin: Gap = "none") -> QHBoxLayout:
    return fill(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: Gap = "normal", margin: Gap = "none") -> QVBoxLayout:
    return fill(QVBoxLayout(), items, spacing, margin)


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(*items: Item, spacing: Gap = "normal", margin: Gap = "wide") -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    frame.setLayout(column(*items, spacing=spacing, margin=margin))
    return frame


def divider() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    line.setFixedHeight(1)
    return line


def clear_out(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear_out(inner)


def lay_out() -> None:
    """Wrapped rows take a few passes to settle their heights."""
    for _pass in range(3):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def by_touch(area: QAbstractScrollArea) -> None:
    """A finger scrolls it."""
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def scrolled(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    # To hand over a widget that Qt made itself, PySide would first set up every class of QtWidgets.
    area.setViewport(viewport := QWidget())
    viewport.setObjectName("viewport")
    by_touch(area)
    content.setObjectName(content.objectName() or "scrolled")
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.setWidgetResizable(True)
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

    def __init__(self, *parts: QWidget | QLayout, each: int = 315, spacing: Gap = "normal") -> None:
        super().__init__()
        self._needed = px(each) * len(parts)
        self._layout = row(*((part, 1) for part in parts), spacing=spacing)
        self._layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= self._needed
        self._layout.setDirection(
            QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        )
        for index in range(self._layout.count()):
            self._layout.setStretch(index, int(wide))
