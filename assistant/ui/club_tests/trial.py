"""A test to try out, in no battle: its live answer, with its form above the working."""

from PySide6.QtWidgets import QWidget

from assistant.battle.club_tests.drafts import governed
from assistant.battle.play import new_history
from assistant.games.club_tests.definition import ClubTest
from assistant.games.club_tests.form import started
from assistant.games.profile import Profile
from assistant.ui.club_tests.form import UseForm
from assistant.ui.club_tests.screens import ClubTestShot
from assistant.ui.shot.answer import AnswerView, WorkingPane
from assistant.ui.shot.dice import DicePanel
from assistant.ui.state.play import LivePlay
from assistant.ui.state.session import Session
from assistant.ui.widgets.layouts import column


class Tried:
    """The test that is being tried, and the key of its table."""

    key = ""

    def __init__(self, session: Session) -> None:
        self.play = LivePlay(new_history(session.game, Profile()), Profile(), session.notices)


class Trial(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._tried = session.view(Tried, lambda: Tried(session))
        self.play = self._tried.play
        self._shot = shot = ClubTestShot(self.play)
        self.form = UseForm(shot.edit)
        self.view = AnswerView(WorkingPane(session, above=self.form), DicePanel(shot.roll, shot))
        self.setLayout(column(self.view))
        self.play.changed.connect(self._show)
        if self.play.draft.test:
            self._show()

    def present(self, test: ClubTest, key: str) -> None:
        """What is set stays set while the table of this key is being edited."""
        tried, other, self._tried.key = self.play.draft.test, key != self._tried.key, key
        if tried is None or (other and test != tried.use.test):
            self.play.begin_test(test)
        elif test != tried.use.test:
            self._shot.edit(governed(tried.use, started(tried.use.test), started(test)))

    def _show(self) -> None:
        self.form.present(self._shot.test.use)
        self.view.present(self._shot.answer())
