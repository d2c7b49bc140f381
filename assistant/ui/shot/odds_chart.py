"""The odds of each number of hits, or of each named result: as a small chart, or in a line."""

from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from assistant.core.answer import Outcomes, average
from assistant.core.messages import Msg, _, joined, ngettext, percent
from assistant.ui.look import elided, look, metrics, px, text_width, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import as_tip, describe

_FEW = 6  # results that fit in a line


def _name(outcomes: Outcomes, place: int) -> str:
    return tr(outcomes.names[place]) if outcomes.names else str(place)


def _share(outcomes: Outcomes, place: int) -> str:
    return percent(Fraction(outcomes.odds.weights[place], outcomes.odds.total))


def _said(outcomes: Outcomes, place: int) -> str:
    return f"{_name(outcomes, place)}: {_share(outcomes, place)}"


def in_a_line(outcomes: Outcomes) -> Msg | None:
    """The mean or, if they are few, the odds of each result."""
    if outcomes.mean is not None:
        return average(outcomes.mean)
    count = len(outcomes.names)
    return joined((_said(outcomes, place) for place in range(count)), " · ") if count <= _FEW else None


class OddsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._outcomes: Outcomes | None = None
        self._span = range(0)
        self._counts = True  # of hits or successes, of which a long run need not all be drawn
        self.setFixedHeight(px(62))
        self.setMouseTracking(True)
        describe(self, _("The odds of each number of hits"))

    def present(self, outcomes: Outcomes | None) -> None:
        self.setVisible(outcomes is not None)
        if outcomes and outcomes != self._outcomes:
            self._outcomes, weights = outcomes, outcomes.odds.weights
            self._counts = all(tr(name).isdigit() for name in outcomes.names)
            least = max(weights) // 100 if self._counts else 0  # tails too thin to draw are left out
            seen = [n for n, weight in enumerate(weights) if weight > least or n == outcomes.came_up]
            self._span = range(seen[0], seen[-1] + 1)
            self.setAccessibleDescription("; ".join(_said(outcomes, place) for place in self._span))
            self.update()

    def _axis(self) -> tuple[float, float, int]:
        """Where the bars begin, the room of each, and every how many of them is named."""
        slot = min(self.width() / len(self._span), px(52 if self._counts else 140))
        number = text_width(f"{self._span[-1]}0", "caption")
        if not self._counts or slot > number:
            return 0, slot, 1
        slot = max(self.width() - number, 1) / len(self._span)  # the numbers at the ends overhang their bars
        return number / 2, slot, int(number // slot) + 1

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (outcomes := self._outcomes):
            return
        c, (left, slot, every), weights = look.colours, self._axis(), outcomes.odds.weights
        peak, line = max(weights), metrics("caption").height()
        floor = self.height() - line
        with paint.painter_on(self) as painter:
            for index, place in enumerate(self._span):
                x, height = left + (index + 0.1) * slot, max(weights[place] * (floor - line) // peak, 1)
                bar = QRectF(round(x), floor - height, max(round(slot * 0.8), 1), height)
                paint.bar(painter, bar, c.good if place == outcomes.came_up else c.accent)
                under = QRectF(bar.x() - px(20), floor, bar.width() + px(40), line)
                if not place % every:
                    name = elided(_name(outcomes, place), int(slot * every), "caption")
                    paint.write(painter, under, name, c.muted, "caption")
                if slot >= px(30) or place == weights.index(peak):
                    over = under.translated(0, -height - line)
                    paint.write(painter, over, _share(outcomes, place), c.muted, "caption")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (outcomes := self._outcomes):
            return
        left, slot, _every = self._axis()
        if (place := self._span.start + int((event.position().x() - left) // slot)) in self._span:
            hits = _(
                "{hits}: {exactly}; that or more: {at_least}",
                hits=ngettext("{n} hit", "{n} hits", place),
                exactly=_share(outcomes, place),
                at_least=percent(Fraction(sum(outcomes.odds.weights[place:]), outcomes.odds.total)),
            )
            tip = as_tip(_said(outcomes, place) if outcomes.names else hits)
            QToolTip.showText(event.globalPosition().toPoint(), tip, self)
