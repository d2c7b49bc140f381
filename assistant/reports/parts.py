"""The way from a game's name to its side of the reports. Only that game is loaded."""

from typing import Any

from assistant.games import Game
from assistant.reports.roster import Roster


def roster_of(game: Game) -> Roster[Any, Any, Any]:
    match game:
        case Game.RPF:
            from assistant.reports.rpf import roster as rpf

            return rpf
        case Game.MUSKET_PIKE:
            from assistant.reports.musket_pike import roster as musket_pike

            return musket_pike
