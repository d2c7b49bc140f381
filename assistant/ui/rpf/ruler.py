"""The weapon's range bands as a ruler to click on."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from functools import partial

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QPaintEvent

from assistant.core.messages import _
from assistant.games.rpf.terms import BANDS, Band
from assistant.ui.look import look, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.segments import Choice


class Ruler(Choice):
    def __init__(self, pick: Callable[[Band], object]) -> None:
        super().__init__(_("Range"), BANDS, pick, tall=True)
        self._below = px(20)
        self._reach: Mapping[Band, Decimal | None] = {}
        self._distance: Decimal | None = None
        for band in BANDS:  # a click on the band that a typed distance falls in still means "this band"
            self.segments[band].pressed.connect(partial(perform, partial(pick, band), self))

    def scale(self, reach: Mapping[Band, Decimal | None], distance: Decimal | None) -> None:
        if (reach, distance) != (self._reach, self._distance):
            self._reach, self._distance = reach, distance
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, y, start = look.colours, self.height() - self._below + px(3), Decimal(0)
        if event.rect().bottom() < y - px(3) or len({segment.y() for segment in self.segments.values()}) > 1:
            return
        with paint.painter_on(self) as painter:
            text = QRect(0, y + px(3), self.width(), px(14))
            paint.write(painter, text, tr(_("0 cm")), c.muted, "caption", flags=paint.LEFT)
            for band, top in self._reach.items():
                if top is None:
                    break
                band_rect = self.segments[band].geometry()
                left, right = max(band_rect.left() - 1, 1), min(band_rect.right() + 1, self.width() - 2)
                paint.use(painter, None, c.muted)
                edge, foot = y + 0.5, y + px(3)
                x1, x2 = left + 0.5, right + 0.5
                paint.polyline(painter, x1, foot, x1, edge, x2, edge, x2, foot)
                number = QRect(right - px(30), text.y(), px(60), text.height()).intersected(text)
                flags = paint.RIGHT if band is Band.EXTREME else paint.CENTRE
                paint.write(painter, number, tr(top), c.muted, "caption", flags=flags)
                if self._distance is not None and start <= self._distance <= top:
                    along = float((self._distance - start) / (top - start))
                    paint.use(painter, c.accent, None)
                    painter.drawPolygon(paint.regular(QPointF(left + (right - left) * along, foot), px(6), 3))
                start = top
