"""Where a page has its shot: the game's own or, in its stead, one of the club's tests."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.seam import ShotParts
from assistant.ui.widgets.tab_order import tab_after


class _Placed(NamedTuple):
    parts: ShotParts
    widgets: Sequence[QWidget]
    keys: Sequence[QAction]


class ShotPlace:
    def __init__(self, page: BasePage, put: Callable[[ShotParts], Sequence[QWidget]], brief: bool) -> None:
        """`put` lays a form and its answer out on the page, and returns the widgets that it added."""
        self._page, self._put, self._brief = page, put, brief
        screens = screens_of(page.session.game)
        self._shot = self._placed(screens.short_shot if brief else screens.full_shot)
        self._test: _Placed | None = None

    def _placed(self, build: Callable[[BasePage], ShotParts]) -> _Placed:
        others = self._page.actions()
        parts = build(self._page)
        return _Placed(parts, self._put(parts), [key for key in self._page.actions() if key not in others])

    def _current(self) -> _Placed:
        if not self._page.session.play.draft.test:
            return self._shot
        if not self._test:
            from assistant.ui.club_tests.shot import parts_for_tests  # the first screen does without

            self._test = self._placed(lambda page: parts_for_tests(page, self._brief))
            for added, earlier in zip(self._test.widgets, self._shot.widgets, strict=True):
                tab_after(added, earlier)
        return self._test

    @property
    def of_game(self) -> ShotParts:
        return self._shot.parts

    @property
    def parts(self) -> ShotParts:
        """Of what is in progress."""
        return self._current().parts

    def show(self, in_sight: bool = True) -> None:
        """Only what is in progress answers to the keys, and only while it is in sight."""
        current = self._current()
        for placed in sorted(filter(None, (self._shot, self._test)), key=lambda each: each is current):
            for widget in placed.widgets:
                widget.setVisible(placed is current)
            for key in placed.keys:
                key.setVisible(placed is current and in_sight)
