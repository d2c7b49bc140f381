"""A Musket & Pike unit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Self

from assistant.battle import record
from assistant.battle.record import Cause
from assistant.core.messages import Msg, _, signed
from assistant.core.values import Whole
from assistant.games import Game
from assistant.games.facts import Fact, Lasts
from assistant.games.musket_pike import terms
from assistant.games.musket_pike.editing import KEYS
from assistant.games.musket_pike.facts import FACTS
from assistant.games.musket_pike.situation import HEXES_AWAY, PISTOLS
from assistant.games.musket_pike.terms import Guns, Kind, Order, Position
from assistant.games.musket_pike.unit_facts import UNIT_FACTS

HITS_TAKEN = Whole(0, 10_000_000)
PRINTED = Whole(0, 99)
STRENGTHS: Mapping[str, Msg] = {key: UNIT_FACTS.facts[key].label for key in UNIT_FACTS.losses}
Count = Annotated[int, HITS_TAKEN]
SHARED: Sequence[str] = ("order",)
TAKES_ROWS = False
_BY_KIND = {key for keys in KEYS.values() for key in keys}
ON_COUNTER = ("two_hex", "regimental_guns")


@dataclass(frozen=True, kw_only=True)
class Unit(record.Unit):
    game: ClassVar[Game] = Game.MUSKET_PIKE

    kind: Kind = Kind.HEAVY_INFANTRY
    order: Order = Order.MAKE_READY
    two_hex: bool = False
    regimental_guns: bool = False
    broken: bool = False
    position: Position | None = None
    guns: Guns = Guns.READY
    pistols_loaded: Annotated[int, PISTOLS] = PISTOLS.high
    range: Annotated[int, HEXES_AWAY] = 1
    fired_this_turn: bool = False
    casualties: Count = 0
    formation: Count = 0
    eliminated: bool = False
    strength: Annotated[int, PRINTED] = 0  # as on the counter, like morale; 0 if it was not given
    morale: Annotated[int, PRINTED] = 0
    acted: bool = False  # in its wing's present activation
    failed_morale: bool = False

    @property
    def strength_left(self) -> int | None:
        return max(self.strength - self.casualties, 0) if self.strength else None

    def next_turn(self, house: object = None) -> Self:
        passing = {fact.key: False for fact in FACTS.values() if fact.lasts is Lasts.TURN}
        return self.with_values(
            {**passing, "acted": False, "guns": Guns.READY if self.guns is Guns.FIRED else self.guns}
        )

    def lose(self, key: str, amount: int, cause: Cause, phasing: bool) -> tuple[Self, int]:
        taken = min(max(amount, -self.get(key)), HITS_TAKEN.high - self.get(key))
        return replace(self, **{key: self.get(key) + taken}), taken

    def afresh(self, joined: Self) -> Self:
        keys = ("name", "side", "brigade", "kind", "range", "strength", "morale", *ON_COUNTER)
        return type(self)(
            **{key: self.get(key) for key in keys}, order=joined.order, position=joined.position
        )

    def has(self, key: str) -> bool:
        return key not in _BY_KIND or (
            key in KEYS.get(self.kind, ()) and (key != "guns" or bool(self.position))
        )

    def unaccounted(self, other: Self, key: str) -> dict[Cause, int]:
        return {Cause.OTHER: self.get(key) - other.get(key)}


def fields(house: object = None) -> list[Fact]:
    known = UNIT_FACTS.facts
    held = [f for f in FACTS.values() if f.lasts is not Lasts.SHOT]
    kind = _("What the unit is, both as a shooter and as a target.")
    return [
        *(known[key]._replace(values=HITS_TAKEN) for key in STRENGTHS),
        *(row for row in held if row.values and row.key not in ("kind", "position", "guns")),
        *(row for row in held if not row.values),
        *(known[key] for key in ("acted", "failed_morale", "eliminated")),
        *(row for row in held if row.key in ("position", "guns")),
        *(known[key] for key in ("strength", "morale")),
        Fact("unit.kind", _("Kind"), kind, values=terms.KINDS),
    ]


def loss(key: str, amount: int) -> Msg:
    return _("{fact}: {value}", fact=STRENGTHS[key], value=signed(amount))
