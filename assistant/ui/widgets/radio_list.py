"""One of several whole sentences, each on a line or two of its own."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QSizePolicy, QWidget

from assistant.ui.look import look, metrics, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.labels import describe, literal
from assistant.ui.widgets.layouts import column, one_tab_stop
from assistant.ui.widgets.segments import keyboard_focus

T = TypeVar("T")


class Option(QRadioButton):
    def __init__(self, text: object) -> None:
        super().__init__(literal(text))
        self.label, self.detail = tr(text), ""
        describe(self, text)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def _text_rect(self) -> QRect:
        room = QRect(px(30), px(4), max(self.width() - px(36), px(60)), 10_000)
        room.setHeight(metrics("small").boundingRect(room, paint.WRAP, self.label).height())
        return room

    def sizeHint(self) -> QSize:
        return QSize(px(100), self._text_rect().height() + metrics("caption").height() + px(8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(self.sizeHint().height())

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        c, on, text = look.colours, self.isChecked(), self._text_rect()
        with paint.painter_on(self) as painter:
            fill = c.tint if on or self.underMouse() else c.well
            paint.box(painter, self.rect(), fill, c.accent if on else c.line, width=1 + keyboard_focus(self))
            centre = QPointF(px(15), self.height() / 2)
            paint.use(painter, c.card, c.accent if on else c.muted, 1.5)
            painter.drawEllipse(centre, px(7), px(7))
            if on:
                paint.use(painter, c.accent, None)
                painter.drawEllipse(centre, px(4), px(4))
            paint.write(painter, text, self.label, c.text, "small", flags=paint.WRAP)
            below = QRect(text.x(), text.bottom() + 1, text.width(), metrics("caption").height())
            paint.write(painter, below, self.detail, c.accent, "caption", True, paint.LEFT)


class Options(QWidget):
    def __init__(self, name: object, options: Mapping[T, object], pick: Callable[[T], object]) -> None:
        super().__init__()
        describe(self, name)
        self.buttons: dict[object, Option] = {value: Option(text) for value, text in options.items()}
        self._group, values = QButtonGroup(self), list(options)
        for index, option in enumerate(self.buttons.values()):
            self._group.addButton(option, index)
        self._group.idToggled.connect(
            lambda index, on: perform(partial(pick, values[index]), self) if on else None
        )
        self.setLayout(column(*self.buttons.values(), spacing="tight"))

    def present(self, value: T, details: Mapping[T, object]) -> None:
        self._group.blockSignals(True)
        self.buttons[value].setChecked(True)
        self._group.blockSignals(False)
        one_tab_stop(self.buttons.values(), self.buttons[value])
        for each, detail in details.items():
            option = self.buttons[each]
            option.detail = tr(detail)
            option.setAccessibleDescription(option.detail)
            option.update()
