"""The scale table in lessons and drills: as a scene to read, and as a task to drag."""

from collections.abc import Sequence
from dataclasses import replace
from math import copysign, radians, tan

from PySide6.QtCore import QEvent, QPointF, QRect
from PySide6.QtGui import QMouseEvent, QPaintEvent

from assistant.core.answer import Answer
from assistant.core.messages import _
from assistant.core.steps import Section
from assistant.games.rpf import verdicts, working
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table.groups import arc_of, read_gap
from assistant.games.rpf.table.pieces import Piece
from assistant.games.rpf.table.plane import Polygon, between
from assistant.games.rpf.table.shapes import body_of
from assistant.games.rpf.volley import resolve
from assistant.learn.rpf import story
from assistant.learn.rpf.table_tasks import Drag
from assistant.ui.learn.task import Scene, Task
from assistant.ui.look import colour, look, px, tr
from assistant.ui.rpf.table.canvas import TableCanvas
from assistant.ui.rpf.table.drawing import Drawing
from assistant.ui.rpf.table.scene import fitted, scene_of
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe


class _Keyed(Drawing):
    """Names its terrain in a corner, where there is always room: the kind of cover is a fact to be read."""

    def _names(self, verdicts: bool) -> None:
        whole = self.scene
        self.scene = whole._replace(table=replace(whole.table, terrain=()))
        super()._names(verdicts)
        self.scene = whole
        for place, area in enumerate(whole.table.terrain):
            left, top = px(8), px(8 + 18 * place)
            swatch = QRect(left, top, px(20), px(12))
            corners = (swatch.topLeft(), swatch.topRight(), swatch.bottomRight(), swatch.bottomLeft())
            self._terrain(
                replace(area, points=tuple(self.view.table(QPointF(each)) for each in corners)), False
            )
            room, name = (
                QRect(left + px(25), top - px(3), px(200), px(18)),
                whole.title(Piece("terrain", place)),
            )
            paint.write(self.painter, room, tr(name), self._terrain_ink(area), "caption", True, paint.LEFT)


class _Clues(_Keyed):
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

    def _verdict_tags(self) -> None:
        body = self.shooter
        behind = (-body.ahead[0], -body.ahead[1])
        for file, each in enumerate(self.scene.verdicts if len(self.scene.table.enemies) == 1 else ()):
            self._tag(
                body.grid(file + 0.5, body.unit.rows),
                each.platoon.distance_cm,
                self.c.text,
                behind,
                bold=True,
            )
            if not file:
                self._tag(
                    body.grid(body.unit.files / 2, body.unit.rows),
                    _("cm to the enemy"),
                    self.c.muted,
                    behind,
                    20,
                )
        for gap in self._gaps():
            self._line(*gap.way, self.c.text, 1.5, True)
            self._tag(
                between(*gap.way), _("{distance} cm", distance=read_gap(gap.width)), self.c.text, bold=True
            )


class TableScene(Scene[Situation]):
    def __init__(self) -> None:
        super().__init__()
        self._situation: Situation | None = None
        self._answered = False
        self._lit: int | None = None  # the platoon under the pointer, whose own arc is shown
        self.setMouseTracking(True)
        self.setObjectName("scene")
        self.setMinimumSize(px(220), px(235))
        describe(self, _("The table, to scale"))

    def pose(self, situation: Situation, answered: bool) -> None:
        self._situation, self._answered = situation, answered
        self.setVisible(situation.table is not None)
        self.setAccessibleDescription(tr(story.scene(situation.table)) if situation.table else "")
        self.update()

    def follow(self, situation: Situation, shown: Sequence[Section]) -> None:
        self.pose(situation, True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._situation and (table := self._situation.table):
            body, point = (
                body_of(table.shooter, table.base),
                fitted(table, self.size()).table(event.position()),
            )
            self._lit = next((n for n in range(body.unit.files) if Polygon(body.bases[n]).holds(point)), None)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._lit = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._situation and (table := self._situation.table):
            scene, view = scene_of(table, self._situation), fitted(table, self.size())
            with paint.painter_on(self) as painter:
                painter.fillRect(self.rect(), colour(look.colours.card))
                (_Keyed if self._answered else _Clues)(
                    painter, scene, view, look.colours, look.language
                ).draw(not self.bare, self._lit)
                paint.box(painter, self.rect(), None, look.colours.line, 0)


class DragTask(Task[Situation]):
    roomy = True

    def __init__(self, play: LivePlay, drag: Drag) -> None:
        super().__init__()
        situation = play.draft.situation
        self._play, self._drag = play, drag
        self.canvas = TableCanvas(situation.table, situation, verdicts=not drag.bare)
        self.canvas.select(drag.piece)
        self.canvas.changed.connect(self._moved)
        self.canvas.settled.connect(self.canvas.fit)
        self.controls = [self.canvas]
        self.hide()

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
