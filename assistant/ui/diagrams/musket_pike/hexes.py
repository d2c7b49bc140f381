"""Where the hexes round a unit lie on screen, and how a counter is drawn."""

from math import sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from assistant.games.musket_pike.terms import Hex
from assistant.ui.widgets import paint

WIDTH = sqrt(3)  # of a hex with a radius of 1


def offset(place: Hex, two_hex: bool) -> QPointF:
    """From the middle of the unit, which faces up, in hex radii."""
    side = {"left": -1, "centre": 0, "right": 1}[place.side]
    across = (1 if place.aspect == "flank" else 0.5) + two_hex / 2
    return QPointF(side * across * WIDTH, {"front": -1.5, "flank": 0, "rear": 1.5}[place.aspect])


def own_hexes(two_hex: bool) -> list[QPointF]:
    return [QPointF(-WIDTH / 2, 0), QPointF(WIDTH / 2, 0)] if two_hex else [QPointF()]


def counter(
    painter: QPainter, centre: QPointF, radius: float, hexes: int, fill: str, facing: int = -1
) -> QRectF:
    """A unit's counter, with a notch on the side that it faces: −1 up, 1 down, 0 unknown."""
    width, height = radius * (1.25 + WIDTH * (hexes - 1)), radius * 0.85
    rect = QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
    paint.box(painter, rect, fill, radius=radius / 8)
    for middle in own_hexes(hexes == 2) if facing else ():
        base = centre + middle * radius + QPointF(0, facing * (height / 2 - 1))
        wing, tip = QPointF(radius / 5, 0), QPointF(0, facing * radius / 4)
        painter.drawPolygon(QPolygonF([base - wing, base + wing, base + tip]))
    return rect
