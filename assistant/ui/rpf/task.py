"""An RPF! lesson's task."""

from dataclasses import replace
from typing import Any

from assistant.core.answer import Answer
from assistant.core.messages import pgettext
from assistant.learn import tasks
from assistant.learn.rpf import story
from assistant.learn.seam import Goal
from assistant.ui.learn.task import Task
from assistant.ui.rpf.form import RpfForm
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.dice import DicePanel
from assistant.ui.shot.rare_facts import Unfolded
from assistant.ui.state.notices import LAST_ACTION
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.line_edits import Field


class RpfTask(Task):
    def __init__(self, play: LivePlay, goal: Goal) -> None:
        super().__init__()
        self.shot, self._rolls = RpfShot(play), "dice" in goal
        self._form = RpfForm(self.shot, Unfolded({"shooter", "target"}))
        self._form.range.build_test()
        self._form.refresh()
        self._dice, paths = DicePanel(self.shot.roll, self.shot), tasks.controls(goal)
        found = {**self._form.controls.rows, "dice": self._dice}
        if "return fire" in paths:
            found["return fire"] = button(pgettext("RPF!", "Return fire"), self._reply, name="return fire")
        self.controls = [found[path] for path in paths + ["group.band"] * ("group.distance_cm" in paths)]
        if field := self.controls[0].findChild(Field):
            self.controls[0].setFocusProxy(field)
        self.hold([self._form, self._dice])

    def _reply(self) -> None:
        self.shot.return_fire()
        self.shot.notices.remove(LAST_ACTION)  # it asks to check a form that the lesson does not show

    def solve(self, wanted: Any) -> None:
        if self._rolls:
            self.shot.roll()
        else:
            self.shot.edit(lambda old: wanted, "")

    def met(self, wanted: Any) -> bool:
        return bool(self.shot.situation == wanted and (not self._rolls or self.shot.thrown.score))

    def refresh(self) -> Answer:
        answer = self.shot.answer()
        self._form.refresh()
        self._dice.present(answer)
        return replace(answer, about=(story.tell(self.shot.situation),))
