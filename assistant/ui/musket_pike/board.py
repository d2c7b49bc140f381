"""The firer, the hexes that it can fire into, and the enemy's counters, which the player places and turns."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from assistant.core.messages import Msg, _, joined, ngettext
from assistant.core.steps import Section, Step
from assistant.games.musket_pike import layout, placing
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.layout import Cell
from assistant.games.musket_pike.replies import replies
from assistant.games.musket_pike.situation import FIRER, Place, Situation
from assistant.games.musket_pike.terms import ASPECTS, HALF_MARKS, HEXES, Kind
from assistant.ui.diagrams.musket_pike import hexes
from assistant.ui.look import elided, look, px, tr
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.widgets import paint
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.lesson_parts import Scene
from assistant.ui.widgets.segments import keyboard_focus

_KEY = Qt.Key
_ARROWS = {_KEY.Key_Left: (-1, 0), _KEY.Key_Right: (1, 0), _KEY.Key_Up: (0, -1), _KEY.Key_Down: (0, 1)}
_TURNS = {_KEY.Key_Plus: 1, _KEY.Key_Equal: 1, _KEY.Key_PageDown: 1, _KEY.Key_Minus: -1, _KEY.Key_PageUp: -1}
_MOST_RINGS = 12  # beyond these, only the counters' own hexes are drawn
_HINT = _("Click a hex to put the enemy there, or use the arrows and Space. + and − turn it.")


def cited(reason: Step) -> Msg:
    return joined([reason.text, f"({reason.rule})"], " ")


@lru_cache(maxsize=32)
def _map(two_hex: bool, rings: int) -> tuple[Cell, ...]:
    """The hexes next to the firer and, for guns, those of the front arc."""
    own = list(layout.own_cells(two_hex).values())
    rows = range(-rings, 2)
    grid = ((x, y) for y in rows for x in range(-2 * rings - 1, 2 * rings + 2) if (x + y + two_hex) % 2 == 0)
    return tuple(
        cell
        for cell in grid
        if (away := min(layout.between(cell, each) for each in own)) == 1
        or (1 < away <= rings and layout.aspect(own[0], layout.AHEAD, cell) == "front")
    )


def _point(cell: Cell) -> QPointF:
    return QPointF(cell[0] * hexes.WIDTH / 2, cell[1] * 1.5)


class Board(Scene[Situation]):
    """As a picture."""

    _marked = ""  # the counter that is picked from among several
    _cursor: Cell | None = None
    _held = False  # by a drag, during which the map keeps its place

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(px(150), px(140))
        self.setObjectName("board")
        describe(self, _("The hexes round the firer"))
        self.present(BLANK)

    def present(self, situation: Situation, shots: int | None = None, reach: bool = True) -> None:
        """`shots` is how many arrows to draw. Without `reach`, no hex looks open or closed."""
        self._given, self._situation = situation, placing.placed(situation)
        self._shots, self._reach = shots, reach
        firer = situation.firer
        rings = min((firer.range or 1) if firer.kind is Kind.ARTILLERY and reach else 1, _MOST_RINGS)
        self._counters = {name: placing.cells(self._situation, name) for name in situation.targets}
        held = [cell for cells in self._counters.values() for cell in cells]
        if not reach and firer.kind is Kind.ARTILLERY:  # the pupil counts the hexes
            rings = min(max((layout.between(cell, (0, 0)) for cell in held), default=1), _MOST_RINGS)
        self.cells = list(dict.fromkeys([*_map(firer.two_hex, rings), *held]))
        self._closed = {cell: placing.closed(situation, cell) for cell in self.cells}
        if not self._held:
            points = [_point(cell) for cell in self.cells]
            across = max(abs(point.x()) for point in points) + hexes.WIDTH / 2
            top, bottom = min(p.y() for p in points) - 1, max(p.y() for p in points) + 1
            self._bounds = QRectF(-across, top, 2 * across, bottom - top)
        said = (
            _("{name}: {hex}, facing {hour} o’clock", name=name, hex=HEXES[at.hex], hour=at.facing)
            for name, target in self._situation.targets.items()
            if (at := target.stands)
        )
        self.setAccessibleDescription(tr(joined(said, "; ")))
        self.update()

    def pose(self, situation: Situation, answered: bool) -> None:
        self.present(situation, shots=None if answered else len(situation.shots), reach=answered)

    def follow(self, situation: Situation, shown: Sequence[Section]) -> None:
        made = sum(step.id in ("shot", "reply") for section in shown for step in section.steps)
        self.present(situation, shots=made)

    @property
    def _radius(self) -> float:
        bounds = self._bounds
        return min((self.height() - 4) / bounds.height(), (self.width() - 4) / bounds.width())

    def centre(self, cell: Cell) -> QPointF:
        return QRectF(self.rect()).center() + (_point(cell) - self._bounds.center()) * self._radius

    def _draw_hex(self, painter: QPainter, cell: Cell) -> None:
        c, radius, at = look.colours, self._radius, self.centre(cell)
        lit = self._reach and not self._closed[cell]
        paint.use(painter, c.tint if lit else None, c.accent if lit else c.muted, 1, self._reach and not lit)
        painter.drawPolygon(paint.regular(at, radius * 0.95))
        if cell == self._cursor:
            paint.use(painter, None, c.accent, 3 if keyboard_focus(self) else 2)
            painter.drawPolygon(paint.regular(at, radius * 0.9))
        place = layout.locate(cell, self._situation.firer.two_hex) if radius >= px(22) else None
        free = all(cell not in held for held in self._counters.values())
        if place and place.distance == 1 and self._reach and free:
            rect = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
            text = "✕\n" * (not lit) + tr(ASPECTS[place.hex.aspect])
            paint.write(painter, rect, text, c.text if lit else c.muted, "caption")

    def _draw_counter(self, painter: QPainter, cells: list[Cell], facing: int, ink: str, name: str) -> None:
        radius = max(self._radius, px(9))
        middle = (self.centre(cells[0]) + self.centre(cells[-1])) / 2
        painter.save()
        painter.translate(middle)
        painter.rotate(facing * 30)
        rect = hexes.counter(painter, QPointF(), radius, len(cells), ink, -bool(facing))
        if name == self._marked and ink == look.colours.bad:
            paint.box(painter, rect.adjusted(-3, -3, 3, 3), None, look.colours.text, width=2)
        painter.rotate(180 * (3 < facing < 9))
        if radius >= px(17):
            shown = elided(name, int(rect.width() - px(4)), "caption", name=True)
            paint.write(painter, rect, shown, look.colours.card, "caption")
        painter.restore()

    def _draw_arrow(self, painter: QPainter, start: Cell, end: Cell, ink: str, reply: bool) -> None:
        way, hexes_away = self.centre(end) - self.centre(start), layout.between(start, end)
        unit = way / hexes_away
        aside = QPointF(-unit.y(), unit.x()) * -0.09
        tail, tip = self.centre(start) + unit * 0.3 + aside, self.centre(end) - unit * 0.28 + aside
        paint.arrow(painter, tail, tip, ink, dashed=reply and hexes_away > 1)
        if hexes_away > 1 and not reply and self._reach:
            at = (tail + tip) / 2
            label = QRectF(at.x() - px(11), at.y() - px(9), px(22), px(18))
            paint.box(painter, label, look.colours.card, ink)
            paint.write(painter, label, str(hexes_away), ink, "caption", True)

    def _arrows(self) -> list[tuple[Cell, Cell, bool]]:
        situation, two_hex = self._situation, self._situation.firer.two_hex
        found = []
        for shot in situation.shots:
            places = {cell: layout.locate(cell, two_hex) for cell in self._counters[shot.target]}
            held = (cell for cell, at in places.items() if at and at.hex is shot.hex)
            end = next(held, layout.cell_of(Place(shot.hex, distance=shot.distance), two_hex))
            found.append((layout.own_cells(two_hex)[shot.half], end, False))
        for firing in resolve(self._given).firings:
            lines = [] if firing.by == FIRER else replies(situation, firing.by)[0]
            found += [(*line.ends, True) for line in lines[firing.slot.number :][:1] if line.ends]
        return found[: self._shots]

    def paintEvent(self, event: QPaintEvent) -> None:
        c, situation = look.colours, self._situation
        own = layout.own_cells(situation.firer.two_hex)
        with paint.painter_on(self) as painter:
            for cell in self.cells:
                self._draw_hex(painter, cell)
            firer = situation.firer.name or "  ·  ".join(tr(HALF_MARKS[half]) for half in own if half)
            self._draw_counter(painter, list(own.values()), layout.AHEAD, c.accent, firer)
            for name, cells in self._counters.items():
                if cells:  # a facing that the situation does not give is not drawn
                    place, given = situation.targets[name].stands, self._given.targets[name].stands
                    facing = place.facing if place and (given or place.half) else 0
                    self._draw_counter(painter, cells, facing, c.bad, name)
            for start, end, reply in self._arrows():
                self._draw_arrow(painter, start, end, c.bad if reply else c.text, reply)


class LiveBoard(Board):
    """Of the shot in progress, whose counters the player picks, places and turns."""

    pointed = Signal()  # at another hex, of which `why` now speaks

    def __init__(self, shot: PikeShot) -> None:
        super().__init__()
        self._shot, self._drags = shot, 0
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        describe(self, self.accessibleName(), _HINT)

    def refresh(self) -> None:
        situation = self._shot.situation
        self._marked = self._shot.enemy if len(situation.targets) > 1 else ""
        self.present(situation)

    @property
    def _here(self) -> Cell | None:
        """The hex under the pointer or the cursor; otherwise the picked counter's."""
        picked = self._counters.get(self._shot.enemy, ())
        return self._cursor if self._cursor in self.cells else next(iter(picked), None)

    def why(self) -> Msg:
        if (cell := self._here) and (reasons := self._closed[cell]):
            return joined(["✕", cited(reasons[0])], " ")
        if cell and (place := layout.locate(cell, self._situation.firer.two_hex)):
            away = [ngettext("{n} hex", "{n} hexes", place.distance)] * (place.distance > 1)
            return _("Open to fire: {hex}", hex=joined([HEXES[place.hex], *away]))
        return joined(())

    def _cell_at(self, point: QPointF) -> Cell | None:
        for cell in self.cells:
            if paint.regular(self.centre(cell), self._radius).containsPoint(point, Qt.FillRule.OddEvenFill):
                return cell
        return None

    def _owner(self, cell: Cell) -> str | None:
        return next((name for name, cells in self._counters.items() if cell in cells), None)

    def _point_at(self, cell: Cell | None) -> None:
        if cell != self._cursor:
            self._cursor = cell
            self.pointed.emit()
            self.update()

    def _move(self, cell: Cell) -> None:
        drag = f"drag {self._drags}" if self._held else None
        perform(partial(self._shot.place, placing.move, cell, dragging=drag), self)

    def _press(self, cell: Cell) -> None:
        if (owner := self._owner(cell)) is None:
            self._move(cell)
        else:
            self._shot.select(owner)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._cell_at(event.position()):
            self._drags, self._held = self._drags + 1, True
            self._point_at(cell)
            self._press(cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        cell, before = self._cell_at(event.position()), self._cursor
        self._point_at(cell)
        if self._held and cell and cell != before and self._owner(cell) in (None, self._shot.enemy):
            self._move(cell)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = False
        self.refresh()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, here = Qt.Key(event.key()), self._here or self.cells[0]
        if way := _ARROWS.get(key):
            ways = {cell: _point(cell) - _point(here) for cell in self.cells}
            ahead = {cell: to for cell, to in ways.items() if QPointF.dotProduct(to, QPointF(*way)) > 0.1}
            straight = {cell: to.manhattanLength() + 2 * abs(to.y() * way[0]) for cell, to in ahead.items()}
            self._point_at(min(ahead, key=straight.__getitem__, default=here))
        elif key in _TURNS:
            perform(partial(self._shot.place, placing.turn, _TURNS[key]), self)
        elif key in (_KEY.Key_Space, _KEY.Key_Return, _KEY.Key_Enter):
            self._press(here)
        else:
            super().keyPressEvent(event)
