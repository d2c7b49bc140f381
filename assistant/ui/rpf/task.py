"""An RPF! lesson's task."""

from collections.abc import Mapping
from typing import Any

from assistant.core.messages import Msg, _, pgettext
from assistant.core.steps import Section
from assistant.learn import tasks
from assistant.learn.rpf import story
from assistant.ui.learn.task import Task
from assistant.ui.rpf.dice import DicePanel
from assistant.ui.rpf.form import RpfForm
from assistant.ui.rpf.odds_chart import OddsChart
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.rare_facts import Unfolded
from assistant.ui.state.notices import LAST_ACTION
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import column, panel
from assistant.ui.widgets.line_edits import Field


class RpfTask(Task):
    def __init__(self, play: LivePlay, goal: Mapping[str, Any]) -> None:
        super().__init__()
        self.shot, self._rolls, self._odds = RpfShot(play), "dice" in goal, OddsChart()
        self._form = RpfForm(self.shot, Unfolded({"shooter", "target"}))
        self._form.range.build_test()
        self._form.refresh()
        self._dice, paths = DicePanel(self.shot, self.shot.roll), tasks.controls(goal)
        found = {**self._form.controls.rows, "dice": self._dice}
        if "return fire" in paths:
            found["return fire"] = button(pgettext("RPF!", "Return fire"), self._reply, name="return fire")
        self.controls = [found[path] for path in paths + ["group.band"] * ("group.distance_cm" in paths)]
        if field := self.controls[0].findChild(Field):
            self.controls[0].setFocusProxy(field)
        self.picture = panel(column(caption(_("The odds of each number of hits")), self._odds, spacing=0))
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

    def refresh(self) -> tuple[list[Msg], bool, list[Section], Msg]:
        volley, score, (headline, sections) = self.shot.volley, self.shot.thrown.score, self.shot.answer()
        self._form.refresh()
        self._dice.refresh()
        self._odds.present(volley.odds, score.hits if score else None)
        if self.picture:
            self.picture.setVisible(volley.allowed)
        return headline, not volley.allowed, sections, story.tell(self.shot.situation)
