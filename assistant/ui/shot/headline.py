"""The answer, large enough to read from across the table."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg, _, joined
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.callout import keep_clear
from assistant.ui.widgets.labels import describe

_SMALLEST_UNBROKEN = 25  # a single line shrinks to this before it wraps


class Headline(QWidget):
    """Its height never changes, so nothing below it jumps; a long answer gets smaller letters."""

    def __init__(self, height: int = 82) -> None:
        super().__init__()
        self.text, self._lines, self._refused = "", "", False
        self.setFixedHeight(px(height))
        describe(self, _("The answer"))
        keep_clear(self)

    def present(self, parts: Sequence[Msg], refused: bool, between: str = ",") -> None:
        text = tr(joined(parts, f"{between} "))
        if (text, refused) != (self.text, self._refused):
            self.text, self._refused = text, refused
            self._lines = f"{between}\n".join(map(tr, parts)) if len(parts) <= 4 else text
            self.setAccessibleName(tr(joined([_("The answer"), text], ": ")))
            self.setAccessibleDescription(text)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        flags, room = paint.LEFT | paint.WORDS, QRect(0, 0, self.width(), 10_000)
        text = self._lines
        # Each size is a font to load, so those that are plainly too wide are not tried.
        widest = max(map(metrics("body", True).horizontalAdvance, text.split("\n")))
        for size in (34, 31, 28, 25, 22, 19, 16, 14, 12):
            if size > _SMALLEST_UNBROKEN and widest * size / 14 > self.width() * 1.03:
                continue
            lines = (
                metrics(size, True).boundingRect(room, paint.WRAP, text).height()
                / metrics(size, True).lineSpacing()
            )
            whole = round(lines) == text.count("\n") + 1 or ("\n" not in text and size < _SMALLEST_UNBROKEN)
            if whole and lines * metrics(size, True).lineSpacing() <= self.height():
                break
        else:
            text = metrics(size, True).elidedText(self.text, paint.ELIDE, self.width() * 4)
        with paint.painter_on(self) as painter:
            ink = look.colours.bad if self._refused else look.colours.accent
            paint.write(painter, self.rect(), text, ink, size, True, flags)
