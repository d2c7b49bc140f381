"""Draws a table to scale, with its measured shot: on the canvas, in an article, and as a picture."""

from collections.abc import Iterable
from itertools import groupby
from math import ceil, cos, floor, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPolygonF

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.games.rpf import editing
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.table.measuring import Gap, arc_of, read_gap
from assistant.games.rpf.table.pieces import SHOOTER, Ground, Piece, Point, Table, Terrain
from assistant.games.rpf.table.plane import between
from assistant.games.rpf.table.shapes import Body, body_of, faults
from assistant.games.rpf.tables import NARROWEST_GAP, PLATOON
from assistant.games.rpf.terms import BANDS
from assistant.games.rpf.verdicts import Verdict, verdicts
from assistant.i18n import say
from assistant.reports.palette import Colours
from assistant.ui.look import colour, elided, metrics, px, text_width
from assistant.ui.widgets import paint

_PATTERNS = {
    Ground.LIGHT: Qt.BrushStyle.Dense7Pattern,
    Ground.HARD: Qt.BrushStyle.CrossPattern,
    Ground.FORTIFIED: Qt.BrushStyle.DiagCrossPattern,
    Ground.BLOCKS_SIGHT: Qt.BrushStyle.BDiagPattern,
}
_REFUSALS = {
    "out_of_arc": _("out of arc"),
    "sight_blocked": _("no sight"),
    "narrow_gap": _("narrow gap"),
    "fired_in_charge_phase": _("Cannot fire"),
}
_MOST_GAPS = 3
_CLOSEST = 30  # pixels to a centimetre, when a small table is fitted
_GRID_STEPS = (5, 10, 50, 100, 500, 1000, 5000, 10_000)  # cm


class Scene(NamedTuple):
    """A table that cannot be measured has a problem, and no shot."""

    table: Table
    shooter_name: str
    shot: Situation | None
    verdicts: list[Verdict]
    problem: Msg | None = None
    faulty: frozenset[Piece] = frozenset()

    def title(self, piece: Piece) -> object:
        return self.shooter_name if piece == SHOOTER and self.shooter_name else self.table.title(piece)


def scene_of(table: Table, context: Situation) -> Scene:
    """`context` gives the shooter, the rulings and the house rules; its own groups or table do not count."""
    try:
        shot = editing.on_table(context, table)
    except InputError as error:
        return Scene(table, context.shooter.name, None, [], error.problem, frozenset(faults(table)))
    return Scene(table, context.shooter.name, shot, verdicts(shot))


class View(NamedTuple):
    size: QSize
    centre: Point
    scale: float  # pixels to a centimetre

    def screen(self, point: Point) -> QPointF:
        return QPointF(
            self.size.width() / 2 + (point[0] - self.centre[0]) * self.scale,
            self.size.height() / 2 - (point[1] - self.centre[1]) * self.scale,
        )

    def table(self, point: QPointF) -> Point:
        return (
            self.centre[0] + (point.x() - self.size.width() / 2) / self.scale,
            self.centre[1] - (point.y() - self.size.height() / 2) / self.scale,
        )


def fitted(table: Table, size: QSize, spare: float = 0) -> View:
    """`spare` is the room, in centimetres, that is left round the pieces for moving them."""
    left, near, right, far = moves.extent(table)
    across, down = max(size.width() - px(60), 40), max(size.height() - px(96), 40)
    scale = min(across / (right - left + 2 * spare), down / (far - near + 2 * spare), px(_CLOSEST))
    return View(size, ((left + right) / 2, (near + far) / 2 - px(16) / scale), scale)


def _thin(ink: str, alpha: int) -> QColor:
    made = QColor(ink)
    made.setAlpha(alpha)
    return made


def _in_brief(verdict: Verdict) -> Msg | None:
    if verdict.refusals:
        return _REFUSALS.get(verdict.refusals[0].id, _("out of range"))
    return BANDS[verdict.band] if verdict.band else None


class Drawing:
    def __init__(self, painter: QPainter, scene: Scene, view: View, colours: Colours, language: str) -> None:
        self.painter, self.scene, self.view, self.c, self.language = painter, scene, view, colours, language
        self.bodies = {piece: body_of(unit, scene.table.base) for piece, unit in scene.table.units.items()}
        self.shooter = self.bodies[SHOOTER]
        self._taken: list[QRectF] = []

    def polygon(self, points: Iterable[Point]) -> QPolygonF:
        return QPolygonF([self.view.screen(point) for point in points])

    def _line(self, start: Point, end: Point, ink: str, width: float = 1, dashed: bool = False) -> None:
        self.painter.setPen(paint.pen(ink, width, dashed))
        self.painter.drawLine(self.view.screen(start), self.view.screen(end))

    def _tag(self, what: object, ink: str, at: QPointF, away: QPointF, bold: bool = False) -> bool:
        """A label just clear of a point, in the direction `away`. False if the place is taken."""
        text = elided(say(what, self.language), px(160), "caption", bold, name=True)
        rect = QRectF(0, 0, text_width(text, "caption", bold) + px(5), metrics("caption", bold).height() - 2)
        rect.moveCenter(at + away * (abs(away.x()) * rect.width() + abs(away.y()) * rect.height()) / 2)
        if free := not any(rect.intersects(other) for other in self._taken):
            self._taken.append(rect)
            self.painter.fillRect(rect, _thin(self.c.card, 205))
            paint.write(self.painter, rect.adjusted(0, -2, 0, 2), text, ink, "caption", bold)
        return free

    def _behind(self, body: Body, file: float, gap: float) -> tuple[QPointF, QPointF]:
        """The point `gap` pixels behind a unit at this file, and the direction that leads there."""
        away = QPointF(-body.ahead[0], body.ahead[1])
        return self.view.screen(body.grid(file, body.unit.rows)) + away * px(gap), away

    def _name(self, what: object, ink: str, body: Body, file: float, gap: float, bold: bool = False) -> None:
        """A label behind a unit, a line further off if its place is taken."""
        if not self._tag(what, ink, *self._behind(body, file, gap), bold):
            self._tag(what, ink, *self._behind(body, file, gap + 16), bold)

    def _ground(self) -> None:
        view, size = self.view, self.view.size
        step = next((step for step in _GRID_STEPS if step * view.scale >= px(28)), 50_000)
        (left, far), (right, near) = view.table(QPointF()), view.table(QPointF(size.width(), size.height()))
        ink = _thin(self.c.line, 110)
        self.painter.fillRect(QRect(0, 0, size.width(), size.height()), colour(self.c.card))
        for x in range(ceil(left / step), floor(right / step) + 1):
            self.painter.fillRect(QRect(round(view.screen((x * step, 0)).x()), 0, 1, size.height()), ink)
        for y in range(ceil(near / step), floor(far / step) + 1):
            self.painter.fillRect(QRect(0, round(view.screen((0, y * step)).y()), size.width(), 1), ink)
        start, length, low = px(10), step * view.scale, size.height() - px(8)
        paint.use(self.painter, None, self.c.muted, 1.5)
        paint.polyline(self.painter, start, low - 4, start, low, start + length, low, start + length, low - 4)
        room = QRectF(start + px(4), low - px(18), px(90), px(16))
        said = say(_("{distance} cm", distance=step), self.language)
        paint.write(self.painter, room, said, self.c.muted, "caption", flags=paint.LEFT)

    def _terrain_ink(self, area: Terrain) -> str:
        return self.c.good if area.kind in (Ground.LIGHT, Ground.BLOCKS_SIGHT) else self.c.warn

    def _terrain(self, area: Terrain, outline: QPolygonF, faulty: bool = False) -> None:
        painter, ink = self.painter, self._terrain_ink(area)
        painter.setPen(paint.pen(self.c.bad, 2.5, True) if faulty else paint.pen(ink, 1))
        painter.setBrush(_thin(ink, 85 if area.kind is Ground.BLOCKS_SIGHT else 35))
        painter.drawPolygon(outline)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(_thin(ink, 130), _PATTERNS[area.kind]))
        painter.drawPolygon(outline)

    def _unit_ink(self, piece: Piece) -> str:
        return {"shooter": self.c.accent, "enemies": self.c.bad, "friends": self.c.muted}[piece.part]

    def _unit(self, piece: Piece, body: Body) -> None:
        painter, c, base, unit = self.painter, self.c, body.base, body.unit
        ink = self._unit_ink(piece)
        width, depth = base.width * self.view.scale, base.depth * self.view.scale
        dot = min(width / 13, depth / 8)
        painter.save()
        painter.translate(self.view.screen(body.grid(0, 0)))
        painter.rotate(unit.facing)
        for index, (file, rank) in enumerate(body.cells):
            rect = QRectF(file * width, rank * depth, width, depth)
            hollow = piece.part == "friends" or (piece == SHOOTER and rank)
            paint.use(painter, c.well if hollow else ink, ink if hollow else c.card)
            painter.drawRect(rect)
            if dot >= 1.2:
                painter.setPen(paint.pen(ink if hollow else c.card, round(dot * 2, 1)))
                spots = ((figure + 0.7) / (PLATOON + 0.4) for figure in range(unit.on_base(index)))
                painter.drawPoints(
                    QPolygonF([rect.topLeft() + QPointF(x * width, depth * 0.27) for x in spots])
                )
        painter.setPen(paint.pen(c.text, 2))
        painter.drawLine(QLineF(0, 0, width * unit.files, 0))
        painter.restore()
        if piece in self.scene.faulty:
            paint.use(painter, None, c.warn, 3, True)
            for block in body.blocks:
                painter.drawPolygon(self.polygon(block.points))

    def _arc(self, first: int, last: int, reach: float) -> QPolygonF:
        """The ground within `reach` of these bases' fronts, and inside their arcs."""
        assert self.scene.shot
        body, side = self.shooter, arc_of(self.scene.shot) or 180
        left, right = (file * body.base.width - body.width / 2 for file in (first, last + 1))
        turns = [radians(side * n / ceil(side / 7.5)) for n in range(ceil(side / 7.5) + 1)]
        points = [(left - reach * sin(turn), reach * cos(turn)) for turn in reversed(turns)]
        points += [(right + reach * sin(turn), reach * cos(turn)) for turn in turns]
        outline = points if side == 180 else [(left, 0), *points, (right, 0)]
        return self.polygon(body.at(*point) for point in outline)

    def _arcs(self, lit: int | None) -> None:
        assert self.scene.shot
        painter, shot, last = self.painter, self.scene.shot, self.shooter.unit.files - 1
        tops = [float(top) for top in shot.house.reach(shot.shooter.weapon).values() if top is not None]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_thin(self.c.accent, 16))
        painter.drawPolygon(self._arc(0, last, tops[-1]))
        if side := arc_of(shot):
            out, ahead, body = tops[-1] * sin(radians(side)), tops[-1] * cos(radians(side)), self.shooter
            painter.setPen(_thin(self.c.accent, 45))
            for file in range(last + 2):
                x = file * body.base.width - body.width / 2
                for sign in (-1,) * (file <= last) + (1,) * (file > 0):
                    painter.drawPolyline(self.polygon([body.at(x, 0), body.at(x + sign * out, ahead)]))
        if lit is not None:
            painter.setPen(_thin(self.c.accent, 130))
            for top in tops:
                painter.setBrush(_thin(self.c.accent, 26) if top == tops[-1] else Qt.BrushStyle.NoBrush)
                painter.drawPolygon(self._arc(lit, lit, top))

    def _fire(self, verdict: Verdict, lit: bool) -> None:
        bearing, c = verdict.bearing, self.c
        for line in bearing.lines if lit else ():
            self._line(bearing.eye, line.to, c.bad if line.stopped else c.good, 1, line.stopped)
        start, end = map(self.view.screen, bearing.tape)
        if verdict.allowed and QLineF(start, end).length() > 10:
            paint.arrow(self.painter, start, end, c.accent, verdict.platoon.sight_partial)
        elif bearing.lines and not verdict.allowed:
            self._line(*bearing.tape, c.muted, 1, True)

    def _gap_ink(self, gap: Gap) -> str:
        return self.c.bad if gap.width < NARROWEST_GAP else self.c.good

    def _gaps(self) -> None:
        """Those that a platoon fires through, or is stopped by."""
        crossed = (line.gap for each in self.scene.verdicts for line in each.bearing.lines if not line.hidden)
        for gap in sorted(set(filter(None, crossed)))[:_MOST_GAPS]:
            ink, width = self._gap_ink(gap), _("{distance} cm", distance=read_gap(gap.width))
            self._line(*gap.way, ink, 1.5, True)
            self._tag(width, ink, self.view.screen(between(*gap.way)), QPointF(), bold=True)

    def _verdict_tags(self) -> None:
        """Behind each platoon its distance, and under a run of them their band, or why they cannot fire."""
        body, c, found = self.shooter, self.c, self.scene.verdicts
        for file, each in enumerate(found):
            said, ink = (each.platoon.distance_cm, c.text) if each.allowed else ("✕", c.bad)
            self._tag(said, ink, *self._behind(body, file + 0.5, 3), bold=True)
        first, clear = 0, 21 + abs(body.ahead[0]) * 16
        for name, run in groupby(map(_in_brief, found)):
            last, ink = first + len(list(run)), c.accent if found[first].allowed else c.bad
            self.painter.setPen(paint.pen(ink, 1.5))
            self.painter.drawLine(*(self._behind(body, end, clear)[0] for end in (first + 0.08, last - 0.08)))
            self._name(name, ink, body, (first + last) / 2, clear + 2)
            first = last

    def _numbers(self) -> None:
        body = self.shooter
        if min(body.base.width, body.base.depth) * self.view.scale >= px(20):
            for file in range(body.unit.files):
                spot = self.view.screen(body.grid(file + 0.5, 0.68))
                room = QRectF(spot.x() - 20, spot.y() - 10, 40, 20)
                paint.write(self.painter, room, str(file + 1), self.c.on_accent, "caption", True)

    def _names(self, verdicts: bool) -> None:
        for piece, body in self.bodies.items():
            gap = 40 + abs(body.ahead[0]) * 90 if piece == SHOOTER and verdicts else 3
            self._name(self.scene.title(piece), self._unit_ink(piece), body, body.unit.files / 2, gap, True)

    def _key(self) -> None:
        """The kinds of terrain are named in a corner, where there is always room."""
        table = self.scene.table
        kinds = {(area.kind, area.built_up): place for place, area in enumerate(table.terrain)}
        for line, place in enumerate(kinds.values()):
            area, name = table.terrain[place], table.title(Piece("terrain", place))
            swatch = QRectF(px(10), px(10 + 18 * line), px(20), px(12))
            self._terrain(area, QPolygonF(swatch))
            beside = QPointF(swatch.right() + px(4), swatch.center().y())
            self._tag(name, self._terrain_ink(area), beside, QPointF(1, 0), bold=True)

    def draw(self, verdicts: bool = True, lit: int | None = None) -> None:
        """`lit` is the platoon whose own arc, range bands and sight lines are shown."""
        scene, table = self.scene, self.scene.table
        verdicts = verdicts and scene.shot is not None
        self._ground()
        if verdicts:
            self._arcs(lit if lit is not None and lit < len(scene.verdicts) else None)
        for place, area in enumerate(table.terrain):
            self._terrain(area, self.polygon(area.points), Piece("terrain", place) in scene.faulty)
        for piece, body in self.bodies.items():
            self._unit(piece, body)
        self._numbers()
        self._key()
        if verdicts:
            for file, verdict in enumerate(scene.verdicts):
                self._fire(verdict, file == lit)
            self._verdict_tags()
            self._gaps()
        self._names(verdicts)
