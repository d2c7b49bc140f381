"""The reports' strength chart in the window, drawn afresh only when it or its size changes."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg
from assistant.reports.strength_chart import Chart, Line
from assistant.ui.look import font, html


class StrengthChart(QWidget):
    def __init__(self, title: Msg | None = None) -> None:
        """A title takes the legend's place."""
        super().__init__()
        self._title = title
        self.lines: Sequence[Line] = ()
        self._also: Sequence[int] = ()
        self._picture: QPixmap | None = None

    def plot(self, lines: Sequence[Line], also: Sequence[int] = ()) -> None:
        """The axis also spans `also`."""
        if (lines, also) != (self.lines, self._also):
            self.lines, self._also, self._picture = lines, also, None
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture = None

    def _drawn(self) -> QPixmap:
        text, picture = font("caption"), QPixmap(self.size() * self.devicePixelRatio())
        chart = Chart(self.lines, html(), self.width(), self.height(), text.pixelSize(), self._also)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            QSvgRenderer(chart.svg(self._title, family=text.family()).encode()).render(painter)
        picture.setDevicePixelRatio(self.devicePixelRatio())
        return picture

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lines:
            self._picture = self._picture or self._drawn()
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, self._picture)
