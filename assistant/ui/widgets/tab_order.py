"""Keeps the order of the Tab key the same as the order on screen."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget


def _tab_stops(holder: QWidget) -> list[QWidget]:
    """In the order of its layouts, which is the order on screen."""
    own = [holder] if holder.focusPolicy() != Qt.FocusPolicy.NoFocus and not holder.focusProxy() else []

    def placed(layout: QLayout) -> Iterable[QWidget]:
        for item in map(layout.itemAt, range(layout.count())):
            if item and (widget := item.widget()):
                yield widget
            elif item and (inner := item.layout()):
                yield from placed(inner)

    layout = holder.layout()
    parts = (
        placed(layout)
        if layout
        else (c for c in holder.children() if isinstance(c, QWidget) and not c.isWindow())
    )
    return own + [stop for part in parts for stop in _tab_stops(part)]


def tab_after(added: QWidget, earlier: QWidget) -> None:
    """Moves a part that was built late from the end of the tab order to its place after `earlier`."""
    if earlier.isAncestorOf(added) or not (stops := _tab_stops(earlier)):
        anchor = earlier.previousInFocusChain()
        while (
            anchor
            and anchor is not earlier
            and (anchor.focusPolicy() == Qt.FocusPolicy.NoFocus or anchor.focusProxy())
        ):
            anchor = anchor.previousInFocusChain()
        stops = [anchor] if anchor and not added.isAncestorOf(anchor) else []
    for first, second in pairwise([*stops[-1:], *_tab_stops(added)]):
        if first.window() is second.window():
            QWidget.setTabOrder(first, second)


def one_tab_stop(buttons: Iterable[QWidget], stop: QWidget) -> None:
    """Tab lands on the picked one of a group, and the arrows go on from there."""
    for each in buttons:
        each.setFocusPolicy(Qt.FocusPolicy.StrongFocus if each is stop else Qt.FocusPolicy.ClickFocus)
