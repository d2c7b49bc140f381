"""Every die of an answer, after the number that it needs. Many dice are drawn smaller, and none is hidden."""

from functools import lru_cache
from itertools import groupby
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.core.answer import Die
from assistant.core.messages import _
from assistant.reports.palette import Colours, Size
from assistant.ui.look import look, metrics, px
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe

_SIDES = (42, 34, 28, 21)  # of a die's square: the first that lets them all into two rows of the largest
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # their places among nine, for each face


@lru_cache(maxsize=256)
def _picture(die: Die, c: Colours, em: int, pixels: int) -> QPixmap:
    """A hit is solid and ticked; a miss is hollow and grey."""
    pixmap, side, hit = QPixmap(pixels, pixels), px(_SIDES[0]), die.succeeds
    pixmap.fill(Qt.GlobalColor.transparent)
    fill, ink = {True: (c.good, c.card), False: (c.card, c.muted), None: (c.tint, c.accent)}[hit]
    centre, sides = QPointF(side, side) / 2, die.kind.high - die.kind.low + 1
    with paint.painter_on(pixmap) as painter:
        painter.scale(pixels / side, pixels / side)
        paint.die(painter, centre, side * 0.46, sides, fill, fill if hit else ink, ink)
        if die.face and die.kind == (1, len(_PIPS)):
            paint.use(painter, ink, None)
            for place in map(int, _PIPS[die.face - 1]):
                at = centre + QPointF(place % 3 - 1, place // 3 - 1) * side * 0.2
                painter.drawEllipse(at, side * 0.07, side * 0.07)
        elif die.face is not None:
            size: Size = "heading" if pixels < px(_SIDES[1]) and die.face < 100 else "title"
            paint.write(painter, QRect(0, 0, side, side), str(die.face), ink, size, hit is not False)
        if hit and pixels >= px(_SIDES[2]):
            badge = QRectF(side * 0.66, side * 0.66, side * 0.34, side * 0.34)
            paint.box(painter, badge, c.card, c.good, badge.width() / 2)
            paint.tick(painter, badge, c.good)
    return pixmap


def draw_die(painter: QPainter, square: QRect, die: Die) -> None:
    pixels = round(square.width() * painter.deviceTransform().m11())
    painter.drawPixmap(square, _picture(die._replace(group=None), look.colours, look.em, pixels))


class DiceTray(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.dice: tuple[Die, ...] = ()
        self.cells: list[tuple[QRect, Die | str]] = []  # a text is the need of the dice that follow it
        describe(self, _("The dice"))
        self.hide()

    @property
    def faces(self) -> tuple[int | None, ...]:
        return tuple(die.face for die in self.dice)

    def present(self, dice: tuple[Die, ...]) -> None:
        if dice != self.dice:
            self.dice = dice
            self.setAccessibleDescription(
                ", ".join(f"{'—' if die.face is None else die.face} {die.need}" for die in dice)
            )
            self.setVisible(bool(dice))
            self._lay_out()

    def _lay_out(self) -> None:
        runs = [list(run) for _alike, run in groupby(self.dice, lambda die: (die.need, die.group))]
        for side in map(px, _SIDES):
            across, items = max(self.width() // side, 1), list[Die | str]()
            for run in runs:
                if run[0].need or items:  # a need does not end a row
                    items += [""] * (len(items) % across == across - 1) + [run[0].need]
                items += run
            if (height := ceil(len(items) / across) * side) <= 2 * px(_SIDES[0]):
                break
        self.cells = [
            (QRect(index % across * side, index // across * side, side, side), item)
            for index, item in enumerate(items)
        ]
        self.setFixedHeight(height)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for square, item in self.cells:
                if isinstance(item, Die):
                    draw_die(painter, square, item)
                else:
                    roomy = metrics("title", True).horizontalAdvance(item) < square.width()
                    wide = square.adjusted(-px(4), 0, px(4), 0)
                    paint.write(
                        painter, wide, item, look.colours.accent, "title" if roomy else "caption", roomy
                    )
