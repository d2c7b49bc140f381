"""Each game's screens."""

from assistant.games import Game
from assistant.ui.seam import Screens


def screens_of(game: Game) -> Screens:
    """Imported late, so that starting in one game does not load the other."""
    match game:
        case Game.RPF:
            from assistant.ui.rpf.screens import SCREENS
        case Game.MUSKET_PIKE:
            from assistant.ui.musket_pike.screens import SCREENS
    return SCREENS
