"""One click a choice: segments, whole sentences and switches, each able to show what it would give."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QSizePolicy, QWidget

from assistant.ui.look import elided, gap, look, metrics, px, text_width, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.labels import as_tip, describe, literal
from assistant.ui.widgets.layouts import any_width, column

T = TypeVar("T")


class Preview(NamedTuple):
    """What an option is worth."""

    text: str = ""
    trend: int = 0  # 1 is better, -1 worse
    why: str = ""  # where the number alone would surprise

    @property
    def ink(self) -> str:
        return (look.colours.muted, look.colours.good, look.colours.bad)[self.trend]


def keyboard_focus(widget: QWidget) -> bool:
    return widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


class Segment(QRadioButton):
    tapped = Signal()  # by the mouse or a finger; the arrow keys send `clicked` too

    def __init__(self, text: object, tall: bool = False, tab: bool = False) -> None:
        super().__init__(literal(text))
        self.label = elided(text, px(270), "small")
        self._tall, self._tab = tall, tab
        self.preview, self.remembered = Preview(), False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        if self._tab:
            return QSize(text_width(self.label, "title", bold=True) + px(24), px(36))
        width = max(text_width(self.label, "small"), px(44) * self._tall)  # room for a preview
        return QSize(width + px(8), px(38 if self._tall else 30))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.tapped.emit()

    def _paint_tab(self, painter: QPainter) -> None:
        c, rect, on = look.colours, self.rect(), self.isChecked()
        paint.box(painter, rect, c.tint if self.underMouse() else None)
        paint.write(painter, rect, self.label, c.accent if on else c.text, "title", on)
        if on:
            paint.box(painter, rect.adjusted(px(8), rect.height() - px(4), -px(8), 0), c.accent, radius=2)

    def _paint_button(self, painter: QPainter) -> None:
        c, rect, on = look.colours, self.rect(), self.isChecked()
        fill = c.accent if on else c.tint if self.underMouse() else c.well
        paint.box(painter, rect, fill, None if on else c.line)
        ink = c.on_accent if on else c.text if self.isEnabled() else c.muted
        if on and self.remembered:
            spot = QPointF(rect.width() - px(6), rect.height() - px(7) if self._tall else px(5))
            paint.disc(painter, spot, px(3), c.on_accent)
        if self.preview.text:
            split = rect.height() * 11 // 20
            below = QRect(0, split - px(1), rect.width(), rect.height() - split)
            paint.write(painter, below, self.preview.text, ink if on else self.preview.ink, "caption")
            rect = QRect(0, px(2), rect.width(), split)
        paint.write(painter, rect, self.label, ink, "small")

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.painter_on(self) as painter:
            (self._paint_tab if self._tab else self._paint_button)(painter)
            if keyboard_focus(self):
                ring = look.colours.on_accent if self.isChecked() and not self._tab else look.colours.accent
                paint.box(painter, self.rect().adjusted(2, 2, -2, -2), None, ring, 4, 1.5)


class _OneOf(QWidget):
    """Tab lands on the picked one, and the arrows go on from there."""

    def __init__(self, name: object, segments: Mapping[T, Segment], pick: Callable[[T], object]) -> None:
        super().__init__()
        describe(self, name)
        self.segments: dict[object, Segment] = {}
        self._group, values = QButtonGroup(self), list(segments)
        self._stop: Segment | None = None
        for index, (value, segment) in enumerate(segments.items()):
            self.segments[value] = segment
            segment.setParent(self)
            self._group.addButton(segment, index)
        self._group.idToggled.connect(
            lambda index, on: perform(partial(pick, values[index]), self) if on else None
        )

    def _check(self, segment: Segment | None) -> None:
        checked = self._group.checkedButton()
        if segment is not checked and (flipped := segment or checked):
            self._group.blockSignals(True)
            self._group.setExclusive(segment is not None)
            flipped.setChecked(segment is not None)
            self._group.setExclusive(True)
            self._group.blockSignals(False)
        if (stop := segment or next(iter(self.segments.values()))) is not self._stop:
            self._stop = stop
            self.setFocusProxy(stop)
            for each in self.segments.values():
                each.setFocusPolicy(Qt.FocusPolicy.StrongFocus if each is stop else Qt.FocusPolicy.ClickFocus)


class Choice(_OneOf):
    """One of several. The segments wrap into even rows when they do not fit in one."""

    def __init__(
        self,
        name: object,
        options: Mapping[T, object],
        pick: Callable[[T], object],
        tall: bool = False,
        tab: bool = False,
        key: str = "",
    ) -> None:
        super().__init__(name, {value: Segment(text, tall, tab) for value, text in options.items()}, pick)
        self.setObjectName(key)
        for segment in self.segments.values():
            segment.setAccessibleName(f"{self.accessibleName()}: {segment.label}")
        self._widths = {segment: segment.sizeHint().width() for segment in self.segments.values()}
        self._row_height = segment.sizeHint().height()
        self.setFixedHeight(self._row_height)
        self._below = 0  # room that a subclass draws in

    def present(self, value: object, remembered: bool = False) -> None:
        self._check(segment := self.segments.get(value))
        if segment and segment.remembered != remembered:
            segment.remembered = remembered
            segment.update()

    def sizeHint(self) -> QSize:
        return QSize(sum(width + px(15) for width in self._widths.values()), self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._widths.values()), self.height())

    def explain(self, hints: Mapping[T, object]) -> None:
        """Gives each of these options its own hint."""
        for value, hint in hints.items():
            describe(segment := self.segments[value], segment.accessibleName(), hint)

    def rigid(self) -> "Choice":
        self.setFixedWidth(self.sizeHint().width())
        return self

    def _spare(self, line: list[Segment]) -> int:
        return self.width() - sum(self._widths[each] for each in line) - gap("hair") * (len(line) - 1)

    def _rows(self) -> list[list[Segment]]:
        segments = list(self._widths)
        for wanted in range(1, len(segments) + 1):
            each = ceil(len(segments) / wanted)
            rows = [segments[start : start + each] for start in range(0, len(segments), each)]
            if min(map(self._spare, rows)) >= 0:
                break
        return rows

    def resizeEvent(self, event: QResizeEvent) -> None:
        y, between = 0, gap("hair")
        for line in self._rows():
            x, even = 0.0, (self.width() - between * (len(line) - 1)) / len(line)
            widths = [self._widths[segment] for segment in line]
            for segment, natural in zip(line, widths, strict=True):
                width = even if max(widths) <= even else natural + self._spare(line) / len(line)
                segment.setGeometry(round(x), y, round(x + width) - round(x), self._row_height)
                x += width + between
            y += self._row_height + between
        self.setFixedHeight(y - between + self._below)


class _Sentence(Segment):
    def __init__(self, text: object) -> None:
        super().__init__(text)
        self.label = tr(text)
        describe(any_width(self), text)

    def _text_rect(self) -> QRect:
        room = QRect(px(30), px(4), max(self.width() - px(36), px(60)), 10_000)
        room.setHeight(metrics("small").boundingRect(room, paint.WRAP, self.label).height())
        return room

    def sizeHint(self) -> QSize:
        return QSize(px(100), self._text_rect().height() + metrics("caption").height() + px(8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        c, on, text = look.colours, self.isChecked(), self._text_rect()
        with paint.painter_on(self) as painter:
            fill = c.tint if on or self.underMouse() else c.well
            paint.box(painter, self.rect(), fill, c.accent if on else c.line, width=1 + keyboard_focus(self))
            centre = QPointF(px(15), self.height() / 2)
            paint.disc(painter, centre, px(7), c.card, c.accent if on else c.muted)
            paint.disc(painter, centre, px(4), c.accent if on else None)
            paint.write(painter, text, self.label, c.text, "small", flags=paint.WRAP)
            below = QRect(text.x(), text.bottom() + 1, text.width(), metrics("caption").height())
            paint.write(painter, below, self.accessibleDescription(), c.accent, "caption", True, paint.LEFT)


class Options(_OneOf):
    """One of several whole sentences, each on a line or two of its own, over a detail."""

    def __init__(self, name: object, options: Mapping[T, object], pick: Callable[[T], object]) -> None:
        super().__init__(name, {value: _Sentence(text) for value, text in options.items()}, pick)
        self.setLayout(column(*self.segments.values(), spacing="tight"))

    def present(self, value: T, details: Mapping[T, object]) -> None:
        self._check(self.segments[value])
        for each, detail in details.items():
            self.segments[each].setAccessibleDescription(tr(detail))
        self.update()


class Toggle(QCheckBox):
    def __init__(
        self, text: object, pick: Callable[[bool], object], room: int = 0, hint: object = None
    ) -> None:
        """`room` is kept free on the right for a preview."""
        super().__init__(literal(text))
        self.label, self._room = tr(text), px(room)
        self.preview, self.remembered = Preview(), False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        describe(self, text, hint)
        # Not `clicked`, which an assistive tool's toggle does not send.
        self.toggled.connect(lambda on: perform(partial(pick, on), self))

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.label) + px(32) + self._room, px(25))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(px(260), px(25)))  # a club's own label may be long

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def present(self, value: object, remembered: bool = False) -> None:
        if self.isChecked() != bool(value):
            self.blockSignals(True)
            self.setChecked(bool(value))
            self.blockSignals(False)
        if self.remembered != remembered:
            self.remembered = remembered
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, rect, on, side = look.colours, self.rect(), self.isChecked(), px(17)
        mark = QRect(px(3), (rect.height() - side) // 2, side, side)
        with paint.painter_on(self) as painter:
            if (focused := keyboard_focus(self)) or self.underMouse():
                paint.box(painter, rect, c.tint, c.accent if focused else None)
            paint.box(painter, mark, c.accent if on else c.card, None if on else c.muted, px(4))
            if on:
                paint.tick(painter, mark, c.on_accent)
            ink = c.text if self.isEnabled() else c.muted
            taken = min(text_width(self.preview.text, "caption") + px(7), self._room)
            text = elided(self.label, rect.width() - px(28) - taken)
            paint.write(painter, rect.adjusted(px(27), 0, 0, 0), text, ink, flags=paint.LEFT)
            self._paint_preview(painter, px(42) + text_width(text))
            if on and self.remembered:
                paint.disc(painter, QPointF(px(35) + text_width(text), rect.height() / 2), px(3), c.own)

    def _paint_preview(self, painter: QPainter, left: int) -> None:
        """With its reason before it, where that fits."""
        preview, room = self.preview, self.rect().adjusted(0, 0, -px(4), 0)
        paint.write(painter, room, preview.text, preview.ink, "caption", flags=paint.RIGHT)
        if preview.why:
            room.adjust(left, 0, -text_width(f"  {preview.text}", "caption"), 0)
            if text_width(preview.why, "caption") <= room.width():
                paint.write(painter, room, preview.why, look.colours.muted, "caption", flags=paint.RIGHT)


def show_preview(option: Segment | Toggle, preview: Preview) -> None:
    """Its reason, if it has one, comes before the option's own hint."""
    if preview.why != option.preview.why:
        said = " — ".join(filter(None, (preview.why, option.accessibleDescription())))
        option.setToolTip(as_tip(said))
        option.setStatusTip(said)
    if preview != option.preview:
        option.preview = preview
        option.update()
