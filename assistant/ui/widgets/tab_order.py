"""The Tab key goes the way that the screen is laid out, whenever its parts were built.

Qt's own chain will not do: in it a holder with a focus proxy is a stop too, and leads back to that proxy.
"""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from assistant.ui.widgets.layouts import Part


def _placed(layout: QLayout, widgets: Sequence[QWidget]) -> Iterator[QWidget]:
    """Not by `itemAt`: PySide keeps the items that it returns after Qt has deleted them."""
    parts: list[Part] = [*widgets, *(each for each in layout.children() if isinstance(each, QLayout))]
    places = {layout.indexOf(part): part for part in parts}
    for part in (places[index] for index in sorted(places) if index >= 0):
        yield from _placed(part, widgets) if isinstance(part, QLayout) else [part]


def _on_screen(holder: QWidget) -> Iterator[QWidget]:
    """It and all that it shows, in the order of its layouts."""
    yield holder
    inside = [each for each in holder.children() if isinstance(each, QWidget) and not each.isWindow()]
    shown = [each for each in inside if each.isVisible()]
    for part in dict.fromkeys([*(_placed(layout, shown) if (layout := holder.layout()) else ()), *shown]):
        yield from _on_screen(part)


def tab_on(window: QWidget, forwards: bool) -> bool:
    """A window's `focusNextPrevChild`."""
    order = list(_on_screen(window))[:: 1 if forwards else -1]
    after = order.index(now) + 1 if (now := window.focusWidget()) and now in order else 0
    for each in order[after:] + order[:after]:
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.isEnabled() and not each.focusProxy():
            each.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
            return True
    return False
