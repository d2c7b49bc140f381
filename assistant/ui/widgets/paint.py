"""Small drawing helpers."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, sqrt

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QImage, QPaintDevice, QPainter, QPen, QPolygonF

from assistant.reports.palette import Size
from assistant.ui.look import ASSETS, colour, font, look

_ALIGN = Qt.AlignmentFlag
CENTRE = int(_ALIGN.AlignCenter)
LEFT = int(_ALIGN.AlignLeft | _ALIGN.AlignVCenter)
RIGHT = int(_ALIGN.AlignRight | _ALIGN.AlignVCenter)
WORDS = int(Qt.TextFlag.TextWordWrap)
WRAP = int(_ALIGN.AlignLeft | _ALIGN.AlignTop) | WORDS
ELIDE = Qt.TextElideMode.ElideRight
ELIDE_NAME = Qt.TextElideMode.ElideMiddle  # units' names often differ only at the end
_DICE = {4: (3, 0), 8: (4, 0), 10: (6, 4), 12: (10, 5), 20: (6, 3)}  # corners of outline and face
_D10 = (
    ((0, -1), (1, -0.15), (1, 0.25), (0, 1), (-1, 0.25), (-1, -0.15)),
    ((0, -1), (0.62, 0.3), (0, 0.68), (-0.62, 0.3)),
)


def painter_on(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


@cache
def pen(ink: str, width: float = 1, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(colour(ink), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def use(
    painter: QPainter, fill: str | None, edge: str | None, width: float = 1, dashed: bool = False
) -> None:
    painter.setPen(pen(edge, width, dashed) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(colour(fill) if fill else Qt.BrushStyle.NoBrush)


def box(
    painter: QPainter,
    rect: QRect | QRectF,
    fill: str | None,
    edge: str | None = None,
    radius: float = 6,
    width: float = 1,
) -> None:
    use(painter, fill, edge, width)
    inset = width / 2
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def disc(
    painter: QPainter, centre: QPointF, radius: float, fill: str | None, edge: str | None = None
) -> None:
    use(painter, fill, edge, 1.5)
    painter.drawEllipse(centre, radius, radius)


def bar(painter: QPainter, rect: QRect | QRectF, fill: str) -> None:
    """For `fillRect`, PySide would first set up every preset gradient."""
    use(painter, fill, None)
    painter.drawRect(rect)


def write(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    ink: str,
    size: Size = "body",
    bold: bool = False,
    flags: int = CENTRE,
) -> None:
    painter.setFont(font(size, bold))
    painter.setPen(colour(ink))
    painter.drawText(rect, flags, text)


def shortened(names: Sequence[str], text: QFontMetrics, room: int) -> list[str]:
    """Names that share a width evenly. A short one leaves its spare room to the others."""
    fitted: dict[str, str] = {}
    for done, name in enumerate(sorted(names, key=text.horizontalAdvance)):
        fitted[name] = text.elidedText(name, ELIDE_NAME, room // (len(names) - done))
        room -= text.horizontalAdvance(fitted[name])
    return [fitted[name] for name in names]


def polyline(painter: QPainter, *numbers: float) -> None:
    painter.drawPolyline([QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)])


def arrow(painter: QPainter, start: QPointF, end: QPointF, ink: str, dashed: bool = False) -> None:
    along = (end - start) / sqrt(QPointF.dotProduct(end - start, end - start))
    across = QPointF(-along.y(), along.x())
    use(painter, None, ink, 2, dashed)
    painter.drawLine(start, end - along * 6)
    use(painter, ink, None)
    painter.drawPolygon(QPolygonF([end, end - along * 9 + across * 4.5, end - along * 9 - across * 4.5]))


def regular(centre: QPointF, radius: float, corners: int = 6) -> QPolygonF:
    """A regular polygon with a corner at the top."""
    turns = (2 * pi * corner / corners for corner in range(corners))
    return QPolygonF([centre + QPointF(radius * sin(turn), -radius * cos(turn)) for turn in turns])


def tick(painter: QPainter, square: QRect | QRectF, ink: str) -> None:
    use(painter, None, ink, square.width() / 8)
    corner, points = QRectF(square).topLeft(), ((0.26, 0.53), (0.44, 0.7), (0.74, 0.32))
    painter.drawPolyline([corner + QPointF(*point) * square.width() for point in points])


def die(
    painter: QPainter, centre: QPointF, radius: float, sides: int, fill: str, edge: str, facets: str
) -> None:
    """Seen from above. One with no usual shape is a disc."""
    corners, face = _DICE.get(sides, (0, 0))
    use(painter, fill, edge, 1.4)
    if not corners:
        half = radius * (0.87 if sides == 6 else 0.95)
        rounding = half / 3 if sides == 6 else half
        painter.drawRoundedRect(
            QRectF(centre.x() - half, centre.y() - half, 2 * half, 2 * half), rounding, rounding
        )
        return
    outline, upper = regular(centre, radius, corners), regular(centre, radius * 0.85, face)
    if sides == 10:  # two cones of kites
        outline, upper = (QPolygonF([centre + QPointF(*at) * radius for at in each]) for each in _D10)
    painter.drawPolygon(outline)
    painter.setOpacity(0.3)
    use(painter, None, facets)
    painter.drawPolygon(upper)
    painter.setOpacity(1)


@cache
def _icon(name: str, ink: str, pixels: int) -> QImage:
    drawing = (ASSETS / f"{name}.svg").read_text("utf-8")
    return QImage.fromData(drawing.replace("currentColor", ink).replace('"24"', f'"{pixels}"').encode())


def icon(painter: QPainter, name: str, centre: QPointF, side: int, ink: str = "") -> None:
    picture = _icon(name, ink or look.colours.text, round(side * painter.device().devicePixelRatioF()))
    corner = (centre - QPointF(side, side) / 2).toPoint()
    painter.drawImage(QRect(corner.x(), corner.y(), side, side), picture)
