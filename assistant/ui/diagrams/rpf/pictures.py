"""Small diagrams for RPF!'s articles and lessons."""

from math import radians, tan

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from assistant.core.messages import _, ngettext
from assistant.games.rpf import tables
from assistant.games.rpf.terms import BANDS
from assistant.rulebook.rpf.layouts import LAYOUTS
from assistant.ui.diagrams.rpf.figure import Figure
from assistant.ui.diagrams.sketch import Gallery, Sketch
from assistant.ui.widgets import paint


def _arc(d: Sketch) -> None:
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


def _gap(d: Sketch) -> None:
    d.line(179, 8, 2, d.c.bad)
    d.line(32, 76, 3, d.c.accent)
    d.line(286, 76, 3, d.c.accent)
    d.line(179, 144, 2, d.c.accent)
    d.arrow(220, 85, 156, 85, d.c.muted)
    d.arrow(220, 85, 284, 85, d.c.muted)
    d.arrow(220, 140, 220, 32, dashed=True)
    d.text(310, 112, _("{gap} cm or more", gap=tables.NARROWEST_GAP), bold=True, width=170)


def _cover(d: Sketch) -> None:
    cases = (25, 2, _("in cover"), d.c.bad), (250, 1, _("in the open"), d.c.good)
    for left, covered, verdict, ink in cases:
        d.line(left, 30, 4, d.c.bad)
        paint.use(d.painter, d.c.good, None)
        for bush in range(covered * 3):
            d.painter.drawEllipse(QPointF(left + 7 + bush * 13.5, 64), 9, 8)
        d.arrow(left + 82, 116, left + 82, 80, dashed=True)
        said = _("{covered} of 4: {verdict}", covered=covered, verdict=verdict)
        d.text(left + 82, 143, said, ink, True, 210)


def _depth(d: Sketch) -> None:
    for left, deep in ((30, 1), (290, 3)):
        for rank in range(deep):
            for file in range(3 if deep == 1 else 1):
                d.base(left + file * 41, 70 - rank * 20, d.c.bad, hollow=not rank)
            if rank:
                d.text(left + 58, 79 - rank * 20, rank, d.c.good, True)
        middle = left + (61 if deep == 1 else 20)
        d.arrow(middle, 126, middle, 94, dashed=True)
        d.text(middle, 148, ngettext("{n} base behind", "{n} bases behind", deep - 1), bold=True, width=200)


def _platoons(d: Sketch) -> None:
    for index, figures in enumerate((4, 4, 4, 3)):
        x, partial = 62 + index * 105, figures < tables.PLATOON
        d.base(x - 20, 14, d.c.accent, figures, partial)
        d.arrow(x, 38, x, 66, d.c.muted)
        d.die(x, 92, "d20", d.c.accent)
        d.text(x, 138, _("partial platoon") if partial else _("platoon"), width=100)


def _bands(d: Sketch) -> None:
    d.base(6, 28, d.c.accent)
    d.arrow(54, 37, 430, 37, d.c.muted, dashed=True)
    for index, name in enumerate(BANDS.values()):
        height = 64 - index * 14
        paint.box(d.painter, QRectF(8 + index * 85, 124 - height, 81, height), d.c.accent, radius=3)
        d.text(48 + index * 85, 142, name, width=100)
    d.text(330, 68, _("the chance falls with range"), d.c.muted, width=200)


def _order_of_sums(d: Sketch) -> None:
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


def _reply(d: Sketch) -> None:
    d.line(150, 14, 2, d.c.bad)
    d.base(232, 14, d.c.bad, hollow=True)
    d.text(358, 23, _("just lost"), d.c.bad, width=160)
    d.line(150, 138, 3, d.c.accent)
    d.arrow(180, 132, 180, 38, d.c.accent)
    d.arrow(244, 38, 244, 132, d.c.bad)
    d.text(90, 85, _("1. the phasing side fires"), d.c.accent, True, 160)
    d.text(340, 85, _("2. the other side replies"), d.c.bad, True, 160)


def _charge(d: Sketch) -> None:
    for rank in range(3):
        d.base(6, 46 + rank * 20, d.c.accent)
        d.base(394, 46 + rank * 20, d.c.bad)
    d.arrow(388, 75, 56, 75, d.c.bad, dashed=True)
    for index, name in enumerate(list(BANDS.values())[:4]):
        d.text(92 + index * 84, 118, name, width=90)
    d.text(125, 36, _("a low test roll"), d.c.good, True)
    d.text(315, 36, _("a high test roll"), d.c.bad, True)


def _parts(d: Sketch) -> None:
    d.dot(45, 70, 3.2, d.c.accent)
    d.base(120, 61, d.c.accent)
    d.line(225, 61, 5, d.c.accent)
    paint.use(d.painter, None, d.c.text, 2.5)
    paint.polyline(d.painter, 225, 60, 429, 60)
    d.text(327, 40, _("the front"), d.c.muted)
    for x, name in ((45, _("a figure")), (140, _("a base")), (327, _("a unit"))):
        d.text(x, 110, name, bold=True)


def _formations(d: Sketch) -> None:
    d.line(4, 61, 3, d.c.accent)
    d.arrow(65, 24, 65, 56, d.c.muted, dashed=True)
    for rank in range(3):
        d.base(178, 41 + rank * 20, d.c.accent)
    d.arrow(140, 70, 174, 70, d.c.bad)
    d.text(152, 52, _("flank"), d.c.bad)
    for turn in range(4):
        d.painter.save()
        d.painter.translate(288, 70)
        d.painter.rotate(turn * 90)
        d.base(-20, -39, d.c.accent)
        d.painter.restore()
    for figure in range(8):
        d.dot(345 + figure * 11, 62 + figure * 5 % 3 * 9, 3, d.c.accent)
    for x, name in ((65, _("line")), (198, _("column")), (288, _("square")), (381, _("skirmishers"))):
        d.text(x, 134, name, bold=True, width=118)


GALLERY = Gallery(
    (_parts, _formations, _arc, _gap, _cover, _depth, _platoons, _bands, _order_of_sums, _reply, _charge),
    {"14.1/order": "reply", "14.3/platoon": "platoons", "14.3/depth": "depth"},
    dict.fromkeys(LAYOUTS, Figure),
)
