"""A cell of a row that opens a menu. It takes whatever width the row gives it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from assistant.reports.palette import Size
from assistant.ui.look import look, metrics, px
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import as_button, with_menu
from assistant.ui.widgets.labels import describe, literal

_ARROW = " → "


class CellButton(QPushButton):
    def __init__(self, name: str, fill: Callable[[QMenu], object], left: bool = False) -> None:
        super().__init__()
        self._parts: Sequence[str] = ()
        self._left, self._tone = left, ""
        as_button(self, None, name=name)
        describe(self, name)
        with_menu(self, fill)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(27))

    def present(self, parts: Sequence[str], said: object, tone: str = "") -> None:
        """Two parts are joined by an arrow, and each is shortened by itself."""
        self._parts, self._tone = parts, tone
        self.setText(literal(_ARROW.join(parts)))
        describe(self, said, said)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, wanted, rect = look.colours, self._tone == "wanted", self.rect().adjusted(px(4), 0, -px(2), 0)
        fits = metrics().horizontalAdvance(_ARROW.join(self._parts)) <= rect.width()
        size: Size = "body" if fits else "caption"
        room = rect.width() - metrics(size).horizontalAdvance(_ARROW) * (len(self._parts) - 1)
        text = _ARROW.join(paint.shortened(self._parts, metrics(size), room))
        with paint.painter_on(self) as painter:
            lit = self.isEnabled() and (self.hasFocus() or self.underMouse())
            fill = c.tint if lit or wanted else None if self._left or not self.isEnabled() else c.well
            paint.box(painter, self.rect(), fill, c.accent if self.hasFocus() or wanted else None)
            ink = c.accent if wanted else c.muted if self._tone else c.text
            flags = paint.LEFT if self._left else paint.CENTRE
            paint.write(painter, rect, text, ink, size, flags=flags)
