"""Armies, and the battles that begin with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from assistant.battle import events as ev
from assistant.battle.club_rows import carried, rows_used
from assistant.battle.fold import Folded
from assistant.battle.record import Battle, E, Side, U, with_free_names
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games import Game
from assistant.games.profile import House


@dataclass(frozen=True)
class Army(Generic[U]):
    game: Game
    name: str
    units: tuple[U, ...]
    house: House | None = None  # the club's rows that its units use

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise InputError(_("An army needs a name."))
        Battle(self.game, units=self.units)  # for its limits, and its units' names


def army_of(game: Game, name: str, units: Sequence[U], house: House | None) -> Army[U]:
    rows = carried(Battle(game), house, rows_used(units))
    return Army(game, name, tuple(replace(unit, side=Side.FIRST, id=0) for unit in units), rows)


def at_full_strength(folded: Folded[U, E], side: Side) -> list[U]:
    return folded.afresh(unit for unit in folded.battle.units if unit.side is side)


def opening(game: Game, armies: Mapping[Side, Army[U]], **heading: str) -> list[ev.Event[U, E]]:
    """The first events of a battle between these."""
    units = with_free_names((replace(u, side=side) for side, army in armies.items() for u in army.units), ())
    house = None
    for army in armies.values():
        house = carried(Battle(game, house=house), army.house, rows_used(army.units))
    names = {f"{side}_side": army.name for side, army in armies.items()}
    joining = (ev.Joined(replace(unit, id=number)) for number, unit in enumerate(units, 1))
    return [ev.Headed(names | heading), *([ev.Carried(house)] if house else []), *joining]
