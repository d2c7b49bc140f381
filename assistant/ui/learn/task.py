"""What a game shows in a lesson's task, and beside a question."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer
from assistant.core.steps import Section
from assistant.games import AnySituation
from assistant.reports.palette import LIGHT
from assistant.ui.look import colour, look, px
from assistant.ui.printing import as_html

S = TypeVar("S", bound=AnySituation)
_ON_PAGE = 320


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

    def on_paper(self, situation: S, screen: bool = False) -> str:
        """An <img> of it before the answer, dark on white."""
        kept, look.colours = look.colours, LIGHT
        try:
            size = QSize(px(380), px(240))
            image = QImage(size * 2, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(2)
            image.fill(colour(LIGHT.card))
            self.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            self.resize(size)
            self.pose(situation, False)
            self.render(image, renderFlags=QWidget.RenderFlag.DrawChildren)
        finally:
            look.colours = kept
            self.hide()
        if screen:  # a text view would shrink it coarsely
            image = image.scaledToWidth(
                round(_ON_PAGE * self.devicePixelRatioF()), Qt.TransformationMode.SmoothTransformation
            )
        return as_html(image, _ON_PAGE)

    @abstractmethod
    def follow(self, situation: S, shown: Sequence[Section]) -> None:
        """As far as this much of the working has come."""
