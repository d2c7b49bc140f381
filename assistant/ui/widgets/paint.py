"""Small drawing helpers."""

from functools import cache
from math import cos, pi, sin, sqrt

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPaintDevice, QPainter, QPainterPath, QPen, QPolygonF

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


def bar(painter: QPainter, rect: QRect | QRectF, fill: str) -> None:
    """For `fillRect`, PySide would first set up every preset gradient."""
    use(painter, fill, None)
    painter.drawRect(rect)


def write(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    ink: str,
    size: Size | float = "body",
    bold: bool = False,
    flags: int = CENTRE,
) -> None:
    painter.setFont(font(size, bold))
    painter.setPen(colour(ink))
    painter.drawText(rect, flags, text)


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


def d20(painter: QPainter, centre: QPointF, radius: float, fill: str, edge: str, facets: str) -> None:
    outline, face = regular(centre, radius), regular(centre, radius * 0.8, 3)
    use(painter, fill, None)
    painter.drawPolygon(outline)
    lines = QPainterPath()
    for corner in range(3):
        for end in (face.at((corner + 1) % 3), *(outline.at((2 * corner + step) % 6) for step in (-1, 0, 1))):
            lines.moveTo(face.at(corner))
            lines.lineTo(end)
    painter.setOpacity(0.3)
    painter.strokePath(lines, pen(facets))
    painter.setOpacity(1)
    use(painter, None, edge, 1.4)
    painter.drawPolygon(outline)


@cache
def _icon(name: str, ink: str, pixels: int) -> QImage:
    drawing = (ASSETS / f"{name}.svg").read_text("utf-8")
    return QImage.fromData(drawing.replace("currentColor", ink).replace('"24"', f'"{pixels}"').encode())


def icon(painter: QPainter, name: str, centre: QPointF, side: int, ink: str = "") -> None:
    picture = _icon(name, ink or look.colours.text, round(side * painter.device().devicePixelRatioF()))
    corner = (centre - QPointF(side, side) / 2).toPoint()
    painter.drawImage(QRect(corner.x(), corner.y(), side, side), picture)
