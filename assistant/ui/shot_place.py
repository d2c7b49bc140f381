"""Where a page has its shot: the game's own or, in its stead, one of the club's tests."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from assistant.ui.page import BasePage
from assistant.ui.parts import screens_in_hand, screens_of
from assistant.ui.seam import ShotParts, ShotScreens
from assistant.ui.shot.entry_bar import EntryBar
from assistant.ui.widgets.layouts import OnDemand


class _Placed(NamedTuple):
    parts: ShotParts
    widgets: Sequence[QWidget]
    keys: Sequence[QAction]


class ShotPlace:
    def __init__(self, page: BasePage, put: Callable[[ShotParts], Sequence[QWidget]], brief: bool) -> None:
        """`put` lays a form and its answer out on the page, and returns the widgets that it added."""
        self._page, self._put, self._brief = page, put, brief
        self._built: dict[ShotScreens, _Placed] = {}
        self.entry = OnDemand(partial(EntryBar, page))  # for its holder to lay out
        self._placed(screens_of(page.session.game))

    def _placed(self, screens: ShotScreens) -> _Placed:
        if screens not in self._built:
            others = self._page.actions()
            widgets = self._put(parts := screens.shot_parts(self._page, self._brief))
            keys = [key for key in self._page.actions() if key not in others]
            self._built[screens] = _Placed(parts, widgets, keys)
        return self._built[screens]

    @property
    def parts(self) -> ShotParts:
        """Of what is in progress."""
        return self._placed(screens_in_hand(self._page.session.play)).parts

    def show(self, in_sight: bool = True) -> None:
        """Only what is in progress answers to the keys, and only while it is in sight."""
        current = self.parts
        for parts, widgets, keys in sorted(self._built.values(), key=lambda each: each.parts is current):
            for widget in widgets:
                widget.setVisible(parts is current)
            for key in keys:
                key.setVisible(parts is current and in_sight)

    def refresh(self) -> None:
        if entry := self.entry.present(self._page.session.play.opened is not None):
            entry.refresh()
        self.parts.refresh_form()
        self.parts.view.refresh()
