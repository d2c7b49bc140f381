"""What the small diagrams of articles and lessons are drawn with, in the current colours and language."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtWidgets import QWidget

from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.reports.palette import SIZES
from assistant.ui.look import colour, font, look
from assistant.ui.widgets import paint

WIDTH, HEIGHT = 440, 170


class Sketch:
    def __init__(self, painter: QPainter, language: str) -> None:
        self.painter, self.language, self.c = painter, language, look.colours

    def text(
        self, x: float, y: float, what: object, ink: str = "", bold: bool = False, width: float = 150
    ) -> None:
        face = QFont(font(bold=bold))
        face.setPixelSize(SIZES["small"])
        self.painter.setFont(face)
        self.painter.setPen(colour(ink or self.c.text))
        room = QRectF(x - width / 2, y - 24, width, 48)
        self.painter.drawText(room, paint.CENTRE | paint.WORDS, say(what, self.language))

    def dot(self, x: float, y: float, radius: float, fill: str | None, edge: str | None = None) -> None:
        paint.disc(self.painter, QPointF(x, y), radius, fill, edge)

    def base(self, x: float, y: float, ink: str, figures: int = 4, hollow: bool = False) -> None:
        paint.box(self.painter, QRectF(x, y, 40, 18), None if hollow else ink, ink, 3)
        for figure in range(figures):
            self.dot(x + 8 + figure * 8, y + 9, 2.6, ink if hollow else self.c.card)

    def line(self, x: float, y: float, bases: int, ink: str) -> None:
        for index in range(bases):
            self.base(x + index * 41, y, ink)

    def arrow(
        self, x: float, y: float, to_x: float, to_y: float, ink: str = "", dashed: bool = False
    ) -> None:
        paint.arrow(self.painter, QPointF(x, y), QPointF(to_x, to_y), ink or self.c.text, dashed)

    def die(self, x: float, y: float, face: object, ink: str) -> None:
        paint.die(self.painter, QPointF(x, y), 20, 20, ink, ink, self.c.card)
        self.text(x, y + 1, face, self.c.card, True)


class Gallery(NamedTuple):
    """A game's pictures, each named after the function that draws it, and the articles that show them."""

    drawings: tuple[Callable[[Sketch], None], ...]
    of_article: Mapping[str, str]
    # For an article, what makes a widget to stand in its picture's place: from its rule and its language.
    live: Mapping[str, Callable[[str, str, Profile], QWidget]] = {}

    def picture_of(self, rule: str) -> str:
        """A live one goes by its rule."""
        return rule if rule in self.live else self.of_article.get(rule, "")

    def named(self, name: str) -> Callable[[Sketch], None]:
        return next(draw for draw in self.drawings if draw.__name__ == f"_{name}")


def render(draw: Callable[[Sketch], None], language: str, width: int, pixel_ratio: float) -> QImage:
    scale = width / WIDTH * pixel_ratio
    image = QImage(round(WIDTH * scale), round(HEIGHT * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with paint.painter_on(image) as painter:
        painter.scale(scale, scale)
        draw(Sketch(painter, language))
    image.setDevicePixelRatio(pixel_ratio)
    return image
