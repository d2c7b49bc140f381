"""What the window needs from a game. The game's `screens` module has it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg
from assistant.games import AnySituation
from assistant.ui.page import BasePage
from assistant.ui.shot.live_answer import LiveAnswer, Shot
from assistant.ui.state.play import LivePlay
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import Act


class Traits(NamedTuple):
    """Where the shared pages differ from game to game only in a word, a number or a list."""

    examples: Sequence[tuple[Msg, AnySituation]]
    end_turn: Msg  # what the end of a turn does
    sample_unit: Msg
    sample_shot: Msg
    phasing: bool  # whether one side fires first in a turn
    log_lines: int  # under the title of each of the log's entries
    group_field: str  # the units' field that players set for a whole brigade at once


class ClubPart(NamedTuple):
    name: Msg
    build: Callable[[Session], BasePage]


class ShotParts(NamedTuple):
    """Where a shot is set up, and where it is answered."""

    form: QWidget
    refresh_form: Act
    view: LiveAnswer


class ShotScreens(Protocol):
    """Of a game's shot, or of the club's test that stands in its place."""

    def shot(self, play: LivePlay) -> Shot: ...
    def shot_parts(self, page: BasePage, brief: bool) -> ShotParts:
        """`brief` ones are for the Battle page, which names the units itself."""


class Screens(ShotScreens, Protocol):
    TRAITS: Traits

    def club_parts(self) -> Mapping[str, ClubPart]: ...
    @property
    def ask_condition(self) -> Callable[[BasePage], None] | None:
        """For a new one of the club's, in a game that takes any."""
