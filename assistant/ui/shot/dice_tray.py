"""Every die of an answer, its face against the number that it needs."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from assistant.core.answer import Die
from assistant.core.dice import D20
from assistant.core.messages import _
from assistant.reports.palette import Colours
from assistant.ui.look import look, px
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import scrolled

_WIDTH, _HEIGHT = 44, 56


@lru_cache(maxsize=128)
def _picture(die: Die, c: Colours, width: int, height: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    face, hit = die.face, bool(die.succeeds)
    with paint.painter_on(pixmap) as painter:
        fill, edge = (c.good, c.good) if hit else (c.well, c.muted)
        if die.kind == D20:
            paint.d20(painter, QPointF(width / 2, px(20)), px(19), fill, edge, c.card if hit else c.muted)
        else:
            paint.box(painter, QRect(width // 2 - px(17), px(3), px(34), px(34)), fill, edge)
        if face is not None:
            paint.write(
                painter, QRect(0, px(1), width, px(40)), str(face), c.card if hit else c.text, "title", hit
            )
        mark = {None: "", True: "✓", False: "✕"}[die.succeeds]
        paint.write(
            painter,
            QRect(0, px(40), width, height - px(40)),
            mark + die.need,
            c.good if hit else c.muted,
            "caption",
            hit,
        )
    return pixmap


class DiceTray(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.dice: tuple[Die, ...] = ()
        self._room = True
        describe(self, _("The dice"))
        self.area: QScrollArea = scrolled(self)

    @property
    def faces(self) -> tuple[int | None, ...]:
        return tuple(die.face for die in self.dice)

    def present(self, dice: tuple[Die, ...]) -> None:
        if dice != self.dice:
            self.dice = dice
            self.setAccessibleDescription(
                ", ".join(f"{'—' if die.face is None else die.face} {die.need}" for die in dice)
            )
            self._fit()
            self.update()
        self.area.setVisible(bool(dice) and self._room)

    def allow(self, room: bool) -> None:
        """Without room, the typed faces and the count of hits have to do."""
        self._room = room
        self.present(self.dice)

    def _across(self) -> int:
        return max((self.area.width() - 10) // px(_WIDTH), 1)

    def _fit(self) -> None:
        rows = ceil(len(self.dice) / self._across())
        self.setMinimumHeight(rows * px(_HEIGHT))
        self.area.setFixedHeight(min(rows, 2) * px(_HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        across, width, height = self._across(), px(_WIDTH), px(_HEIGHT)
        first, last = event.rect().top() // height * across, (event.rect().bottom() // height + 1) * across
        with QPainter(self) as painter:
            for index in range(first, min(last, len(self.dice))):
                die = self.dice[index]._replace(group=None)
                picture = _picture(die, look.colours, width, height, self.devicePixelRatioF())
                painter.drawPixmap(index % across * width, index // across * height, picture)
