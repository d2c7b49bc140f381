"""A small chart of the odds of each number of hits."""

from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from assistant.core.messages import _, percent
from assistant.core.odds import Odds
from assistant.games.rpf.working import hits_said
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe


class OddsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self._thrown: int | None = None
        self._span = range(0)
        self.setFixedHeight(px(62))
        self.setMouseTracking(True)
        describe(self, _("The odds of each number of hits"))

    def present(self, odds: Odds | None, thrown: int | None) -> None:
        if (odds, thrown) == (self.odds, self._thrown):
            return
        self.odds, self._thrown = odds, thrown
        if odds:
            # Tails too thin to draw are left out.
            least = max(odds.weights) // 100
            seen = [hits for hits, weight in enumerate(odds.weights) if weight > least or hits == thrown]
            self._span = range(seen[0], seen[-1] + 1)
            shares = (percent(Fraction(odds.weights[hits], sum(odds.weights))) for hits in self._span)
            self.setAccessibleDescription("; ".join(map("{}: {}".format, self._span, shares)))
        self.update()

    def _slot(self) -> float:
        return min(self.width() / len(self._span), px(52))

    def _said(self, hits: int) -> str:
        return percent(Fraction(self.odds.weights[hits], self.odds.total)) if self.odds else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.odds:
            return
        c, slot, line, weights = look.colours, self._slot(), metrics(11).height(), self.odds.weights
        peak, floor = max(weights), self.height() - line
        every = int(metrics(11).horizontalAdvance(f"{self._span[-1]}0") // slot) + 1
        with paint.painter_on(self) as painter:
            for index, hits in enumerate(self._span):
                height = max(weights[hits] * (floor - line) // peak, 1)
                bar = QRectF(round(index * slot), floor - height, max(round(slot * 0.8), 1), height)
                paint.bar(painter, bar, c.good if hits == self._thrown else c.accent)
                wide = bar.adjusted(-px(20), 0, px(20), 0)
                if not hits % every:
                    paint.write(painter, QRectF(wide.x(), floor, wide.width(), line), str(hits), c.muted, 11)
                if slot >= px(30) or (weights[hits] == peak and weights.index(peak) == hits):
                    paint.write(
                        painter,
                        QRectF(wide.x(), bar.y() - line, wide.width(), line),
                        self._said(hits),
                        c.muted,
                        11,
                    )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.odds and 0 <= (index := int(event.position().x() // self._slot())) < len(self._span):
            hits = self._span[index]
            at_least = percent(Fraction(sum(self.odds.weights[hits:]), self.odds.total))
            text = _(
                "{hits}: {exactly}; that or more: {at_least}",
                hits=hits_said(hits),
                exactly=self._said(hits),
                at_least=at_least,
            )
            QToolTip.showText(event.globalPosition().toPoint(), tr(text), self)
