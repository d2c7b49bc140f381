"""The way from a game's name to its rules of battle."""

from typing import Any

from assistant.battle.seam import Rules
from assistant.games import Game


def rules_of(game: Game) -> Rules[Any, Any, Any]:
    """The game is known only at run time, so the caller names the types. Only that game is loaded."""
    match game:
        case Game.RPF:
            from assistant.battle import rpf

            return rpf.RULES
        case Game.MUSKET_PIKE:
            from assistant.battle import musket_pike

            return musket_pike.RULES
