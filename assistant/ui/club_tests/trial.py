"""A test to try out, in no battle: its live answer, with its form above the working."""

from PySide6.QtWidgets import QWidget

from assistant.battle.club_tests.drafts import governed
from assistant.battle.play import new_history
from assistant.games.club_tests.definition import ClubTest
from assistant.games.club_tests.form import started
from assistant.games.profile import Profile
from assistant.ui.club_tests.form import UseForm
from assistant.ui.club_tests.shot import ClubTestShot
from assistant.ui.shot.answer import AnswerView
from assistant.ui.shot.dice import DicePanel
from assistant.ui.shot.working_pane import WorkingPane
from assistant.ui.state.play import LivePlay
from assistant.ui.state.session import Session
from assistant.ui.widgets.layouts import column


class Trial(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.play = LivePlay(new_history(session.game, Profile()), Profile(), session.notices)
        self.form, shot = UseForm(self.play.edit_test, session.notices), ClubTestShot(self.play)
        self.view = AnswerView(WorkingPane(session, above=self.form), DicePanel(shot.roll, shot))
        self.setLayout(column(self.view))
        self.play.changed.connect(self._show)

    def present(self, test: ClubTest, afresh: bool = False) -> None:
        """Unless it starts afresh, what is set stays set while the test is being edited."""
        tried = self.play.draft.test
        if tried is None or (afresh and test != tried.use.test):
            self.play.begin_test(test)
        elif test != tried.use.test:
            self.play.edit_test(governed(tried.use, started(tried.use.test), started(test)))

    def _show(self) -> None:
        self.form.present(self.play.test.use)
        self.view.present(self.play.test_answer())
