"""What a game shows in a lesson's task, and beside a question."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer
from assistant.core.steps import Section
from assistant.games import AnySituation

S = TypeVar("S", bound=AnySituation)


class Task(QWidget, Generic[S]):
    """Makes the few controls of the Shot page that the task names."""

    controls: list[QWidget]
    picture: QWidget | None = None
    roomy = False  # its control is a picture, which takes all the room

    def __init__(self) -> None:
        super().__init__()
        self.hide()  # its holder lays out its parts

    @abstractmethod
    def solve(self, wanted: S) -> None: ...

    @abstractmethod
    def met(self, wanted: S) -> bool: ...

    @abstractmethod
    def refresh(self) -> Answer:
        """Returns the answer so far, with the story of the shot as its `about`."""


class Scene(QWidget, Generic[S]):
    """A picture of a question's situation."""

    bare = False  # the pieces alone, for a question that comes before any rule

    @abstractmethod
    def pose(self, situation: S, answered: bool) -> None:
        """It hides itself if the situation has nothing to draw."""

    @abstractmethod
    def follow(self, situation: S, shown: Sequence[Section]) -> None:
        """As far as this much of the working has come."""
