"""The box as the window holds it. Until it first gets the keyboard, it is only a line of text."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QLayout

from assistant.ui.box.field import BoxField
from assistant.ui.page import BasePage
from assistant.ui.state.session import Session
from assistant.ui.widgets.layouts import column

if TYPE_CHECKING:
    from assistant.ui.box.saying import Saying
    from assistant.ui.box.strip import Strip


class Box(QObject):
    def __init__(self, window: QObject, session: Session, page: Callable[[], BasePage]) -> None:
        super().__init__(window)
        self._session, self._page = session, page
        self._saying: Saying | None = None
        self._strip: Strip | None = None
        self.field = BoxField()
        self.field.entered.connect(lambda: QTimer.singleShot(0, self, lambda: self.saying))
        self.field.typed.connect(lambda text, afresh: self.saying.type(text, afresh))
        self.field.returnPressed.connect(self._enter)
        self.field.stepped.connect(self._step)
        self.field.escaped.connect(self._escape)

    @property
    def saying(self) -> "Saying":
        if not self._saying:
            from assistant.ui.box.saying import Saying  # brings in the vocabulary and the search

            self._saying = Saying(self, self._session, self._page)
            self._add_strip(self._saying)
        return self._saying

    @property
    def acting(self) -> bool:
        """Whether the words are changing the page, which then leaves the keyboard where it is."""
        return bool(self._saying and self._saying.acting)

    def _add_strip(self, saying: "Saying") -> None:
        from assistant.ui.box.strip import Strip

        self._strip = Strip(self.field, saying)
        self._strip.hide()
        self._below.addWidget(self._strip)

    def below(self) -> QLayout:
        """The room under the header, made afresh with the rest of the window."""
        self._below = column(spacing="none")
        return self._below

    def rebuilt(self) -> None:
        self.field.adopt_look()
        if self._saying:
            if self._strip:
                self._saying.changed.disconnect(self._strip.refresh)
            self._add_strip(self._saying)
            self._saying.follow_game()
            self._saying.changed.emit()

    def withdraw(self) -> None:
        if self._saying:
            self._saying.withdraw()

    def _enter(self) -> None:
        self.saying.enter()
        if self._strip:
            self._strip.pass_keyboard()

    def _step(self, by: int) -> None:
        if not self.saying.step(by) and by > 0 and self._strip:
            self._strip.take_keyboard()

    def _escape(self) -> None:
        if self.field.text():
            self.saying.type("")
        else:
            self._page().setFocus()
