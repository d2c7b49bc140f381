"""The answer, large enough to read from across the table. A long one takes more lines, never smaller type."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.core.messages import Msg, _, joined
from assistant.reports.palette import Size
from assistant.ui.look import elided, gap, look, metrics, text_width, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.callout import keep_clear
from assistant.ui.widgets.labels import describe

_ANSWER = _("The answer")
_NUMBER = re.compile(r"((?:[+−±] ?|\bd)?\d[\dd]*[+%]?)")  # 8, −3, d6, 2d6, 5+, 79%
_CLAUSES = re.compile(r"(?<=,) ")
_SPACE = re.compile(r"(?<!\d)(?<!\b\w) ")  # a number, or a word of one letter, stays with the next word
_ALWAYS_SHOWN = 4  # lines; any more need spare room


class Headline(QWidget):
    def __init__(self, least: int = 1, size: Size = "answer", name: Msg = _ANSWER) -> None:
        """It keeps room for `least` lines, so that what is below it seldom moves."""
        super().__init__()
        self.text, self._refused, self._least, self._name = "", False, least, name
        self.type_size, self._line = size, metrics(size).height()
        self.lines: list[str] = []
        self._parts: list[str] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        describe(self, name)
        keep_clear(self)

    def present(self, parts: Sequence[Msg], refused: bool = False, between: str = ",") -> None:
        text = tr(joined(parts, f"{between} "))
        if (text, refused) != (self.text, self._refused):
            self.text, self._refused = text, refused
            self._parts = [tr(part) + between for part in parts[:-1]] + [tr(part) for part in parts[-1:]]
            self.setAccessibleName(tr(joined([self._name, text], ": ")))
            self.setAccessibleDescription(text)
            self._wrap()

    def _runs(self, line: str) -> list[tuple[str, bool]]:
        """The words and the numbers in turn. The numbers are bold, and so is an answer that has none."""
        plain = not _NUMBER.search(self.text)
        return [(run, plain or bool(index % 2)) for index, run in enumerate(_NUMBER.split(line))]

    def _width(self, line: str) -> int:
        return sum(text_width(run, self.type_size, bold) for run, bold in self._runs(line))

    def _fits(self, line: str) -> bool:
        return self._width(line) <= self.width()

    def _pieces(self, part: str) -> list[str]:
        """Of a part that is too long for a line. The name before its colon is shortened."""
        name, colon, rest = part.partition(": ")
        spare = self.width() - self._width(colon + rest)
        room = spare if spare > self.width() // 3 else self.width() // 2
        pieces = [elided(name, room - gap("tight"), self.type_size, name=True) + ":"] if colon else []
        for clause in _CLAUSES.split(rest or name):
            words = (elided(word, self.width(), self.type_size) for word in _SPACE.split(clause))
            pieces += [clause] if self._fits(clause) else words
        return pieces

    def _wrap(self) -> None:
        """A line ends between two parts, unless one is too long by itself."""
        before, self.lines = len(self.lines), []
        for part in self._parts:
            whole = self._fits(part)
            for index, piece in enumerate([part] if whole else self._pieces(part)):
                if self.lines and (whole or index) and self._fits(longer := f"{self.lines[-1]} {piece}"):
                    self.lines[-1] = longer
                else:
                    self.lines.append(piece)
        if len(self.lines) != before:
            self.updateGeometry()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def sizeHint(self) -> QSize:
        return QSize(0, max(len(self.lines), self._least) * self._line)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(len(self.lines), _ALWAYS_SHOWN) * self._line)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, fit = look.colours, self.height() // self._line
        lines = self.lines if len(self.lines) <= fit else [*self.lines[: fit - 1], "…"]
        top = (self.height() - len(lines) * self._line) // 2
        with paint.painter_on(self) as painter:
            for number, line in enumerate(lines):
                rect = QRect(0, top + number * self._line, self.width(), self._line)
                for run, bold in self._runs(line):
                    ink = c.bad if self._refused else c.accent if bold else c.text
                    paint.write(painter, rect, run, ink, self.type_size, bold, paint.LEFT)
                    rect.translate(text_width(run, self.type_size, bold), 0)
