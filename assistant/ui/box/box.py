"""The box's line of text, with a mark under each stretch that was read, doubted or left unread."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QLayout

from assistant.core.messages import _
from assistant.ui.look import colour, look, px, text_width, tr
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.state.session import Session
from assistant.ui.widgets import paint
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.line_edits import LineEdit, arrow_step

if TYPE_CHECKING:
    from assistant.ui.box.saying import Saying
    from assistant.ui.box.strip import Strip

LONGEST = 500


class Box(LineEdit):
    """It outlasts a change of game or language, since its own words can bring one about."""

    def __init__(self, session: Session, page: Callable[[], BasePage]) -> None:
        super().__init__("", longest=LONGEST, key="query")
        self._session, self._page, self._all_selected = session, page, False
        self._strip: Strip | None = None  # none until the box first gets the keyboard
        self.selectionChanged.connect(self._note_selection)  # which comes after the edit that ends it
        self.textEdited.connect(lambda text: self.saying.type(text, self._all_selected))
        self.returnPressed.connect(self._enter)

    def _new_strip(self, saying: "Saying | None" = None) -> "Strip":
        from assistant.ui.box.saying import Saying  # brings in the vocabulary and the search
        from assistant.ui.box.strip import Strip

        if not saying:
            saying = Saying(self, self._session, self._page)
            saying.changed.connect(self._refresh)
        self._strip = Strip(self, saying)
        self._below.addWidget(self._strip)
        return self._strip

    @property
    def strip(self) -> "Strip":
        return self._strip or self._new_strip()

    @property
    def saying(self) -> "Saying":
        return self.strip.saying

    @property
    def acting(self) -> bool:
        """Whether the words are changing the page, which then leaves the keyboard where it is."""
        return bool(self._strip and self.saying.acting)

    def rebuilt(self, below: QLayout) -> None:
        """`below` is the room under the window's new header."""
        hint = _("A shot, a test or a question on the rules, in either language (F1 or Ctrl+Space)")
        describe(self, _("Describe a shot or find a rule"), hint)
        self.setMinimumWidth(px(150))
        self._below = below
        self._teach()
        if self._strip:
            self._new_strip(self.saying).saying.follow_game()
            self._refresh()

    def _refresh(self) -> None:
        self.present(self.saying.text)
        self.update()
        self.strip.refresh()

    def withdraw(self) -> None:
        if self._strip:
            self.saying.withdraw()

    def _enter(self) -> None:
        self.saying.enter()
        self.strip.pass_keyboard()

    def _note_selection(self) -> None:
        self._all_selected = self.hasSelectedText() and self.selectedText() == self.text()

    def take_keyboard(self) -> None:
        self.setFocus()
        self.selectAll()

    def _teach(self) -> None:
        """By the longest example that has room."""
        example = screens_of(look.game).TRAITS.sample_shot
        offers = (
            _("F1: “{shot}”, or a question", shot=example),
            _("F1: “{shot}”", shot=example),
            _("F1: shot or rule"),
        )
        room = self.width() - px(10) - 8
        fitting = (text for text in map(tr, offers) if text_width(text) <= room)
        self.setPlaceholderText(next(fitting, "F1"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._teach()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, lambda: self.strip)

    def event(self, event: QEvent) -> bool:
        """Esc is the box's own, whatever the page does with it."""
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            if event.type() == QEvent.Type.KeyPress:
                self.saying.type("") if self.text() else self._page().setFocus()
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (by := arrow_step(event)):
            super().keyPressEvent(event)
        elif not self.saying.step(by) and by > 0:
            self.strip.take_keyboard()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not (marks := list(self._strip.marks() if self._strip else ())):
            return
        text, width, y = self.text(), self.fontMetrics().horizontalAdvance, self.height() - px(4)
        start = self.cursorRect().center().x() + 1 - width(text, self.cursorPosition())  # it may be scrolled
        with paint.painter_on(self) as painter:
            painter.setClipRect(self.rect().adjusted(px(5), 0, -px(5), 0))
            for (first, last), ink, line in marks:
                painter.setPen(QPen(colour(ink), 2, line, Qt.PenCapStyle.FlatCap))
                painter.drawLine(start + width(text[:first]), y, start + width(text[:last]), y)
