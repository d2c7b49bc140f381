"""Small diagrams for articles and lessons, drawn in the current colours and language."""

from collections.abc import Callable
from math import radians, tan

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QImage, QPainter, QPolygonF

from assistant.core.messages import _, ngettext, signed
from assistant.games.musket_pike.facing import neighbours
from assistant.games.musket_pike.firing import MOVING_FIRE
from assistant.games.musket_pike.terms import ACTIONS, ASPECTS, Action
from assistant.games.rpf import tables
from assistant.games.rpf.terms import BANDS
from assistant.i18n import say
from assistant.ui.look import colour, font, look
from assistant.ui.widgets import hexes, paint

WIDTH, HEIGHT = 440, 170


class Canvas:
    def __init__(self, painter: QPainter, language: str) -> None:
        self.painter, self.language, self.c = painter, language, look.colours

    def text(
        self, x: float, y: float, what: object, ink: str = "", bold: bool = False, width: float = 150
    ) -> None:
        face = QFont(font(bold=bold))
        face.setPixelSize(13)
        self.painter.setFont(face)
        self.painter.setPen(colour(ink or self.c.text))
        flags = paint.CENTRE | int(Qt.TextFlag.TextWordWrap)
        self.painter.drawText(QRectF(x - width / 2, y - 24, width, 48), flags, say(what, self.language))

    def base(self, x: float, y: float, ink: str, figures: int = 4, hollow: bool = False) -> None:
        paint.box(self.painter, QRectF(x, y, 40, 18), None if hollow else ink, ink, 3)
        paint.use(self.painter, ink if hollow else self.c.card, None)
        for figure in range(figures):
            self.painter.drawEllipse(QPointF(x + 8 + figure * 8, y + 9), 2.6, 2.6)

    def line(self, x: float, y: float, bases: int, ink: str) -> None:
        for index in range(bases):
            self.base(x + index * 41, y, ink)

    def arrow(
        self, x: float, y: float, to_x: float, to_y: float, ink: str = "", dashed: bool = False
    ) -> None:
        hexes.arrow(self.painter, QPointF(x, y), QPointF(to_x, to_y), ink or self.c.text, dashed)

    def hex(self, centre: QPointF, radius: float, fill: str | None = None) -> None:
        paint.use(self.painter, fill, self.c.muted)
        self.painter.drawPolygon(paint.regular(centre, radius))

    def counter(
        self, x: float, y: float, ink: str, name: object = "", size: int = 1, facing: int = -1
    ) -> None:
        hexes.counter(self.painter, QPointF(x, y), 28, size, ink, facing)
        self.text(x, y, name, self.c.card, True)

    def die(self, x: float, y: float, face: object, ink: str) -> None:
        paint.d20(self.painter, QPointF(x, y), 20, ink, ink, self.c.card)
        self.text(x, y + 1, face, self.c.card, True)


def _arc(d: Canvas) -> None:
    spread = 125 * tan(radians(tables.ARC))
    paint.use(d.painter, d.c.tint, d.c.accent, dashed=True)
    corners = ((159, 135), (159 - spread, 10), (281 + spread, 10), (281, 135))
    d.painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    for x, side in ((159, -1), (281, 1)):
        paint.use(d.painter, None, d.c.muted)
        paint.polyline(d.painter, x, 135, x, 10)
        d.text(x + side * 27, 36, f"{tables.ARC}°", d.c.accent, True)
    d.line(159, 135, 3, d.c.accent)
    d.base(200, 30, d.c.bad)
    d.text(220, 64, _("in arc"), d.c.good)
    d.base(362, 85, d.c.bad, hollow=True)
    d.text(382, 120, _("out of arc"), d.c.bad, width=110)


def _gap(d: Canvas) -> None:
    d.line(179, 8, 2, d.c.bad)
    d.line(32, 76, 3, d.c.accent)
    d.line(286, 76, 3, d.c.accent)
    d.line(179, 144, 2, d.c.accent)
    d.arrow(220, 85, 156, 85, d.c.muted)
    d.arrow(220, 85, 284, 85, d.c.muted)
    d.arrow(220, 140, 220, 32, dashed=True)
    d.text(310, 112, _("{gap} cm or more", gap=tables.NARROWEST_GAP), bold=True, width=170)


def _cover(d: Canvas) -> None:
    for left, covered, verdict, ink in (
        (25, 2, _("in cover"), d.c.good),
        (250, 1, _("in the open"), d.c.bad),
    ):
        d.line(left, 30, 4, d.c.bad)
        paint.use(d.painter, d.c.good, None)
        for bush in range(covered * 3):
            d.painter.drawEllipse(QPointF(left + 7 + bush * 13.5, 64), 9, 8)
        d.arrow(left + 82, 116, left + 82, 80, dashed=True)
        d.text(
            left + 82, 143, _("{covered} of 4: {verdict}", covered=covered, verdict=verdict), ink, True, 210
        )


def _depth(d: Canvas) -> None:
    for left, deep in ((30, 1), (290, 3)):
        for rank in range(deep):
            for file in range(3 if deep == 1 else 1):
                d.base(left + file * 41, 70 - rank * 20, d.c.bad, hollow=not rank)
            if rank:
                d.text(left + 58, 79 - rank * 20, rank, d.c.good, True)
        middle = left + (61 if deep == 1 else 20)
        d.arrow(middle, 126, middle, 94, dashed=True)
        d.text(middle, 148, ngettext("{n} base behind", "{n} bases behind", deep - 1), bold=True, width=200)


def _platoons(d: Canvas) -> None:
    for index, figures in enumerate((4, 4, 4, 3)):
        x, partial = 62 + index * 105, figures < tables.PLATOON
        d.base(x - 20, 14, d.c.accent, figures, partial)
        d.arrow(x, 38, x, 66, d.c.muted)
        d.die(x, 92, "d20", d.c.accent)
        d.text(x, 138, _("partial platoon") if partial else _("platoon"), width=100)


def _bands(d: Canvas) -> None:
    d.base(6, 28, d.c.accent)
    d.arrow(54, 37, 430, 37, d.c.muted, dashed=True)
    for index, name in enumerate(BANDS.values()):
        height = 64 - index * 14
        paint.box(d.painter, QRectF(8 + index * 85, 124 - height, 81, height), d.c.accent, radius=3)
        d.text(48 + index * 85, 142, name, width=100)
    d.text(330, 68, _("the chance falls with range"), d.c.muted, width=200)


def _order_of_sums(d: Canvas) -> None:
    stages = (
        (_("Base chance"), d.c.accent, "="),
        (_("Bonuses"), d.c.good, "+"),
        (_("Penalties"), d.c.bad, "−"),
    )
    for index, (name, ink, sign) in enumerate((*stages, (_("Round up"), d.c.accent, "↑"))):
        x = 55 + index * 110
        d.die(x, 62, sign, ink)
        d.text(x, 114, name, bold=True, width=104)
        if index:
            d.arrow(x - 82, 62, x - 28, 62, d.c.muted)


def _reply(d: Canvas) -> None:
    d.line(150, 14, 2, d.c.bad)
    d.base(232, 14, d.c.bad, hollow=True)
    d.text(358, 23, _("just lost"), d.c.bad, width=160)
    d.line(150, 138, 3, d.c.accent)
    d.arrow(180, 132, 180, 38, d.c.accent)
    d.arrow(244, 38, 244, 132, d.c.bad)
    d.text(90, 85, _("1. the phasing side fires"), d.c.accent, True, 160)
    d.text(340, 85, _("2. the other side replies"), d.c.bad, True, 160)


def _charge(d: Canvas) -> None:
    for rank in range(3):
        d.base(6, 46 + rank * 20, d.c.accent)
        d.base(394, 46 + rank * 20, d.c.bad)
    d.arrow(388, 75, 56, 75, d.c.bad, dashed=True)
    for index, name in enumerate(list(BANDS.values())[:4]):
        d.text(92 + index * 84, 118, name, width=90)
    d.text(125, 36, _("a low test roll"), d.c.good, True)
    d.text(315, 36, _("a high test roll"), d.c.bad, True)


def _facing(d: Canvas) -> None:
    for x, two_hex in ((96, False), (316, True)):
        centre = QPointF(x, 85)
        for place in neighbours(two_hex):
            at = centre + hexes.offset(place, two_hex) * 32
            d.hex(at, 32, {"front": d.c.tint, "flank": d.c.well}.get(place.aspect))
            d.text(at.x(), at.y(), ASPECTS[place.aspect], d.c.muted if place.aspect == "rear" else "")
        d.counter(x, 85, d.c.accent, size=1 + two_hex)


def _fire_types(d: Canvas) -> None:
    for index, action in enumerate((Action.ADVANCING, Action.SKIRMISHING, Action.RETREATING)):
        x, step = 74 + index * 146, index - 1
        d.counter(x, 16, d.c.bad, facing=1)
        d.counter(x, 100, d.c.accent)
        for side, ink, penalised in ((-1, d.c.accent, step != 0), (1, d.c.bad, step > 0)):
            d.arrow(x + side * 8, 58 - side * 20, x + side * 8, 58 + side * 20, ink)
            d.text(x + side * 28, 58, signed(MOVING_FIRE * penalised), ink, True)
        if step:
            d.arrow(x - 36, 100 - step * 14, x - 36, 100 + step * 16, d.c.muted, dashed=True)
        d.text(x, 143, ACTIONS[action], width=140)


def _two_shots(d: Canvas) -> None:
    d.counter(120, 30, d.c.bad, "X", facing=1)
    d.counter(120, 136, d.c.accent, size=2)
    d.arrow(96, 114, 112, 54, d.c.accent)
    d.arrow(144, 114, 128, 54, d.c.accent)
    d.text(310, 56, _("the hits of both shots add up"), bold=True, width=230)
    d.text(310, 112, _("one morale check at most"), bold=True, width=230)


def _pistols(d: Canvas) -> None:
    for index, loaded in enumerate((2, 1, 0)):
        x = 74 + index * 146
        d.counter(x, 50, d.c.accent)
        for pistol in range(2):
            paint.use(d.painter, d.c.text if pistol < loaded else None, d.c.text, 1.5)
            d.painter.drawEllipse(QPointF(x - 10 + pistol * 20, 86), 6, 6)
        d.text(
            x, 124, ngettext("{n} pistol", "{n} pistols", loaded) if loaded else _("must reload"), width=140
        )
        if index:
            d.arrow(x - 116, 50, x - 30, 50, d.c.muted)


def _stack(d: Canvas) -> None:
    for x, action, foot_on_top in ((112, Action.ADVANCING, False), (328, Action.RETREATING, True)):
        for place, on_top in ((x - 58, foot_on_top), (x + 58, not foot_on_top)):
            for level in (0, 1):
                foot = on_top == bool(level)
                paint.box(
                    d.painter,
                    QRectF(place - 36, 70 - level * 30, 72, 27),
                    d.c.accent if foot else d.c.muted,
                    radius=4,
                )
                d.text(place, 83 - level * 30, _("infantry") if foot else _("guns"), d.c.card)
        d.arrow(x - 17, 68, x + 17, 68)
        d.text(x, 128, ACTIONS[action], bold=True, width=200)


PICTURES: dict[str, Callable[[Canvas], None]] = {
    draw.__name__.removeprefix("_"): draw
    for draw in (
        _arc,
        _gap,
        _cover,
        _depth,
        _platoons,
        _bands,
        _order_of_sums,
        _reply,
        _charge,
        _facing,
        _fire_types,
        _two_shots,
        _pistols,
        _stack,
    )
}
OF_ARTICLE = {
    "14.1/order": "reply",
    "14.2/arc": "arc",
    "14.2/gap": "gap",
    "14.2/partial-cover": "cover",
    "14.3/platoon": "platoons",
    "14.3/depth": "depth",
    "10.1.3": "facing",
    "10.1.4": "two_shots",
    "pistols": "pistols",
    "10.3.1": "fire_types",
    "10.3.5": "stack",
}


def render(name: str, language: str, width: int, pixel_ratio: float) -> QImage:
    scale = width / WIDTH * pixel_ratio
    image = QImage(round(WIDTH * scale), round(HEIGHT * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with paint.painter_on(image) as painter:
        painter.scale(scale, scale)
        PICTURES[name](Canvas(painter, language))
    image.setDevicePixelRatio(pixel_ratio)
    return image
