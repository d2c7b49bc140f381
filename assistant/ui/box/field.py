"""The box's line of text, with a mark under each stretch that was read, doubted or left unread."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QPen, QResizeEvent

from assistant.core.messages import _
from assistant.ui.look import colour, look, metrics, px, tr
from assistant.ui.parts import screens_of
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.line_edits import LineEdit

LONGEST = 500


class Mark(NamedTuple):
    span: tuple[int, int]
    ink: str
    line: Qt.PenStyle


class BoxField(LineEdit):
    entered = Signal()  # it has the keyboard
    typed = Signal(str, bool)  # the text, and whether it replaces all that was there
    stepped = Signal(int)  # by an arrow key
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__("", longest=LONGEST)
        self.setObjectName("query")
        self.marks: Sequence[Mark] = ()
        self._all_selected = False
        self.selectionChanged.connect(self._note_selection)  # which comes after the edit that ends it
        self.textEdited.connect(lambda text: self.typed.emit(text, self._all_selected))

    def _note_selection(self) -> None:
        self._all_selected = self.hasSelectedText() and self.selectedText() == self.text()

    def take_keyboard(self) -> None:
        self.setFocus()
        self.selectAll()

    def adopt_look(self) -> None:
        """It outlasts a change of game or language, since its own words can bring one about."""
        hint = _("A shot, a test or a question on the rules, in either language (F1 or Ctrl+Space)")
        describe(self, _("Describe a shot or find a rule"), hint)
        self.setMinimumWidth(px(150))
        self._teach()

    def _teach(self) -> None:
        """By the longest example that has room."""
        example = screens_of(look.game).sample_shot
        offers = (
            _("F1: “{shot}”, or a question", shot=example),
            _("F1: “{shot}”", shot=example),
            _("F1: shot or rule"),
        )
        room = self.width() - px(10) - 8
        fitting = (text for text in map(tr, offers) if metrics().horizontalAdvance(text) <= room)
        self.setPlaceholderText(next(fitting, "F1"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._teach()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def event(self, event: QEvent) -> bool:
        """Esc is the box's own, whatever the page does with it."""
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            if event.type() == QEvent.Type.KeyPress:
                self.escaped.emit()
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.marks:
            return
        text, width, y = self.text(), self.fontMetrics().horizontalAdvance, self.height() - px(4)
        start = self.cursorRect().center().x() + 1 - width(text, self.cursorPosition())  # it may be scrolled
        with paint.painter_on(self) as painter:
            painter.setClipRect(self.rect().adjusted(px(5), 0, -px(5), 0))
            for (first, last), ink, line in self.marks:
                painter.setPen(QPen(colour(ink), 2, line, Qt.PenCapStyle.FlatCap))
                painter.drawLine(start + width(text[:first]), y, start + width(text[:last]), y)
