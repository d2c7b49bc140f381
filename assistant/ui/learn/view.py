"""What the Learn page's views share."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.ui import printing
from assistant.ui.learn.state import Learners, LearnState, Place
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button


class LearnContext(NamedTuple):
    session: Session
    state: LearnState
    learners: Learners
    cite: Callable[[str], object]
    go_on: Callable[[], object]  # to whatever comes after the open item
    changed: Callable[[], object]


class View(QWidget):
    def __init__(self, context: LearnContext) -> None:
        super().__init__()
        self.context, self.session = context, context.session

    @property
    def item(self) -> str:
        return self.context.state.open[self.session.game]

    @property
    def place(self) -> Place:
        return self.context.state.place(self.session)

    def paper(self, compose: printing.Compose, name: Callable[[], object]) -> list[QWidget]:
        """The buttons that print it."""
        notices = self.session.notices

        def send(to_pdf: bool) -> None:
            with notices.reporting():
                if to_pdf:
                    printing.to_pdf(self, notices, f"{self.session.game}-{name()}", compose)
                else:
                    printing.to_printer(self, compose)

        return [
            button(_("PDF…"), lambda: send(True), name="pdf"),
            button(_("Print…"), lambda: send(False), name="print"),
        ]

    def refresh(self) -> None:
        raise NotImplementedError
