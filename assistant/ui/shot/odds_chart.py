"""A small chart of the odds of each number of hits, or of each named result."""

from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from assistant.core.answer import Outcomes
from assistant.core.messages import _, joined, ngettext, percent
from assistant.core.odds import Odds
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import as_tip, describe


def _name(outcomes: Outcomes, place: int) -> str:
    return tr(outcomes.names[place]) if outcomes.names else str(place)


def _counts(outcomes: Outcomes) -> bool:
    """Whether they are numbers of hits or successes, of which a long run need not all be drawn."""
    return all(tr(name).isdigit() for name in outcomes.names)


def _share(odds: Odds, place: int) -> str:
    return percent(Fraction(odds.weights[place], odds.total))


class OddsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._outcomes: Outcomes | None = None
        self._span = range(0)
        self.setFixedHeight(px(62))
        self.setMouseTracking(True)
        describe(self, _("The odds of each number of hits"))

    def present(self, outcomes: Outcomes | None) -> None:
        if outcomes == self._outcomes:
            return
        self._outcomes = outcomes
        if outcomes:
            weights = outcomes.odds.weights
            least = max(weights) // 100 if _counts(outcomes) else 0  # tails too thin to draw are left out
            seen = [n for n, weight in enumerate(weights) if weight > least or n == outcomes.came_up]
            self._span = range(seen[0], seen[-1] + 1)
            self.setAccessibleDescription(
                "; ".join(f"{_name(outcomes, n)}: {_share(outcomes.odds, n)}" for n in self._span)
            )
        self.update()

    def _slot(self, outcomes: Outcomes) -> float:
        return min(self.width() / len(self._span), px(52 if _counts(outcomes) else 140))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (outcomes := self._outcomes):
            return
        c, slot, text, weights = look.colours, self._slot(outcomes), metrics("caption"), outcomes.odds.weights
        peak, line = max(weights), text.height()
        floor = self.height() - line
        every = int(text.horizontalAdvance(f"{self._span[-1]}0") // slot) + 1 if _counts(outcomes) else 1
        with paint.painter_on(self) as painter:
            for index, place in enumerate(self._span):
                height = max(weights[place] * (floor - line) // peak, 1)
                bar = QRectF(round((index + 0.1) * slot), floor - height, max(round(slot * 0.8), 1), height)
                paint.bar(painter, bar, c.good if place == outcomes.came_up else c.accent)
                under = QRectF(bar.x() - px(20), floor, bar.width() + px(40), line)
                if not place % every:
                    name = text.elidedText(_name(outcomes, place), paint.ELIDE, int(slot * every))
                    paint.write(painter, under, name, c.muted, "caption")
                if slot >= px(30) or place == weights.index(peak):
                    over = under.translated(0, -height - line)
                    paint.write(painter, over, _share(outcomes.odds, place), c.muted, "caption")

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        outcomes = self._outcomes
        if not outcomes or not 0 <= (index := int(event.position().x() // self._slot(outcomes))) < len(
            self._span
        ):
            return
        place, odds = self._span[index], outcomes.odds
        if outcomes.names:
            text = joined([outcomes.names[place], _share(odds, place)], ": ")
        else:
            text = _(
                "{hits}: {exactly}; that or more: {at_least}",
                hits=ngettext("{n} hit", "{n} hits", place),
                exactly=_share(odds, place),
                at_least=percent(Fraction(sum(odds.weights[place:]), odds.total)),
            )
        QToolTip.showText(event.globalPosition().toPoint(), as_tip(text), self)
