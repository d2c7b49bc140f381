"""What the Learn page's views share."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from assistant.ui.learn.state import Learners, LearnState, Place
from assistant.ui.state.session import Session


class LearnContext(NamedTuple):
    session: Session
    cite: Callable[[str], object]
    go_on: Callable[[], object]  # to whatever comes after the open item
    changed: Callable[[], object]


class View(QWidget):
    def __init__(self, context: LearnContext) -> None:
        super().__init__()
        self.context, self.session = context, context.session
        self.state, self.learners = self.session.view(LearnState), Learners(self.session)

    @property
    def item(self) -> str:
        return self.state.open[self.session.game]

    @property
    def place(self) -> Place:
        return self.state.place(self.session)

    def refresh(self) -> None:
        raise NotImplementedError

    def moved_on(self) -> None:
        """Shows the place that the pupil has come to, with the keyboard on it."""
        self.refresh()
        self.setFocus()
