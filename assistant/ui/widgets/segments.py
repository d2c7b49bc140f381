"""One click a choice: segmented buttons and switches, each able to show what picking it would give."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QSizePolicy, QWidget

from assistant.ui.look import gap, look, metrics, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.labels import as_tip, describe, literal
from assistant.ui.widgets.layouts import one_tab_stop

T = TypeVar("T")


class Preview(NamedTuple):
    """What an option is worth."""

    text: str = ""
    trend: int = 0  # 1 is better, -1 worse
    why: str = ""  # where the number alone would surprise

    @property
    def ink(self) -> str:
        return (look.colours.muted, look.colours.good, look.colours.bad)[self.trend]


def _memory_dot(painter: QPainter, x: float, y: float, ink: str) -> None:
    paint.use(painter, ink, None)
    painter.drawEllipse(QPointF(x, y), px(3), px(3))


def keyboard_focus(widget: QWidget) -> bool:
    return widget.hasFocus() and widget.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


class Segment(QRadioButton):
    tapped = Signal()  # by the mouse or a finger; the arrow keys send `clicked` too

    def __init__(
        self, text: object, parent: QWidget | None = None, tall: bool = False, tab: bool = False
    ) -> None:
        super().__init__(literal(text), parent)
        self.label = metrics("small").elidedText(tr(text), paint.ELIDE, px(270))
        self._tall, self._tab = tall, tab
        self.preview, self.remembered = Preview(), False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = metrics("title" if self._tab else "small", self._tab).horizontalAdvance(self.label)
        width = max(width, px(44) * self._tall)  # room for a preview
        return QSize(width + px(24 if self._tab else 8), px(38 if self._tall else 36 if self._tab else 30))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.tapped.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, rect, on = look.colours, self.rect(), self.isChecked()
        with paint.painter_on(self) as painter:
            if self._tab:
                paint.box(painter, rect, c.tint if self.underMouse() else None)
                paint.write(painter, rect, self.label, c.accent if on else c.text, "title", on)
                if on:
                    paint.box(
                        painter, rect.adjusted(px(8), rect.height() - px(4), -px(8), 0), c.accent, radius=2
                    )
            else:
                fill = c.accent if on else c.tint if self.underMouse() else c.well
                paint.box(painter, rect, fill, None if on else c.line)
                ink = c.on_accent if on else c.text if self.isEnabled() else c.muted
                if self.preview.text:
                    split = rect.height() * 11 // 20
                    paint.write(painter, QRect(0, px(2), rect.width(), split), self.label, ink, "small")
                    below = QRect(0, split - px(1), rect.width(), rect.height() - split)
                    paint.write(painter, below, self.preview.text, ink if on else self.preview.ink, "caption")
                else:
                    paint.write(painter, rect, self.label, ink, "small")
            if on and self.remembered:
                _memory_dot(
                    painter, rect.width() - px(6), rect.height() - px(7) if self._tall else px(5), c.on_accent
                )
            if keyboard_focus(self):
                ring = c.on_accent if on and not self._tab else c.accent
                paint.box(painter, rect.adjusted(2, 2, -2, -2), None, ring, 4, 1.5)


class Choice(QWidget):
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
        super().__init__()
        self.setObjectName(key)
        self.segments: dict[object, Segment] = {
            value: Segment(text, self, tall, tab) for value, text in options.items()
        }
        values, self._gap = list(options), gap("hair")
        self._group = QButtonGroup(self)
        self._stop: Segment | None = None
        describe(self, name)
        for index, segment in enumerate(self.segments.values()):
            self._group.addButton(segment, index)
            segment.setAccessibleName(f"{tr(name)}: {segment.label}")
        self._group.idToggled.connect(
            lambda index, on: perform(partial(pick, values[index]), self) if on else None
        )
        self._sizes = [segment.sizeHint() for segment in self.segments.values()]
        self._row_height = max(size.height() for size in self._sizes)
        self.setFixedHeight(self._row_height)
        self._below = 0  # room that a subclass draws in

    def present(self, value: object, remembered: bool = False) -> None:
        segment = self.segments.get(value)
        checked = self._group.checkedButton()
        if segment is not checked and (flipped := segment or checked):
            self._group.blockSignals(True)
            self._group.setExclusive(segment is not None)
            flipped.setChecked(segment is not None)
            self._group.setExclusive(True)
            self._group.blockSignals(False)
        if (stop := segment or next(iter(self.segments.values()))) is not self._stop:
            self._stop = stop
            one_tab_stop(self.segments.values(), stop)
        if segment and segment.remembered != remembered:
            segment.remembered = remembered
            segment.update()

    def sizeHint(self) -> QSize:
        return QSize(sum(size.width() + px(15) for size in self._sizes), self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(max(size.width() for size in self._sizes), self.height())

    def explain(self, hints: Mapping[T, object]) -> None:
        """Gives each of these options its own hint."""
        for value, hint in hints.items():
            describe(segment := self.segments[value], segment.accessibleName(), hint)

    def rigid(self) -> "Choice":
        self.setFixedWidth(self.sizeHint().width())
        return self

    def _rows(self) -> list[list[int]]:
        count = len(self._sizes)
        for wanted in range(1, count + 1):
            each = ceil(count / wanted)
            rows = [list(range(start, min(start + each, count))) for start in range(0, count, each)]
            if all(
                sum(self._sizes[i].width() + self._gap for i in line) - self._gap <= self.width()
                for line in rows
            ):
                break
        return rows

    def resizeEvent(self, event: QResizeEvent) -> None:
        rows, segments = self._rows(), list(self.segments.values())
        for number, line in enumerate(rows):
            widths = [float(self._sizes[index].width()) for index in line]
            room = self.width() - self._gap * (len(line) - 1)
            even = max(widths) * len(line) <= room
            x, spare = 0.0, (room - sum(widths)) / len(line)
            for index, natural in zip(line, widths, strict=True):
                width = room / len(line) if even else natural + spare
                y = number * (self._row_height + self._gap)
                segments[index].setGeometry(round(x), y, round(x + width) - round(x), self._row_height)
                x += width + self._gap
        self.setFixedHeight(len(rows) * (self._row_height + self._gap) - self._gap + self._below)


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
        return QSize(metrics().horizontalAdvance(self.label) + px(32) + self._room, px(25))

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
            taken = min(metrics("caption").horizontalAdvance(self.preview.text) + px(7), self._room)
            text = metrics().elidedText(self.label, paint.ELIDE, rect.width() - px(28) - taken)
            paint.write(painter, rect.adjusted(px(27), 0, 0, 0), text, ink, flags=paint.LEFT)
            self._paint_preview(painter, px(42) + metrics().horizontalAdvance(text))
            if on and self.remembered:
                _memory_dot(painter, px(35) + metrics().horizontalAdvance(text), rect.height() / 2, c.own)

    def _paint_preview(self, painter: QPainter, left: int) -> None:
        """With its reason before it, where that fits."""
        preview, room = self.preview, self.rect().adjusted(0, 0, -px(4), 0)
        paint.write(painter, room, preview.text, preview.ink, "caption", flags=paint.RIGHT)
        if preview.why:
            room.adjust(left, 0, -metrics("caption").horizontalAdvance(f"  {preview.text}"), 0)
            if metrics("caption").horizontalAdvance(preview.why) <= room.width():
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
