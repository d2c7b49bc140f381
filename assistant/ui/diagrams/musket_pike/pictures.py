"""Small diagrams for Musket & Pike's articles and lessons."""

from PySide6.QtCore import QPointF, QRectF

from assistant.core.messages import _, ngettext, signed
from assistant.games.musket_pike.firing import MOVING_FIRE
from assistant.games.musket_pike.layout import neighbours
from assistant.games.musket_pike.terms import ACTIONS, ASPECTS, Action
from assistant.ui.diagrams.musket_pike import hexes
from assistant.ui.diagrams.sketch import Gallery, Sketch
from assistant.ui.widgets import paint


def _hex(d: Sketch, centre: QPointF, radius: float, fill: str | None = None) -> None:
    paint.use(d.painter, fill, d.c.muted)
    d.painter.drawPolygon(paint.regular(centre, radius))


def _counter(
    d: Sketch, x: float, y: float, ink: str, name: object = "", size: int = 1, facing: int = -1
) -> None:
    hexes.counter(d.painter, QPointF(x, y), 28, size, ink, facing)
    d.text(x, y, name, d.c.card, True)


def _facing(d: Sketch) -> None:
    for x, two_hex in ((96, False), (316, True)):
        centre = QPointF(x, 85)
        for place in neighbours(two_hex):
            at = centre + hexes.offset(place, two_hex) * 32
            _hex(d, at, 32, {"front": d.c.tint, "flank": d.c.well}.get(place.aspect))
            d.text(at.x(), at.y(), ASPECTS[place.aspect], d.c.muted if place.aspect == "rear" else "")
        _counter(d, x, 85, d.c.accent, size=1 + two_hex)


def _counters(d: Sketch) -> None:
    for row, count in enumerate((7, 6, 7)):
        for place in range(count):
            _hex(d, QPointF(220 + (place - (count - 1) / 2) * hexes.WIDTH * 30, 32 + row * 45), 30)
    for place in range(3):
        _counter(d, 220 + (place - 2) * hexes.WIDTH * 30, 122, d.c.accent)
    _counter(d, 220 + 2 * hexes.WIDTH * 30, 32, d.c.bad, facing=1)
    d.text(168, 161, _("a wing of three units"), d.c.accent, True, 260)


def _fire_types(d: Sketch) -> None:
    for index, action in enumerate((Action.ADVANCING, Action.SKIRMISHING, Action.RETREATING)):
        x, step = 74 + index * 146, index - 1
        _counter(d, x, 16, d.c.bad, facing=1)
        _counter(d, x, 100, d.c.accent)
        for side, ink, penalised in ((-1, d.c.accent, step != 0), (1, d.c.bad, step > 0)):
            d.arrow(x + side * 8, 58 - side * 20, x + side * 8, 58 + side * 20, ink)
            d.text(x + side * 28, 58, signed(MOVING_FIRE * penalised), ink, True)
        if step:
            d.arrow(x - 36, 100 - step * 14, x - 36, 100 + step * 16, d.c.muted, dashed=True)
        d.text(x, 143, ACTIONS[action], width=140)


def _two_shots(d: Sketch) -> None:
    _counter(d, 120, 30, d.c.bad, "X", facing=1)
    _counter(d, 120, 136, d.c.accent, size=2)
    d.arrow(96, 114, 112, 54, d.c.accent)
    d.arrow(144, 114, 128, 54, d.c.accent)
    d.text(310, 56, _("the hits of both shots add up"), bold=True, width=230)
    d.text(310, 112, _("one morale check at most"), bold=True, width=230)


def _pistols(d: Sketch) -> None:
    for index, loaded in enumerate((2, 1, 0)):
        x = 74 + index * 146
        _counter(d, x, 50, d.c.accent)
        for pistol in range(2):
            d.dot(x - 10 + pistol * 20, 86, 6, d.c.text if pistol < loaded else None, d.c.text)
        said = ngettext("{n} pistol", "{n} pistols", loaded) if loaded else _("must reload")
        d.text(x, 124, said, width=140)
        if index:
            d.arrow(x - 116, 50, x - 30, 50, d.c.muted)


def _stack(d: Sketch) -> None:
    for x, action, foot_on_top in ((112, Action.ADVANCING, False), (328, Action.RETREATING, True)):
        for place, on_top in ((x - 58, foot_on_top), (x + 58, not foot_on_top)):
            for level in (0, 1):
                name, ink = (_("infantry"), d.c.accent) if on_top == bool(level) else (_("guns"), d.c.muted)
                paint.box(d.painter, QRectF(place - 36, 70 - level * 30, 72, 27), ink, radius=4)
                d.text(place, 83 - level * 30, name, d.c.card)
        d.arrow(x - 17, 68, x + 17, 68)
        d.text(x, 128, ACTIONS[action], bold=True, width=200)


GALLERY = Gallery(
    (_counters, _facing, _fire_types, _two_shots, _pistols, _stack),
    {
        "10.1.3": "facing",
        "10.1.4": "two_shots",
        "pistols": "pistols",
        "10.3.1": "fire_types",
        "10.3.5": "stack",
    },
)
