"""The way from a game's name to its rules of battle, and to those of the club's tests in it."""

from typing import TYPE_CHECKING, Any

from assistant.battle.draft import PendingTest
from assistant.battle.record import Logged, LoggedTest
from assistant.battle.seam import Drafts, Memory, Rules, Telling
from assistant.games import Game
from assistant.games.profile import House

if TYPE_CHECKING:
    from assistant.battle.club_tests.unit_memory import ClubTestMemory


def rules_of(game: Game) -> Rules[Any, Any, Any]:
    """The game is known only at run time, so the caller names the types. Only that game is loaded."""
    match game:
        case Game.RPF:
            from assistant.battle import rpf

            return rpf.RULES
        case Game.MUSKET_PIKE:
            from assistant.battle import musket_pike

            return musket_pike.RULES


def tests_of(game: Game, house: House | None) -> "ClubTestMemory[Any, Any, Any]":
    from assistant.battle.club_tests.unit_memory import ClubTestMemory  # the first screen does without

    return ClubTestMemory(game, rules_of(game), house)


def memory_for(entry: Logged, game: Game, house: House | None) -> Memory[Any, Any]:
    return tests_of(game, house) if isinstance(entry, LoggedTest) else rules_of(game).memory


def telling_for(entry: Logged, game: Game, house: House | None) -> Telling[Any]:
    return tests_of(game, house) if isinstance(entry, LoggedTest) else rules_of(game).telling


def drafts_for(test: PendingTest | None, game: Game, house: House | None) -> Drafts[Any, Any, Any, Any]:
    if test is None:
        return rules_of(game).drafts
    from assistant.battle.club_tests.drafts import ClubTestDrafts

    return ClubTestDrafts(tests_of(game, house), test)
