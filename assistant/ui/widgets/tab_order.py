"""The Tab key goes the way that the screen is laid out, whenever its parts were built."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from assistant.ui.widgets.layouts import Part


def _takes_keyboard(widget: QWidget) -> bool:
    return widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not widget.focusProxy()


def _placed(layout: QLayout, widgets: Sequence[QWidget]) -> Iterator[QWidget]:
    """Not by `itemAt`: PySide keeps the items that it returns after Qt has deleted them."""
    parts: list[Part] = [*widgets, *(each for each in layout.children() if isinstance(each, QLayout))]
    places = {layout.indexOf(part): part for part in parts}
    for part in (places[index] for index in sorted(places) if index >= 0):
        yield from _placed(part, widgets) if isinstance(part, QLayout) else [part]


def _tab_stops(holder: QWidget) -> list[QWidget]:
    """In the order of its layouts, which is the order on screen."""
    inside = [each for each in holder.children() if isinstance(each, QWidget) and not each.isWindow()]
    parts = _placed(layout, inside) if (layout := holder.layout()) else inside
    return [holder] * _takes_keyboard(holder) + [stop for part in parts for stop in _tab_stops(part)]


def follow_screen(window: QWidget) -> None:
    """A window calls it before each move."""
    for first, second in pairwise(_tab_stops(window)):
        QWidget.setTabOrder(first, second)
