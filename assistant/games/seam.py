"""The way from a game's name to its situation."""

from typing import Any

from assistant.games import Game


def situation_type(game: Game) -> type[Any]:
    """Imported late, so that starting in one game does not load the other."""
    match game:
        case Game.RPF:
            from assistant.games.rpf import situation as rpf

            return rpf.Situation
        case Game.MUSKET_PIKE:
            from assistant.games.musket_pike import situation as musket_pike

            return musket_pike.Situation
