"""Hands each game's course to the code that both share."""

from typing import Any

from assistant.games import Game
from assistant.learn.seam import Course


def course_of(game: Game) -> Course[Any]:
    """Imported late, so that one game does not load the other."""
    match game:
        case Game.RPF:
            from assistant.learn.rpf import course as rpf

            return rpf.COURSE
        case Game.MUSKET_PIKE:
            from assistant.learn.musket_pike import course as musket_pike

            return musket_pike.COURSE
