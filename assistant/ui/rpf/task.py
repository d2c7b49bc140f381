"""An RPF! lesson's task."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer
from assistant.core.messages import pgettext
from assistant.games.rpf.situation import Situation
from assistant.learn.rpf import story
from assistant.learn.seam import Goal, controls
from assistant.ui.rpf.facts import LEGEND, RpfFacts
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.dice import DicePanel
from assistant.ui.state.notices import LAST_ACTION
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.lesson_parts import Task

_NO_WHAT_IF = {
    "dice",
    "return fire",
    "group.figures",
    "reaction",
    "reaction.op",
    "reaction.dp",
    "reaction.roll",
}


class RpfTask(Task[Situation]):
    def __init__(self, play: LivePlay, goal: Goal) -> None:
        super().__init__()
        self.shot, self._rolls = RpfShot(play), "dice" in goal
        self._facts, paths = RpfFacts(self.shot), controls(goal)
        self._dice = DicePanel(self.shot.roll, self.shot) if "dice" in paths else None
        paths += ["group.band"] * ("group.distance_cm" in paths)
        self.controls = [self._control(path) for path in paths]
        if set(paths) - _NO_WHAT_IF:
            self.controls.append(caption(LEGEND, wrap=True))

    def _control(self, path: str) -> QWidget:
        if path == "return fire":
            return button(pgettext("RPF!", "Return fire"), self._reply, name="return fire")
        return self._dice if path == "dice" and self._dice else self._facts.at(path)

    def _reply(self) -> None:
        self.shot.return_fire()
        self.shot.notices.remove(LAST_ACTION)  # it asks to check a form that the lesson does not show

    def solve(self, wanted: Situation) -> None:
        if self._rolls:
            self.shot.roll()
        else:
            self.shot.edit(lambda old: wanted, "")

    def met(self, wanted: Situation) -> bool:
        return bool(self.shot.situation == wanted and (not self._rolls or self.shot.thrown.score))

    def refresh(self) -> Answer:
        answer = self.shot.answer()
        self._facts.refresh()
        if self._dice:
            self._dice.present(answer)
        return replace(answer, about=(story.tell(self.shot.situation),))
