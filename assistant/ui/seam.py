"""What the window needs from a game."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from assistant.core.messages import Msg
from assistant.games import Game

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from assistant.ui.battle.shot_panel import ShotPanel
    from assistant.ui.learn.task import Scene, Task
    from assistant.ui.page import BasePage
    from assistant.ui.shot.page import ShotPage
    from assistant.ui.state.play import LivePlay
    from assistant.ui.state.session import Session
    from assistant.ui.widgets.canvas import Gallery


class ClubPart(NamedTuple):
    name: Msg
    build: Callable[["Session"], "BasePage"]


class Screens(Protocol):
    """Each function imports what it builds, so that a page costs nothing until it is opened."""

    @property
    def END_TURN(self) -> Msg:
        """What the end of a turn does."""

    @property
    def SAMPLE_UNIT(self) -> Msg: ...
    @property
    def PHASING(self) -> bool:
        """Whether one side fires first in a turn."""

    @property
    def LOG_LINES(self) -> int:
        """Under the title of each of the log's entries."""

    @property
    def GROUP_FIELD(self) -> str:
        """The units' field that players set for a whole brigade at once."""

    @property
    def FIREFIGHT(self) -> str:
        """The picture of an exchange of fire."""

    def shot_page(self, session: "Session") -> "ShotPage": ...
    def shot_panel(self, page: "BasePage") -> "ShotPanel": ...
    def club_parts(self) -> Mapping[str, ClubPart]: ...
    def task(self, play: "LivePlay", goal: Mapping[str, Any], cite: Callable[[str], object]) -> "Task": ...
    def scene(self) -> "Scene":
        """A picture of a question's situation."""

    def gallery(self) -> "Gallery": ...
    def add_condition(self, parent: "QWidget", session: "Session") -> Callable[[], object] | None:
        """What asks for a new condition of the club's, if the game takes any."""


def screens_of(game: Game) -> Screens:
    match game:
        case Game.RPF:
            from assistant.ui.rpf import screens as rpf

            return rpf
        case Game.MUSKET_PIKE:
            from assistant.ui.musket_pike import screens as musket_pike

            return musket_pike
