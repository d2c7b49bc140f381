"""The way from a game's name to its rules of battle."""

from typing import Any

from assistant.battle.club_tests.unit_memory import LoggedTest, TestMemory
from assistant.battle.record import Logged
from assistant.battle.seam import Memory, Rules
from assistant.games import Game
from assistant.games.profile import House


def rules_of(game: Game) -> Rules[Any, Any, Any]:
    """The game is known only at run time, so the caller names the types. Only that game is loaded."""
    match game:
        case Game.RPF:
            from assistant.battle import rpf

            return rpf.RULES
        case Game.MUSKET_PIKE:
            from assistant.battle import musket_pike

            return musket_pike.RULES


def tests_of(game: Game, house: House | None) -> TestMemory[Any]:
    return TestMemory(game, rules_of(game).units, house)


def memory_for(entry: Logged, game: Game, house: House | None) -> Memory[Any, Any]:
    """A shot's is its game's own, and a test's is the same in both."""
    return tests_of(game, house) if isinstance(entry, LoggedTest) else rules_of(game).memory
