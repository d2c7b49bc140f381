"""What the window needs from a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:  # so that a page costs nothing until it is opened
    from PySide6.QtWidgets import QWidget

    from assistant.core.messages import Msg
    from assistant.games import AnySituation
    from assistant.learn.seam import Goal
    from assistant.ui.page import BasePage
    from assistant.ui.shot.live_answer import LiveAnswer, Shot
    from assistant.ui.state.play import LivePlay
    from assistant.ui.state.session import Session
    from assistant.ui.widgets.buttons import Act
    from assistant.ui.widgets.lesson_parts import Scene, Task

S = TypeVar("S", bound="AnySituation")


class ClubPart(NamedTuple):
    name: Msg
    build: Callable[[Session], BasePage]


class ShotParts(NamedTuple):
    """Where a shot is set up, and where it is answered."""

    form: QWidget
    refresh_form: Act
    view: LiveAnswer
    examples: Sequence[tuple[Msg, AnySituation]] = ()


class Screens(NamedTuple, Generic[S]):
    end_turn: Msg  # what the end of a turn does
    sample_unit: Msg
    sample_shot: Msg
    phasing: bool  # whether one side fires first in a turn
    log_lines: int  # under the title of each of the log's entries
    group_field: str  # the units' field that players set for a whole brigade at once
    firefight: str  # the picture of an exchange of fire
    shot: Callable[[LivePlay], Shot]
    full_shot: Callable[[BasePage], ShotParts]  # for the Shot page
    short_shot: Callable[[BasePage], ShotParts]  # for the Battle page
    task: Callable[[LivePlay, Goal, Callable[[str], object]], Task[S]]
    scene: Callable[[], Scene[S]]
    club_parts: Callable[[], Mapping[str, ClubPart]]
    ask_condition: Callable[[BasePage], None] | None = None  # for a new one of the club's
