"""One task of a lesson: the few controls of the real form that it needs, and the live answer."""

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _, pgettext
from assistant.games import Game
from assistant.games.musket_pike import working as pike_working
from assistant.games.rpf import working
from assistant.learn import tasks
from assistant.learn.lessons import Lesson
from assistant.learn.musket_pike import story as pike_story
from assistant.learn.rpf import story
from assistant.ui.learn.state import Place
from assistant.ui.learn.view import Classroom
from assistant.ui.look import tr
from assistant.ui.shot.fold import Unfolded
from assistant.ui.shot.headline import Headline
from assistant.ui.shot.hex_picker import HexPicker
from assistant.ui.shot.odds_chart import OddsChart
from assistant.ui.shot.pike_form import PikeForm
from assistant.ui.shot.rpf_dice import DicePanel
from assistant.ui.shot.rpf_form import RpfForm
from assistant.ui.shot.stage_panel import StagePanel
from assistant.ui.state.pike_shot import PikeShot
from assistant.ui.state.rpf_shot import RpfShot
from assistant.ui.widgets.basic import Act, button, caption, column, divider, label, panel, row, scrolled
from assistant.ui.widgets.steps import StepsView


class Practice(QWidget):
    def __init__(
        self, room: Classroom, lesson: Lesson, place: Place, words: tuple[str, str], go_on: Act
    ) -> None:
        super().__init__()
        self._place, self._goal, profile = place, lesson.tasks[place.step], room.session.profile
        self._wanted = tasks.after(lesson, place.step + 1, profile)
        if place.shot is None:
            kind = RpfShot if lesson.game is Game.RPF else PikeShot
            place.shot = kind(tasks.after(lesson, place.step, profile), profile, room.session.notices)
        self.shot: RpfShot | PikeShot = place.shot
        self._to_stage()
        self._forms, parts = self._borrow(room)
        self.headline, self.steps = Headline(52), StepsView()
        self.steps.cited.connect(room.cite)
        self.done = label(f"✓ {words[1]}", bold=True, ink="good", wrap=True)
        self.next = button(_("Next ›"), go_on, "primary", "next")
        self.show_me = button(_("Show me"), self._solve, "quiet", "show me")
        self._story, self._odds, self._hexes = caption("", wrap=True), OddsChart(), HexPicker()
        rpf, drawn = lesson.game is Game.RPF, any(isinstance(part, HexPicker) for part in parts)
        self._chart = panel(column(caption(_("The odds of each number of hits")), self._odds, spacing=0))
        picture = [self._chart] if rpf else [] if drawn else [self._hexes]
        body = column(
            *parts, self.done, divider(), self.headline, self.steps, None, *picture, self._story, spacing=8
        )
        self.setLayout(
            column(
                label(words[0], 16, bold=True, wrap=True),
                (scrolled(panel(body)), 1),
                row(self.show_me, None, self.next),
            )
        )
        self.setFocusProxy(parts[0])
        self.shot.changed.connect(self.refresh)
        self.refresh()

    def _borrow(
        self, room: Classroom
    ) -> tuple[list[RpfForm | PikeForm | DicePanel | StagePanel], list[QWidget]]:
        """The Shot page's own forms, hidden, and those of their controls that the task names."""
        shot, paths = self.shot, tasks.controls(self._goal)
        forms: list[RpfForm | PikeForm | DicePanel | StagePanel]
        if isinstance(shot, RpfShot):
            form, dice = RpfForm(shot, Unfolded({"shooter", "rare"})), DicePanel(shot, shot.roll)
            forms, found = [form, dice], {**form.controls.rows, "dice": dice}
            if "return fire" in paths:
                found["return fire"] = button(
                    pgettext("RPF!", "Return fire"), shot.return_fire, name="return fire"
                )
            paths += ["group.band"] if "group.distance_cm" in paths else []
        else:
            pike, stage = PikeForm(shot), StagePanel(shot, shot.roll, shot.undo, shot.redo)
            pike.refresh()
            pike.fire_types.cited.connect(room.cite)
            forms, found = (
                [pike, stage],
                {**pike.controls.rows, **pike.enemies[0].controls.rows, **stage.controls.rows},
            )
            found |= {"hex": pike.hexes, "action": pike.fire_types}
            paths += ["hex"] if "firer.two_hex" in paths else []
        parts = [found[path] for path in paths]
        for each in forms:
            if each not in parts:
                each.setParent(self)
                each.hide()
        return forms, parts

    def _to_stage(self) -> None:
        if isinstance(self.shot, PikeShot) and "stage" in self._goal:
            self.shot.go_to(self._goal["stage"])

    def _solve(self) -> None:
        if "dice" in self._goal:
            self.shot.roll()
        else:
            self.shot.edit(lambda old: self._wanted)
            self._to_stage()
        self.next.setFocus()

    def refresh(self) -> None:
        shot = self.shot
        for form in self._forms:
            form.refresh()
        if isinstance(shot, RpfShot):
            met = shot.situation == self._wanted and (
                "dice" not in self._goal or shot.throw.score is not None
            )
            self.headline.present(working.headline_parts(shot.volley), not shot.volley.allowed)
            self.steps.present(working.sections(shot.volley))
            self._odds.present(shot.volley.odds, shot.throw.score.hits if shot.throw.score else None)
            self._chart.setVisible(shot.volley.allowed)
            self._story.setText(tr(story.tell(shot.situation)))
        else:
            met = shot.situation == self._wanted
            self.headline.present(pike_working.headline_parts(shot.exchange), not shot.exchange.allowed)
            asides = pike_working.asides(shot.exchange)
            self.steps.present([each for each in pike_working.sections(shot.exchange) if each not in asides])
            self._hexes.present(shot.situation)
            self._story.setText(tr(pike_story.tell(shot.situation)))
        self._place.achieved |= met
        self.done.setVisible(met)
        self.show_me.setVisible(not met)
        self.next.setEnabled(self._place.achieved)
