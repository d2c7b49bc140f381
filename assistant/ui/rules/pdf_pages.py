"""A page of the club's PDF, with a passage lit."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from assistant.core.messages import _
from assistant.reports import book_pages
from assistant.reports.palette import LIGHT
from assistant.rulebook.book.club_book import Passage
from assistant.rulebook.book.lines import Box
from assistant.ui.look import colour, px
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import keyed_button
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import describe, set_text
from assistant.ui.widgets.layouts import scrolled

_AROUND, _ABOVE, _NARROWEST = 10, 36, 240  # points
_NEW_COLUMN = 200  # points back up the page; a table's next cell starts less far up


def parts_of(passage: Passage) -> list[tuple[int, Box]]:
    """A part of a page for each column that it runs through, in the order of reading."""
    found = []
    for number, boxes in passage.boxes.items():
        column = boxes[:1]
        for box in boxes[1:]:
            if column[-1][1] - box[1] > _NEW_COLUMN and box[0] > max(each[2] for each in column):
                found.append((number, _around(column)))
                column = []
            column.append(box)
        found.append((number, _around(column)))
    return found


def _around(boxes: list[Box]) -> Box:
    """As much of the page as holds these lines, with a little of what stands round them."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    left, top = max(min(lefts) - _AROUND, 0), max(min(tops) - _ABOVE, 0)
    return left, top, max(max(rights) + _AROUND, left + _NARROWEST), max(bottoms) + _ABOVE


def drawn(
    passage: Passage, number: int, width: int, ratio: float, part: Box | None = None
) -> tuple[QImage, float]:
    """The picture, and its pixels to a point. Paper is white in either theme."""
    from assistant.storage.books import pdf  # slow to load

    assert passage.book.file
    picture = pdf.picture(passage.book.file, number, round(width * ratio), part)
    image = QImage(picture.pixels, picture.width, picture.height, picture.stride, QImage.Format.Format_RGB888)
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setPen(colour(LIGHT.line))
        painter.drawRect(image.rect().adjusted(0, 0, -1, -1))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Darken)
        painter.scale(picture.scale, picture.scale)
        if part:
            painter.translate(-part[0], -part[1])
        for left, top, right, bottom in passage.boxes.get(number, ()):
            paint.bar(painter, QRectF(left - 2, top - 1, right - left + 4, bottom - top + 2), LIGHT.marker)
    image.setDevicePixelRatio(ratio)
    return image, picture.scale / ratio


class PageDialog(Dialog):
    """The whole page, and its neighbours."""

    def __init__(self, parent: QWidget, passage: Passage, number: int) -> None:
        super().__init__(parent, book_pages.source(passage))
        self._passage, self.number, self.paper = passage, number, QLabel()
        self.paper.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.paper.setMinimumWidth(1)
        self._area = scrolled(self.paper)
        self._area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        describe(self._area, _("The book’s page"))
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._draw)
        back, on = partial(self._turn, -1), partial(self._turn, 1)
        self._back = keyed_button(self, _("‹ Previous page"), back, "Left", name="previous page")
        self._on = keyed_button(self, _("Next page ›"), on, "Right", name="next page")
        self.ask([(self._area, 1)], None, 960, 1100, (self._back, self._on))
        self._area.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._soon.start()

    def _turn(self, by: int) -> None:
        self.number = min(max(self.number + by, 1), self._passage.book.pages or 1)
        self._draw()

    def _draw(self) -> None:
        self._back.setEnabled(self.number > 1)
        self._on.setEnabled(self.number < (self._passage.book.pages or 1))
        set_text(self.heading, book_pages.source(self._passage, self.number))
        with self.notices.reporting():
            width = self._area.viewport().width()
            image, scale = drawn(self._passage, self.number, width, self.devicePixelRatioF())
            self.paper.setPixmap(QPixmap.fromImage(image))
            self.paper.resize(self.paper.sizeHint())
            first = next(iter(self._passage.boxes.get(self.number, ())), (0, 0))
            self._area.verticalScrollBar().setValue(round(first[1] * scale) - px(90))
