"""Each side's expected strength, turn by turn, with its spread."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Forecast
from assistant.core.messages import Msg, _, joined
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe


class StrengthChart(QWidget):
    """The player's own side is the solid line, the enemy the dashed one."""

    def __init__(self, own: Side, names: dict[Side, Msg]) -> None:
        super().__init__()
        self._own, self._names = own, names
        self.made: Forecast | None = None
        self._floor = 0
        self.setMinimumHeight(px(110))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        describe(self, _("Each side’s expected strength, turn by turn"))

    def present(self, made: Forecast | None, floor: int = 0) -> None:
        """`floor` is the lowest strength to show, the same for charts that are compared."""
        self.made, self._floor = made, floor
        said = [wording.losses_said(self._names[side], made.losses[side]) for side in Side] if made else []
        self.setAccessibleDescription(tr(joined(said, ". ")))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.made:
            with paint.painter_on(self) as painter:
                self._draw(painter, self.made)

    def _draw(self, painter: QPainter, made: Forecast) -> None:
        c, line, count = look.colours, metrics(11).height(), len(made.rounds)
        plot = QRectF(self.rect()).adjusted(px(30), line, -px(132), -line - px(9))
        top = max(made.plan.unit(side).figures for side in Side)
        steps = (
            step
            for step in (1, 2, 5, 10, 20, 50)
            if plot.height() * step >= (top - self._floor + step) * line * 1.5
        )
        step = next(steps, 100)
        low = min(self._floor, top - 1) // step * step

        def at(turn: int, figures: float) -> QPointF:
            return QPointF(
                plot.left() + plot.width() * turn / count,
                plot.bottom() - plot.height() * (figures - low) / (top - low),
            )

        for figures in range(low, top + 1, step):
            paint.use(painter, None, c.line)
            painter.drawLine(at(0, figures), at(count, figures))
            room = QRectF(0, at(0, figures).y() - line / 2, px(24), line)
            paint.write(painter, room, str(figures), c.muted, 11, flags=paint.RIGHT)
        for turn in range(count + 1):
            wide = plot.width() / count > px(50)
            text = _("turn {number}", number=turn) if turn and wide else turn or (_("now") if wide else "")
            paint.write(
                painter,
                QRectF(at(turn, 0).x() - px(40), plot.bottom() + px(7), px(80), line),
                tr(text),
                c.muted,
                11,
            )
        ends = []
        for side in (self._own.other, self._own):
            figures, ink = made.plan.unit(side).figures, c.accent if side is self._own else c.bad
            losses = [each.losses[side] for each in made.rounds]
            best, worst = (
                [at(turn, figures - each.spread()[end]) for turn, each in enumerate(losses, 1)]
                for end in (0, 1)
            )
            shade = QColor(ink)
            shade.setAlpha(42)
            paint.use(painter, None, None)
            painter.setBrush(shade)
            painter.drawPolygon(QPolygonF([at(0, figures), *best, *reversed(worst)]))
            means = [at(0, figures), *(at(turn, figures - each.mean) for turn, each in enumerate(losses, 1))]
            paint.use(painter, None, ink, 2.2, side is not self._own)
            painter.drawPolyline(means)
            paint.use(painter, ink if side is self._own else c.card, ink, 1.5)
            for point in means:
                painter.drawEllipse(point, px(3), px(3))
            ends.append((means[-1].y(), side, ink))
        self._name_ends(painter, made, plot.right() + px(10), sorted(ends))

    def _name_ends(
        self, painter: QPainter, made: Forecast, x: float, ends: list[tuple[float, Side, str]]
    ) -> None:
        small, large = metrics(12).height(), metrics(16, True).height()
        tall, width = small + large, self.width() - x
        middle, apart = (ends[0][0] + ends[1][0]) / 2, max(ends[1][0] - ends[0][0], tall)
        upper = max(min(middle - apart / 2 - tall / 2, self.height() - tall - apart), 0)
        for y, (_end, side, ink) in zip((upper, min(upper + apart, self.height() - tall)), ends, strict=True):
            losses = made.losses[side]
            name = metrics(12).elidedText(tr(self._names[side]), paint.ELIDE_NAME, int(width))
            paint.write(painter, QRectF(x, y, width, small), name, ink, 12, flags=paint.LEFT)
            mean = tr(losses.figures - wording.rounded(losses.mean))
            paint.write(painter, QRectF(x, y + small, width, large), mean, ink, 16, True, paint.LEFT)
            most, fewest = (losses.figures - lost for lost in losses.spread())
            room = QRectF(x + metrics(16, True).horizontalAdvance(mean) + px(5), y + small, width, large)
            spread = f"({fewest}–{most})" if fewest < most else ""
            paint.write(painter, room, spread, look.colours.muted, 12, flags=paint.LEFT)
