"""What the dialogs of the table and of the forecast share: a working that cites."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from assistant.core.messages import Msg
from assistant.ui.page import BasePage
from assistant.ui.shot.answer import WorkingPane
from assistant.ui.widgets.dialog import Dialog


class AnswerDialog(Dialog):
    def __init__(self, page: BasePage, title: Msg) -> None:
        super().__init__(page, title)
        self.session, self.pane = page.session, WorkingPane(page.session)
        self.session.page_changed.connect(self.reject)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc closes an open article first, and Enter in a field closes nothing."""
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape and self.pane.reading:
            self.pane.cite(None)
        elif not (entered and isinstance(self.focusWidget(), QLineEdit)):
            super().keyPressEvent(event)
