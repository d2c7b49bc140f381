"""RPF! in lessons and drills: the table as a scene to read, and tasks on the table or on the form."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import copysign, radians, tan

from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer
from assistant.core.messages import _, pgettext
from assistant.core.steps import Section
from assistant.games.rpf import verdicts, working
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table.measuring import Gap, arc_of
from assistant.games.rpf.volley import resolve
from assistant.learn.rpf import story
from assistant.learn.rpf.table_tasks import Drag
from assistant.learn.seam import Goal, controls
from assistant.ui.diagrams.rpf.canvas import TableCanvas
from assistant.ui.diagrams.rpf.drawing import Drawing
from assistant.ui.look import px, tr
from assistant.ui.rpf.facts import LEGEND, RpfFacts
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.dice import DicePanel
from assistant.ui.state.notices import LAST_ACTION
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import column
from assistant.ui.widgets.lesson_parts import Scene, Task

_NO_WHAT_IF = ("dice", "return fire", "group.figures", "reaction")  # and the reaction test's own fields


class _Clues(Drawing):
    """What a tape and an arc template would show, and no verdict."""

    def _arcs(self, lit: int | None) -> None:
        """The edges of the arcs that lean towards an enemy off to one side stand out."""
        super()._arcs(lit)
        body, shot, aside = self.shooter, self.scene.shot, self.scene.table.enemies[0].x
        if shot and (side := arc_of(shot)) and abs(aside) > body.base.width / 2 and lit is None:
            ahead = self.scene.table.enemies[0].y + body.base.depth * 1.5
            for file in range(body.unit.files):
                x = (file + (aside > 0)) * body.base.width - body.width / 2
                end = body.at(x + copysign(ahead * tan(radians(side)), aside), ahead)
                self._line(body.at(x, 0), end, self.c.accent, 1, True)

    def _fire(self, verdict: verdicts.Verdict, lit: bool) -> None:
        pass

    def _gap_ink(self, gap: Gap) -> str:
        return self.c.text

    def _verdict_tags(self) -> None:
        body = self.shooter
        if len(self.scene.table.enemies) == 1:
            for file, each in enumerate(self.scene.verdicts):
                self._tag(each.platoon.distance_cm, self.c.text, *self._behind(body, file + 0.5, 3), True)
            self._name(_("cm to the enemy"), self.c.muted, body, body.unit.files / 2, 20)


class TableScene(Scene[Situation]):
    def __init__(self) -> None:
        super().__init__()
        self._canvas: TableCanvas | None = None
        self.setObjectName("scene")
        self.setMinimumSize(px(220), px(235))

    def pose(self, situation: Situation, answered: bool) -> None:
        self.setVisible(situation.table is not None)
        if table := situation.table:
            if not self._canvas:
                self._canvas = TableCanvas(table, situation, read_only=True)
                self.setLayout(column(self._canvas))
                self._canvas.show()  # Qt would wait for the next event, and a worksheet is drawn before that
            self._canvas.drawing, self._canvas.verdicts = Drawing if answered else _Clues, not self.bare
            self._canvas.present(table, situation, fit=True)
            self._canvas.setAccessibleDescription(tr(story.scene(table)))

    def follow(self, situation: Situation, shown: Sequence[Section]) -> None:
        self.pose(situation, True)


class DragTask(Task[Situation]):
    roomy = True

    def __init__(self, play: LivePlay, drag: Drag) -> None:
        super().__init__()
        situation = play.draft.situation
        self._play, self._drag = play, drag
        self.canvas = TableCanvas(situation.table, situation)
        self.canvas.verdicts = not drag.bare
        self.canvas.select(drag.piece)
        self.canvas.changed.connect(self._moved)
        self.canvas.settled.connect(self.canvas.fit)
        self.controls = [self.canvas]

    def _moved(self) -> None:
        self._play.amend(situation=self.canvas.scene.shot or self._play.draft.situation)

    def solve(self, wanted: Situation) -> None:
        self.canvas.present(self._drag.solved, fit=True)
        self._moved()

    def met(self, wanted: Situation) -> bool:
        shot = self.canvas.scene.shot
        return shot is not None and (self.canvas.table == self._drag.solved or self._drag.met(shot))

    def refresh(self) -> Answer:
        scene = self.canvas.scene
        if not scene.shot or self._drag.bare:
            return Answer((), about=(scene.problem,) if scene.problem else ())
        found = verdicts.sections(scene.shot, scene.verdicts)[0].steps
        refusals = {step.id: step for each in scene.verdicts for step in each.refusals}
        steps = (*refusals.values(), *(step for step in found if step.id == "shelter"))
        return replace(working.answer(resolve(scene.shot)), sections=(Section(None, steps),), about=())


class RpfTask(Task[Situation]):
    def __init__(self, play: LivePlay, goal: Goal) -> None:
        super().__init__()
        self.shot, self._rolls = RpfShot(play), "dice" in goal
        self._facts, paths = RpfFacts(self.shot), controls(goal)
        self._dice = DicePanel(self.shot.roll, self.shot) if "dice" in paths else None
        paths += ["group.band"] * ("group.distance_cm" in paths)
        self.controls = [self._control(path) for path in paths]
        if not all(path.startswith(_NO_WHAT_IF) for path in paths):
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


def task(play: LivePlay, goal: Goal, cite: Callable[[str], object]) -> Task[Situation]:
    return DragTask(play, goal["table"]) if "table" in goal else RpfTask(play, goal)
