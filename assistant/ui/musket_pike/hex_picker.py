"""The firer and the hexes round it. A click, or a key, picks the target's hex."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from assistant.core.messages import _, joined
from assistant.core.steps import Section
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.facing import neighbours, touches
from assistant.games.musket_pike.legality import hex_refusals
from assistant.games.musket_pike.situation import FIRER, Shot, Situation
from assistant.games.musket_pike.terms import ASPECTS, HEXES, Half, Hex
from assistant.ui.learn.task import Scene
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.musket_pike import hexes
from assistant.ui.widgets import paint
from assistant.ui.widgets.basic import describe

_STEPS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
_HALF_MARKS = {Half.LEFT: _("L"), Half.RIGHT: _("R")}


class HexPicker(Scene):
    def __init__(self, pick: Callable[[Hex], object] | None = None) -> None:
        """Without `pick` it is only a picture."""
        super().__init__()
        self._pick, self._situation, self._cursor = pick, BLANK, Hex.FRONT_LEFT
        self._lit: tuple[str, str] | None = None
        self._reach = True
        self.setMinimumHeight(px(210))
        if pick:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        hint = _("Click the target’s hex, or move to it with the arrow keys and press Space.")
        describe(self, _("The hexes round the firer"), hint if pick else None)

    def present(self, situation: Situation, lit: tuple[str, str] | None = None, reach: bool = True) -> None:
        """`lit` is who is firing at whom just now. Without `reach`, it does not show where fire may go."""
        self._situation, self._lit, self._reach = situation, lit, reach
        if self._cursor not in self._places():
            self._cursor = Hex.FRONT_LEFT
        self.setAccessibleDescription(
            tr(joined(joined([s.target, HEXES[s.hex]], ": ") for s in situation.shots))
        )
        self.update()

    def pose(self, situation: Situation, answered: bool) -> None:
        self.present(situation, reach=answered)

    def follow(self, situation: Situation, shown: Sequence[Section]) -> None:
        made = sum(step.id in ("shot", "reply") for section in shown for step in section.steps)
        firings = resolve(situation).firings[:made]
        self.present(situation, (firings[-1].by, firings[-1].at) if firings else ("", ""))

    def _places(self) -> tuple[Hex, ...]:
        return neighbours(self._situation.firer.two_hex)

    def _radius(self) -> float:
        return min((self.height() - 6) / 5, (self.width() - 6) / (4 * hexes.WIDTH))

    def centre(self, place: Hex) -> QPointF:
        return (
            QRectF(self.rect()).center() + hexes.offset(place, self._situation.firer.two_hex) * self._radius()
        )

    def _draw_hex(self, painter: QPainter, place: Hex) -> None:
        c, situation, radius, at = look.colours, self._situation, self._radius(), self.centre(place)
        reachable = self._reach and not any(hex_refusals(situation.firer, situation.action, Shot("", place)))
        paint.use(
            painter, c.tint if reachable else None, c.accent if reachable else c.muted, 1, not reachable
        )
        painter.drawPolygon(paint.regular(at, radius - 2))
        if self.hasFocus() and place is self._cursor:
            paint.use(painter, None, c.accent, 3)
            painter.drawPolygon(paint.regular(at, radius - 4))
        names = ", ".join(dict.fromkeys(shot.target for shot in situation.shots if shot.hex is place))
        rect = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
        if names:
            counter = hexes.counter(painter, at, radius, 1, c.bad, 0)
            shown = metrics(13, True).elidedText(names, paint.ELIDE, int(counter.width()))
            paint.write(painter, counter, shown, c.card, 13, True)
            return
        text = tr(ASPECTS[place.aspect])
        if reachable and situation.firer.two_hex:
            text += "\n" + "+".join(tr(mark) for half, mark in _HALF_MARKS.items() if touches(half, place))
        paint.write(painter, rect, text, c.text if reachable else c.muted, 11)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, situation, radius = look.colours, self._situation, self._radius()
        middle, two_hex = QRectF(self.rect()).center(), situation.firer.two_hex
        own = dict(
            zip(
                Half if two_hex else [None],
                (middle + at * radius for at in hexes.own_hexes(two_hex)),
                strict=True,
            )
        )
        with paint.painter_on(self) as painter:
            for place in self._places():
                self._draw_hex(painter, place)
            counter = hexes.counter(painter, middle, radius, len(own), c.accent)
            name = metrics(13, True).elidedText(
                situation.firer.name, paint.ELIDE, int(counter.width() / (1 + two_hex))
            )
            paint.write(painter, counter, name, c.on_accent, 13, True)
            for half, at in own.items():
                if half:
                    side = paint.LEFT if half is Half.LEFT else paint.RIGHT
                    paint.write(
                        painter,
                        counter.adjusted(px(8), 0, -px(8), 0),
                        tr(_HALF_MARKS[half]),
                        c.on_accent,
                        11,
                        flags=side,
                    )
                for shot in (shot for shot in situation.shots if shot.half is half):
                    way = self.centre(shot.hex) - at
                    start, end = at + way * 0.3, at + way * 0.72
                    if self._lit == (shot.target, FIRER):
                        paint.arrow(painter, end, start, c.bad)
                    elif self._lit in (None, (FIRER, shot.target)):
                        paint.arrow(painter, start, end, c.text)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in self._places():
            if self._pick and paint.regular(self.centre(place), self._radius()).containsPoint(
                event.position(), Qt.FillRule.OddEvenFill
            ):
                self._cursor = place
                self._pick(place)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := _STEPS.get(Qt.Key(event.key()))) is not None:
            ways = {place: self.centre(place) - self.centre(self._cursor) for place in self._places()}
            ahead = [place for place, way in ways.items() if QPointF.dotProduct(way, step) > 1]
            self._cursor = min(ahead, key=lambda place: ways[place].manhattanLength(), default=self._cursor)
            self.update()
        elif self._pick and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick(self._cursor)
        else:
            super().keyPressEvent(event)
