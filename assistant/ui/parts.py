"""Each game's screens."""

from typing import Any

from assistant.games import Game
from assistant.ui.seam import Screens


def screens_of(game: Game) -> Screens[Any]:
    """Imported late, so that starting in one game does not load the other."""
    match game:
        case Game.RPF:
            from assistant.ui.rpf import screens as rpf

            return rpf.SCREENS
        case Game.MUSKET_PIKE:
            from assistant.ui.musket_pike import screens as musket_pike

            return musket_pike.SCREENS
