"""Hands over what each game shows in its lessons."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from assistant.games import Game
from assistant.learn.seam import Goal
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.lesson_parts import S, Scene, Task


class LessonParts(NamedTuple, Generic[S]):
    task: Callable[[LivePlay, Goal, Callable[[str], object]], Task[S]]
    scene: Callable[[], Scene[S]]
    firefight: str  # the picture of an exchange of fire


def parts_of(game: Game) -> LessonParts[Any]:
    """Imported late, so that one game does not load the other."""
    match game:
        case Game.RPF:
            from assistant.ui.rpf import lessons as rpf

            return LessonParts(rpf.task, rpf.TableScene, "reply")
        case Game.MUSKET_PIKE:
            from assistant.ui.musket_pike import board, lessons

            return LessonParts(lessons.PikeTask, board.Board, "fire_types")
