"""What every view of the Learn page shares."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assistant.games.profile import Profile
from assistant.ui.learn.state import Learners, LearnState, Place
from assistant.ui.state.session import Session


class View(QWidget):
    changed = Signal()  # in something that the rest of the page shows
    finished = Signal()  # the pupil goes on to whatever comes after the open item

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.game = session, session.game
        self.state, self.learners = session.view(LearnState), Learners(session)

    @property
    def profile(self) -> Profile:
        return self.session.profile

    @property
    def item(self) -> str:
        return self.state.open[self.game]

    @property
    def place(self) -> Place:
        return self.state.place(self.game, self.profile)

    def refresh(self) -> None:
        raise NotImplementedError

    def cite(self, rule: str) -> None:
        self.state.rule = rule
        self.changed.emit()

    def moved_on(self) -> None:
        """Shows the place that the pupil has come to, with the keyboard on it."""
        self.refresh()
        self.setFocus()
