"""The answer, large enough to read from across the table. A long one takes more lines, never smaller type."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.core.messages import Msg, _, joined
from assistant.ui.look import look, metrics, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.callout import keep_clear
from assistant.ui.widgets.labels import describe

_NUMBER = re.compile(r"([+−±]?\d[\dd]*\+?)")  # 8, −3, 2d6, 5+
_ALWAYS_SHOWN = 4  # lines; any more need spare room


def _runs(line: str) -> list[tuple[str, bool]]:
    """The words and the numbers in turn. The numbers are bold."""
    return [(run, bool(index % 2)) for index, run in enumerate(_NUMBER.split(line))]


def _width(line: str) -> int:
    return sum(metrics("answer", bold).horizontalAdvance(run) for run, bold in _runs(line))


def _words(part: str, width: int) -> list[str]:
    """Of a part that is too long for a line. The name before its colon is shortened."""
    name, colon, rest = part.rpartition(": ")
    name = metrics("answer").elidedText(name, paint.ELIDE_NAME, width // 2) + colon.strip()
    return [metrics("answer").elidedText(word, paint.ELIDE, width) for word in (name, *rest.split()) if word]


def wrapped(parts: Sequence[str], width: int) -> list[str]:
    """A line ends between two parts, unless one is too long by itself."""
    lines: list[str] = []
    for part in parts:
        whole = _width(part) <= width
        for index, piece in enumerate([part] if whole else _words(part, width)):
            if lines and (whole or index) and _width(longer := f"{lines[-1]} {piece}") <= width:
                lines[-1] = longer
            else:
                lines.append(piece)
    return lines


class Headline(QWidget):
    def __init__(self, least: int = 1) -> None:
        """It keeps room for `least` lines, so that what is below it seldom moves."""
        super().__init__()
        self.text, self._refused, self._least = "", False, least
        self.lines: list[str] = []
        self._parts: list[str] = []
        self._line = metrics("answer").height()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        describe(self, _("The answer"))
        keep_clear(self)

    def present(self, parts: Sequence[Msg], refused: bool, between: str = ",") -> None:
        text = tr(joined(parts, f"{between} "))
        if (text, refused) != (self.text, self._refused):
            self.text, self._refused = text, refused
            self._parts = [tr(part) + between for part in parts[:-1]] + [tr(part) for part in parts[-1:]]
            self.setAccessibleName(tr(joined([_("The answer"), text], ": ")))
            self.setAccessibleDescription(text)
            self._wrap()

    def _wrap(self) -> None:
        before, self.lines = len(self.lines), wrapped(self._parts, self.width())
        if len(self.lines) != before:
            self.updateGeometry()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def sizeHint(self) -> QSize:
        return QSize(0, max(len(self.lines), self._least) * self._line)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(len(self.lines), _ALWAYS_SHOWN) * self._line)

    def _draw(self, painter: QPainter, line: str, top: int) -> None:
        c, rect = look.colours, QRect(0, top, self.width(), self._line)
        for run, bold in _runs(line):
            ink = c.bad if self._refused else c.accent if bold else c.text
            paint.write(painter, rect, run, ink, "answer", bold, paint.LEFT)
            rect.translate(metrics("answer", bold).horizontalAdvance(run), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        fit = self.height() // self._line
        lines = self.lines if len(self.lines) <= fit else [*self.lines[: fit - 1], "…"]
        top = (self.height() - len(lines) * self._line) // 2
        with paint.painter_on(self) as painter:
            for number, line in enumerate(lines):
                self._draw(painter, line, top + number * self._line)
