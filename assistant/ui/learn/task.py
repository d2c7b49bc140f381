"""What a game shows in a lesson's task, and beside a question."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg
from assistant.core.steps import Section


class Task(QWidget):
    """Holds the Shot page's own forms, hidden, and lends out the controls that the task names."""

    controls: list[QWidget]
    picture: QWidget | None = None

    def hold(self, forms: Sequence[QWidget]) -> None:
        for each in forms:
            if each not in self.controls:
                each.setParent(self)
        self.hide()

    def solve(self, wanted: Any) -> None:
        raise NotImplementedError

    def met(self, wanted: Any) -> bool:
        raise NotImplementedError

    def refresh(self) -> tuple[list[Msg], bool, list[Section], Msg]:
        """Returns the headline, whether the shot is refused, the working and the story."""
        raise NotImplementedError


class Scene(QWidget):
    """A picture of a question's situation."""

    def pose(self, situation: Any, answered: bool) -> None:
        raise NotImplementedError

    def follow(self, situation: Any, shown: Sequence[Section]) -> None:
        """As far as this much of the working has come."""
        raise NotImplementedError
