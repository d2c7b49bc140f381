"""The working: a line for each step, with its bar of a waterfall, its value and a citation to open."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QMetaMethod, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from assistant.core.messages import _
from assistant.core.steps import SOURCES, Note, Section, Source, Step, Tone
from assistant.reports.palette import MARKS, TONE_MARKS, Size
from assistant.rulebook.articles import article, number_of
from assistant.ui.look import gap, look, metrics, px, text_width, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.line_edits import arrow_step

_ANYWHERE = paint.WRAP & ~paint.WORDS | int(Qt.TextFlag.TextWrapAnywhere)
_ROOMY = 700  # the width from which a citation has its title too
_FOLDING = (Source.RULING, Source.MISPRINT)


class StepLine(NamedTuple):
    step: Step | None  # None is a heading
    tone: Tone
    text: str
    citation: str
    notes: list[tuple[str, str]]  # text and ink
    span: tuple[Fraction, Fraction] | None = None  # of its bar
    top: int = 0
    height: int = 0


@lru_cache(maxsize=512)
def _measure(text: str, width: int, size: Size, bold: bool, em: int) -> tuple[int, int]:
    """The height of a wrapped text, and the flags that keep it inside the width."""
    for flags in (paint.WRAP, _ANYWHERE):
        bounds = metrics(size, bold).boundingRect(QRect(0, 0, width, 10_000), flags, text)
        if bounds.width() <= width:
            break
    return bounds.height(), flags


def _widest(texts: Iterable[str], size: Size, bold: bool = False) -> int:
    return max((text_width(text, size, bold) + gap("wide") for text in texts if text), default=0)


class StepsView(QWidget):
    cited = Signal(str)
    picked = Signal(object)  # the step that was clicked

    def __init__(self, name: object = None, ruled: bool = True, folded: bool = False) -> None:
        """If `folded`, notes on rulings and misprints show only their marks until they are opened."""
        super().__init__()
        self.lines: list[StepLine] = []
        self._sections: Sequence[Section] = ()
        self._current: Step | None = None
        self._ruled, self._focus = ruled, 0
        self._folded, self._unfolded = folded, set[str]()
        self._columns = (0, 0, 0, 0)  # the widths of the bar, the change, the value and the citation
        self._levels = (0.0, 1.0)  # the lowest and the highest of the waterfall
        describe(self, name or _("The working"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def present(self, sections: Sequence[Section], current: Step | None = None) -> None:
        if sections == self._sections and current == self._current:
            return
        self._sections, self._current = sections, current
        self._lay_out()
        if current and (line := next((line for line in self.lines if line.step is current), None)):
            self._reveal(line.top, px(150))

    def _folds(self, step: Step) -> bool:
        return self._folded and any(note.source in _FOLDING for note in step.notes)

    def _flip(self, step: Step) -> None:
        self._unfolded ^= {step.id}
        self._lay_out()

    def _note(self, step: Step, note: Note) -> tuple[str, str]:
        source = f"{MARKS[note.source]} {tr(SOURCES[note.source])}"
        if self._folded and note.source in _FOLDING and step.id not in self._unfolded:
            return f"{source} ▸", look.colours.muted
        return f"{source}: {tr(note.text)}", look.colours.of(note.source)

    def _line(self, step: Step, tone: Tone, span: tuple[Fraction, Fraction] | None) -> StepLine:
        notes = list(dict.fromkeys(self._note(step, note) for note in step.notes))
        citation, roomy = number_of(step.rule), self.width() >= px(_ROOMY)
        if step.rule and (roomy or not citation):
            citation = article(step.rule, look.language, look.game).citation
        return StepLine(step, tone, TONE_MARKS.get(tone, "") + tr(step.text), citation, notes, span)

    def _indent(self, line: StepLine) -> int:
        return gap("loose" if line.tone is Tone.ASIDE and line.step else "tight")

    def _blocks(self, line: StepLine) -> list[tuple[str, str, Size, bool, int]]:
        """The line's texts from top to bottom: text, ink, size, bold and width."""
        c, aside, step = look.colours, line.tone is Tone.ASIDE, line.step
        wide = self.width() - self._indent(line) - gap("normal")
        if not step:
            return [(line.text, c.muted if aside else c.text, "caption" if aside else "body", True, wide)]
        taken = self._columns[0 if line.span else 1 if step.change or step.shown else 3 :]
        width = max(wide - sum(taken), px(60))
        ink = {Tone.REFUSAL: c.bad, Tone.WARNING: c.warn}.get(line.tone, c.text)
        size: Size = "small" if aside else "body"
        return [
            *[(line.text, ink, size, False, width)] * bool(line.text),
            *((text, ink, "caption", False, wide if line.text else width) for text, ink in line.notes),
        ]

    def _padding(self, line: StepLine, top: int) -> tuple[int, int]:
        """Above its text, and below."""
        pad = gap("tight" if self._ruled and line.tone is not Tone.ASIDE else "hair")
        return pad + gap("tight") * bool(top and not line.step), pad

    def _lay_out(self) -> None:
        lines = []
        for section in self._sections:
            lines += [StepLine(None, section.tone, tr(section.title), "", [])] if section.title else []
            spans = zip(section.steps, section.waterfall(), strict=True)
            lines += [self._line(step, section.tone, span) for step, span in spans]
        steps = [line.step for line in lines if line.step]
        levels = [float(level) for line in lines for level in line.span or ()]
        self._levels = min([0, *levels]), max([0, *levels])
        self._columns = (
            self.width() // 6,
            _widest((step.change for step in steps), "body"),
            _widest((step.shown for step in steps), "body", True),
            _widest((line.citation for line in lines), "caption"),
        )
        self.lines, top = [], 0
        for line in lines:
            height = sum(self._padding(line, top)) + sum(
                _measure(text, width, size, bold, look.em)[0]
                for text, _ink, size, bold, width in self._blocks(line)
            )
            self.lines.append(line._replace(top=top, height=height))
            top += height
        self.setMinimumHeight(top)
        self._focus = min(self._focus, max(len(lines) - 1, 0))
        self.setAccessibleDescription(
            "\n".join(f"{line.text} {line.step.shown if line.step else ''}" for line in lines)
        )
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def citation_rect(self, line: StepLine) -> QRect:
        return QRect(self.width() - self._columns[3], line.top, self._columns[3], min(line.height, px(28)))

    def bar_rect(self, line: StepLine) -> QRect:
        (low, high), left = self._levels, self.width() - sum(self._columns)
        scale = self._columns[0] / (high - low or 1)
        start, end = sorted(left + round((level - low) * scale) for level in line.span or (0, 0))
        top = line.top + self._padding(line, line.top)[0] + gap("hair")
        return QRect(start, top, max(end - start, 2), metrics().height() - 2 * gap("hair"))

    def _draw(self, painter: QPainter, line: StepLine, focused: bool) -> None:
        c, step = look.colours, line.step
        rect = QRect(0, line.top, self.width(), line.height)
        if (step and step is self._current) or focused:
            paint.box(painter, rect, c.tint, c.accent if focused else None)
        elif self._ruled and step and line.tone is not Tone.ASIDE and line.top:
            paint.bar(painter, QRect(0, line.top, self.width(), 1), c.well)
        y = top = line.top + self._padding(line, line.top)[0]
        for text, ink, size, bold, width in self._blocks(line):
            height, flags = _measure(text, width, size, bold, look.em)
            paint.write(painter, QRect(self._indent(line), y, width, height), text, ink, size, bold, flags)
            y += height
        if not step:
            return
        value, citation = self._columns[2:]
        cell = QRect(0, top, self.width() - citation - value, metrics().height())
        ink = {True: c.good, False: c.bad, None: c.muted}[step.helps]
        if line.span:
            paint.box(painter, self.bar_rect(line), ink if step.change else c.accent, radius=2)
        if step.change:
            paint.write(painter, cell, step.change, ink, flags=paint.RIGHT)
        if step.shown:
            ink = c.muted if line.tone is Tone.ASIDE else c.text
            paint.write(painter, cell.adjusted(0, 0, value, 0), step.shown, ink, bold=True, flags=paint.RIGHT)
        cell.setRight(self.width() - 1)
        paint.write(painter, cell, line.citation, c.accent, "caption", flags=paint.RIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        top, bottom = event.rect().top(), event.rect().bottom()
        with paint.painter_on(self) as painter:
            for index, line in enumerate(self.lines):
                if line.top <= bottom and line.top + line.height >= top:
                    self._draw(painter, line, self.hasFocus() and index == self._focus)

    def _at(self, event: QMouseEvent) -> tuple[Step | None, bool]:
        point = event.position().toPoint()
        for line in self.lines:
            if line.top <= point.y() < line.top + line.height:
                return line.step, bool(line.citation) and self.citation_rect(line).contains(point)
        return None, False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = Qt.CursorShape
        self.setCursor(shape.PointingHandCursor if self._at(event)[1] else shape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        step, on_citation = self._at(event)
        if step and on_citation:
            self.cited.emit(step.rule)
        elif step and self._folds(step):
            self._flip(step)
        elif step and self.isSignalConnected(QMetaMethod.fromSignal(self.picked)):
            self.picked.emit(step)
        elif step:
            from assistant.ui.rules.browser import define  # brings in the glossary

            define(self, tr(step.text), self.cited.emit)

    def _reveal(self, top: int, height: int) -> None:
        holder = self.parentWidget()
        if holder and isinstance(area := holder.parentWidget(), QScrollArea):
            self.resize(self.width(), max(self.minimumHeight(), holder.height()))
            area.ensureVisible(0, top + height, 0, 0)
            area.ensureVisible(0, top, 0, 0)

    def _reveal_focus(self) -> None:
        for line in self.lines[self._focus :][:1]:
            self._reveal(line.top, line.height)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            QTimer.singleShot(0, self, self._reveal_focus)  # once its area has scrolled to the middle of it

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.lines and (by := arrow_step(event)):
            self._focus = min(max(self._focus + by, 0), len(self.lines) - 1)
            self._reveal_focus()
            self.update()
        elif self.lines and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            step = self.lines[self._focus].step
            if step and key == Qt.Key.Key_Space and self._folds(step):
                self._flip(step)
            elif step and step.rule:
                self.cited.emit(step.rule)
        else:
            super().keyPressEvent(event)
