"""A Musket & Pike lesson's task."""

from collections.abc import Callable, Mapping
from typing import Any

from assistant.core.messages import Msg
from assistant.core.steps import Section
from assistant.games.musket_pike import working
from assistant.learn import tasks
from assistant.learn.musket_pike import story
from assistant.ui.learn.task import Task
from assistant.ui.musket_pike.form import PikeForm
from assistant.ui.musket_pike.hex_picker import HexPicker
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.musket_pike.stage_panel import StagePanel
from assistant.ui.state.play import LivePlay


class PikeTask(Task):
    def __init__(self, play: LivePlay, goal: Mapping[str, Any], cite: Callable[[str], object]) -> None:
        super().__init__()
        self.shot = shot = PikeShot(play)
        self._stage = goal.get("stage", 0)
        shot.go_to(self._stage)
        self._form, self._panel = PikeForm(shot), StagePanel(shot, shot.roll, lambda: None, lambda: None)
        form, paths = self._form, tasks.controls(goal)
        form.refresh()
        form.fire_types.cited.connect(cite)
        found = {**form.controls.rows, **form.enemies[0].controls.rows, **self._panel.controls.rows}
        found |= {"hex": form.hexes, "action": form.fire_types}
        self.controls = [found[path] for path in paths + ["hex"] * ("firer.two_hex" in paths)]
        self.picture = self._hexes = None if form.hexes in self.controls else HexPicker()
        self.hold([form, self._panel])

    def solve(self, wanted: Any) -> None:
        self.shot.record(lambda old: wanted)
        self.shot.go_to(self._stage)

    def met(self, wanted: Any) -> bool:
        return bool(self.shot.situation == wanted)

    def refresh(self) -> tuple[list[Msg], bool, list[Section], Msg]:
        exchange, situation = self.shot.exchange, self.shot.situation
        self._form.refresh()
        self._panel.refresh()
        if self._hexes:
            self._hexes.present(situation)
        sections = [each for each in working.sections(exchange) if each not in working.asides(exchange)]
        return working.headline_parts(exchange), not exchange.allowed, sections, story.tell(situation)
