"""What the Learn page's views share."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from assistant.reports import sheets
from assistant.reports.html import Html
from assistant.ui.learn.state import Place, Register, Study
from assistant.ui.look import look
from assistant.ui.state.session import Session


class Classroom(NamedTuple):
    session: Session
    study: Study
    register: Register
    cite: Callable[[str], object]
    go_on: Callable[[], object]  # to whatever comes after the open item
    changed: Callable[[], object]


class View(QWidget):
    def __init__(self, room: Classroom) -> None:
        super().__init__()
        self.room, self.session = room, room.session

    @property
    def item(self) -> str:
        return self.room.study.open[self.session.game]

    @property
    def place(self) -> Place:
        return self.room.study.place(self.session)

    def tables(self) -> str:
        """What a player would have on paper."""
        return sheets.crib(
            self.session.game, self.session.profile, Html(look.language, look.colours, narrow=True)
        )

    def refresh(self) -> None:
        raise NotImplementedError
