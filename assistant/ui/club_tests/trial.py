"""A test to try out, in no battle: its live answer, with its form above the working."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer
from assistant.core.dice import read_numbers, roll
from assistant.core.errors import InputError
from assistant.games.club_tests import form
from assistant.games.club_tests.definition import ClubTest
from assistant.games.club_tests.use import Use
from assistant.games.club_tests.working import answer
from assistant.ui.club_tests.form import UseForm
from assistant.ui.shot.answer import AnswerView
from assistant.ui.shot.dice import DicePanel, Typed
from assistant.ui.shot.working_pane import WorkingPane
from assistant.ui.state.session import Session
from assistant.ui.widgets.layouts import column


def _carried(old: Use, test: ClubTest) -> Use:
    """What was set, as far as the edited test still has it."""
    use = form.started(test)
    if test.columns == old.test.columns:
        use = replace(use, column=old.column)
    paths = {fact.path for fact in form.facts(use)} - {form.COLUMN}
    for fact in form.facts(old):
        with suppress(InputError, KeyError):
            if fact.path in paths and (value := form.value(old, fact.path)):
                use = form.changed(use, fact.path, value)
    return use


class Trial(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.use: Use | None = None
        self.typed, self._rolled = Typed(), False
        self.form = UseForm(lambda use, typing: self._show(use), session.notices)
        self.view = AnswerView(WorkingPane(session, above=self.form), DicePanel(self._roll, self))
        self.setLayout(column(self.view))

    def present(self, test: ClubTest, afresh: bool = False) -> None:
        """Unless it starts afresh, what is set stays set while the test is being edited."""
        if self.use is None or (afresh and test != self.use.test):
            self.typed = Typed()
            self._show(form.started(test))
        elif test != self.use.test:
            self._show(_carried(self.use, test))

    def type_dice(self, faces: str = "", hits: str = "") -> None:
        self._throw(faces, rolled=False)

    def _roll(self) -> None:
        if self.use:
            self._throw(" ".join(map(str, roll(self.use.test.die, self.use.dice, Random()))), rolled=True)

    def _throw(self, faces: str, rolled: bool) -> None:
        self.typed, self._rolled = Typed(faces), rolled
        if self.use:
            self._show(self.use)

    def _answer(self, use: Use) -> Answer:
        try:
            found = answer(use, read_numbers(self.typed.faces, use.test.die), self._rolled)
        except InputError as error:
            self.typed = Typed(self.typed.faces, problem=error.message)
            return answer(use)
        self.typed = Typed(self.typed.faces)
        return found

    def _show(self, use: Use) -> None:
        self.use = use
        self.form.present(use)
        self.view.present(self._answer(use))
