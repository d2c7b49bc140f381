"""What the Learn page's views share."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from assistant.reports.html import Html
from assistant.reports.seam import views_of
from assistant.ui.learn.state import Learners, LearnState, Place
from assistant.ui.look import look
from assistant.ui.state.session import Session


class LearnContext(NamedTuple):
    session: Session
    state: LearnState
    learners: Learners
    cite: Callable[[str], object]
    go_on: Callable[[], object]  # to whatever comes after the open item
    changed: Callable[[], object]


class View(QWidget):
    def __init__(self, context: LearnContext) -> None:
        super().__init__()
        self.context, self.session = context, context.session

    @property
    def item(self) -> str:
        return self.context.state.open[self.session.game]

    @property
    def place(self) -> Place:
        return self.context.state.place(self.session)

    def tables(self) -> str:
        """What a player would have on paper."""
        return views_of(self.session.game).crib(
            self.session.profile, Html(look.language, look.colours, narrow=True)
        )

    def refresh(self) -> None:
        raise NotImplementedError
