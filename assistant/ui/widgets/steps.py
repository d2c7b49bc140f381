"""The working: a line for each step, with its running value and a citation that opens the rule."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QMetaMethod, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from assistant.core.messages import _
from assistant.core.steps import SOURCES, Note, Section, Source, Step, Tone
from assistant.reports.palette import MARKS, TONE_MARKS
from assistant.rulebook.articles import article
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe

_ANYWHERE = paint.WRAP & ~paint.WORDS | int(Qt.TextFlag.TextWrapAnywhere)
_FOLDING = (Source.RULING, Source.MISPRINT)


class StepLine(NamedTuple):
    step: Step | None  # None is a heading
    tone: Tone
    text: str
    citation: str
    notes: list[tuple[str, str]]  # text and ink
    top: int = 0
    height: int = 0


@lru_cache(maxsize=512)
def _measure(text: str, width: int, size: int, bold: bool, em: int) -> tuple[int, int]:
    """The height of a wrapped text, and the flags that keep it inside the width."""
    for flags in (paint.WRAP, _ANYWHERE):
        bounds = metrics(size, bold).boundingRect(QRect(0, 0, width, 10_000), flags, text)
        if bounds.width() <= width:
            break
    return bounds.height(), flags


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
        self._columns = (0, 0, 0)  # the widths of the change, the value and the citation
        self._full_citations = True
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

    def _line(self, step: Step, tone: Tone) -> StepLine:
        notes = list(dict.fromkeys(self._note(step, note) for note in step.notes))
        citation = ""
        if step.rule:
            found = article(step.rule, look.language, look.game)
            citation = found.citation if self._full_citations else found.number or found.cite
        return StepLine(step, tone, TONE_MARKS.get(tone, "") + tr(step.text), citation, notes)

    def _indent(self, line: StepLine) -> int:
        return px(16 if line.tone is Tone.ASIDE and line.step else 4)

    def _text_width(self, line: StepLine) -> int:
        change, value, citation = self._columns
        numbers = change + value if line.step and (line.step.change or line.step.shown) else 0
        return max(
            self.width() - self._indent(line) - (numbers + citation if line.citation else 0) - px(6), px(60)
        )

    def _blocks(self, line: StepLine) -> list[tuple[str, str, int, bool, int]]:
        """The line's texts from top to bottom: text, ink, size, bold and width."""
        c, width = look.colours, self._text_width(line)
        if not line.step:
            return [
                (
                    line.text,
                    c.muted if line.tone is Tone.ASIDE else c.text,
                    12 if line.tone is Tone.ASIDE else 14,
                    True,
                    width,
                )
            ]
        ink = {Tone.REFUSAL: c.bad, Tone.WARNING: c.warn}.get(line.tone, c.text)
        first = (line.text, ink, 14 if line.tone is Tone.WORKING else 13, False, width)
        wide = self.width() - px(22) if line.text else width
        return [*[first] * bool(line.text), *((text, ink, 11, False, wide) for text, ink in line.notes)]

    def _lay_out(self) -> None:
        self._full_citations = self.width() >= px(470)
        lines = []
        for section in self._sections:
            lines += [StepLine(None, section.tone, tr(section.title), "", [])] if section.title else []
            lines += [self._line(step, section.tone) for step in section.steps]
        steps = [line.step for line in lines if line.step]
        self._columns = (
            max(
                (metrics("body").horizontalAdvance(step.change) + px(8) for step in steps if step.change),
                default=0,
            ),
            max(
                (
                    metrics("body", True).horizontalAdvance(step.shown) + px(12)
                    for step in steps
                    if step.shown
                ),
                default=0,
            ),
            max((metrics("caption").horizontalAdvance(line.citation) + px(14) for line in lines), default=0),
        )
        self.lines, top = [], 0
        for line in lines:
            height = sum(
                _measure(text, width, size, bold, look.em)[0]
                for text, _ink, size, bold, width in self._blocks(line)
            )
            height += px(10 if self._ruled else 4) + (px(6) if top and not line.step else 0)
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
        return QRect(self.width() - self._columns[2], line.top, self._columns[2], min(line.height, px(28)))

    def _draw(self, painter: QPainter, line: StepLine, focused: bool) -> None:
        c, step = look.colours, line.step
        rect = QRect(0, line.top, self.width(), line.height)
        if (step and step is self._current) or focused:
            paint.box(painter, rect, c.tint, c.accent if focused else None)
        elif self._ruled and step and line.tone is not Tone.ASIDE and line.top:
            paint.bar(painter, QRect(0, line.top, self.width(), 1), c.line)
        y = top = line.top + px(5 if self._ruled else 2) + (px(6) if line.top and not step else 0)
        for text, ink, size, bold, width in self._blocks(line):
            height, flags = _measure(text, width, size, bold, look.em)
            paint.write(painter, QRect(self._indent(line), y, width, height), text, ink, size, bold, flags)
            y += height
        if not step:
            return
        _change, value, citation = self._columns
        cell = QRect(0, top, self.width() - citation - value, metrics().height())
        if step.change:
            ink = {True: c.good, False: c.bad, None: c.muted}[step.helps]
            paint.write(painter, cell, step.change, ink, flags=paint.RIGHT)
        if step.shown:
            ink = c.muted if line.tone is Tone.ASIDE else c.text
            paint.write(painter, cell.adjusted(0, 0, value, 0), step.shown, ink, bold=True, flags=paint.RIGHT)
        cell = QRect(self.width() - citation + px(11), top, citation, cell.height())
        paint.write(painter, cell, line.citation, c.accent, "caption", flags=paint.LEFT)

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
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if self._at(event)[1] else Qt.CursorShape.ArrowCursor
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        step, on_citation = self._at(event)
        if step and on_citation:
            self.cited.emit(step.rule)
        elif step and self._folds(step):
            self._flip(step)
        elif step and self.isSignalConnected(QMetaMethod.fromSignal(self.picked)):
            self.picked.emit(step)
        elif step and (used := self._terms(step)):
            from assistant.ui.rules.browser import Definition  # brings in the glossary

            Definition(self, used[0], self.cited.emit, also=used)

    def _terms(self, step: Step) -> list[str]:
        from assistant.rulebook.terms import uses

        return list(dict.fromkeys(use.term.key for use in uses(tr(step.text), look.game, look.language)))

    def _reveal(self, top: int, height: int) -> None:
        holder = self.parentWidget()
        if holder and isinstance(area := holder.parentWidget(), QScrollArea):
            self.resize(self.width(), max(self.minimumHeight(), holder.height()))
            area.ensureVisible(0, top + height, 0, 0)
            area.ensureVisible(0, top, 0, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self.lines and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._focus = min(
                max(self._focus + (1 if key == Qt.Key.Key_Down else -1), 0), len(self.lines) - 1
            )
            self._reveal(self.lines[self._focus].top, self.lines[self._focus].height)
            self.update()
        elif self.lines and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            step = self.lines[self._focus].step
            if step and key == Qt.Key.Key_Space and self._folds(step):
                self._flip(step)
            elif step and step.rule:
                self.cited.emit(step.rule)
        else:
            super().keyPressEvent(event)
