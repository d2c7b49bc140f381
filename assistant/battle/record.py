"""What a battle of either game holds, and the changes that need no rule."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import count
from typing import Annotated, Any, Generic, Self, TypeVar

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, verbatim
from assistant.core.values import NAME, Name, Whole
from assistant.games import Game
from assistant.games.musket_pike import FIRER

MAX_UNITS = 2_000
MAX_SHOTS = 10_000
TURN = Whole(1, 10_000)


class Side(StrEnum):
    FIRST = "first"
    SECOND = "second"

    @property
    def other(self) -> "Side":
        return Side.SECOND if self is Side.FIRST else Side.FIRST


@dataclass(frozen=True, kw_only=True)
class Unit:
    name: Name  # unique in its battle: shots name their units by it
    side: Side

    def next_turn(self) -> Self:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Entry:
    turn: Annotated[int, TURN]
    side: Side
    shooter: Name
    targets: tuple[Name, ...]


U = TypeVar("U", bound=Unit)
E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Battle(Generic[U, E]):
    game: Game
    name: Name = ""
    first_side: Name = ""
    second_side: Name = ""
    turn: Annotated[int, TURN] = 1
    phasing: Side = Side.FIRST
    units: tuple[U, ...] = ()
    log: tuple[E, ...] = ()

    def __post_init__(self) -> None:
        if len(self.units) > MAX_UNITS or len(self.log) > MAX_SHOTS or self.turn > TURN.high:
            raise InputError(
                _(
                    "A battle holds at most {units} units, {shots} shots and {turns} turns.",
                    units=MAX_UNITS,
                    shots=MAX_SHOTS,
                    turns=TURN.high,
                )
            )
        if len(self.named) < len(self.units) or "" in self.named or FIRER in self.named:
            raise InputError(_("Each unit needs a name of its own, and it cannot be “firer”."))

    @cached_property
    def named(self) -> dict[str, U]:
        return {unit.name: unit for unit in self.units}

    def side_name(self, side: Side) -> Msg:
        name = self.first_side if side is Side.FIRST else self.second_side
        return verbatim(name) if name else _("Side {number}", number=list(Side).index(side) + 1)

    def targets_for(self, shooter: str) -> list[str]:
        """Every other unit, its enemies first."""
        own = self.named[shooter].side if shooter in self.named else None
        return [
            unit.name
            for unit in sorted(self.units, key=lambda unit: unit.side is own)
            if unit.name != shooter
        ]

    def this_turn(self) -> list[E]:
        return [entry for entry in self.log if entry.turn == self.turn]

    def add(self, units: Iterable[U]) -> Self:
        """A name that is taken gets the next free number."""
        taken, added = {FIRER, *self.named}, []
        for unit in units:
            name = unit.name
            if name in taken:
                stem = re.sub(r" \(\d+\)$", "", name)[: NAME.longest - 8]
                name = next(new for number in count(2) if (new := f"{stem} ({number})") not in taken)
            taken.add(name)
            added.append(replace(unit, name=name))
        return replace(self, units=(*self.units, *added))

    def remove(self, name: str) -> Self:
        return replace(self, units=tuple(unit for unit in self.units if unit.name != name))

    def swap(self, changed: dict[str, U], **changes: Any) -> Self:
        """With the units of these names replaced."""
        return replace(self, units=tuple(changed.get(unit.name, unit) for unit in self.units), **changes)

    def next_turn(self) -> Self:
        return replace(self, turn=self.turn + 1, units=tuple(unit.next_turn() for unit in self.units))


AnyBattle = Battle[Any, Any]
