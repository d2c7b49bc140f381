"""A unit of either game as the player sees it."""

from typing import Any

from assistant.battle.record import Unit
from assistant.battle.seam import UnitField as UnitField
from assistant.battle.seam import rules_of
from assistant.core.messages import Msg
from assistant.games import Game

FIELDS = {game: tuple(rules_of(game).units.fields()) for game in Game}
UNITS: dict[Game, Any] = {game: rules_of(game).units.Unit for game in Game}


def applies(unit: Unit, key: str) -> bool:
    """Whether this field means anything for this unit."""
    return rules_of(unit.game).units.applies(unit, key)


def troops(unit: Unit) -> Msg:
    return rules_of(unit.game).units.troops(unit)


def strength(unit: Unit) -> str:
    return rules_of(unit.game).units.strength(unit)


def state(unit: Unit) -> Msg:
    """Whatever is worth knowing about the unit just now."""
    return rules_of(unit.game).units.state(unit)
