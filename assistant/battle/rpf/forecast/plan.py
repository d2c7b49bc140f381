"""A firefight, planned turn by turn. The field names are the keys of a forecast file."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Annotated

from assistant.battle.record import Side
from assistant.battle.rpf.units import Unit
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import Key, Name, Whole, not_one_of
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.situation import DISTANCE
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Kind, Moved

FIGURES = Whole(1, 200)
FIRING = Whole(0, FIGURES.high)
MAX_TURNS = 12


@dataclass(frozen=True, kw_only=True)
class Fighter(Unit):
    """A battle's unit as the first turn finds it. Unless it has fired, it still has its first volley."""

    name: Name = ""
    side: Side = Side.FIRST
    figures: Annotated[int, FIGURES]
    first_volley: bool | None = None  # type: ignore[assignment]
    firing: Annotated[int, FIRING] | None = None  # the most that can fire at once; the rest step into gaps

    def __post_init__(self) -> None:
        if self.first_volley is None:
            object.__setattr__(self, "first_volley", not self.has_fired)
        elif self.first_volley and self.has_fired:
            raise InputError(_("A unit that has fired has spent its first volley."), "first_volley")


@dataclass(frozen=True)
class Order:
    """What one side does, in one turn only."""

    moved: Moved | None = None  # by default it stands still or, in the first turn, has moved as the unit says
    holds: bool = False
    flank: bool = False  # it fires into the other's flank


@dataclass(frozen=True)
class Turn:
    band: Band | None = None
    distance_cm: Annotated[Decimal, DISTANCE] | None = None
    first: Order = field(default_factory=Order)
    second: Order = field(default_factory=Order)

    def __post_init__(self) -> None:
        if self.band and self.distance_cm is not None:
            raise InputError(_("Give either band or distance_cm, not both."), "band")
        if not self.band and self.distance_cm is None:
            raise InputError(_("Give the range as band or distance_cm."), "band")

    def order(self, side: Side) -> Order:
        return self.first if side is Side.FIRST else self.second

    def with_order(self, side: Side, order: Order) -> "Turn":
        return replace(self, first=order) if side is Side.FIRST else replace(self, second=order)


@dataclass(frozen=True)
class Plan:
    first: Fighter  # the phasing side
    second: Fighter
    turns: tuple[Turn, ...]
    rulings: Rulings = field(default_factory=Rulings)
    house: House = field(default_factory=House)
    conditions: tuple[Key, ...] = ()  # these hold in every volley; a unit's own are the unit's

    def __post_init__(self) -> None:
        if not 1 <= len(self.turns) <= MAX_TURNS:
            raise InputError(_("A forecast has from 1 to {most} turns.", most=MAX_TURNS), "turns")
        held = {"conditions": self.conditions}
        for side in Side:
            unit = self.unit(side)
            held[f"{side}.conditions"] = unit.conditions
            if unit.weapon and unit.weapon not in self.house.weapon_names:
                raise not_one_of(unit.weapon, self.house.weapon_names, f"{side}.weapon")
        for place, keys in held.items():
            for key in keys:
                if (row := self.house.conditions.get(key)) is None:
                    raise InputError(_("The condition “{name}” is not in house.conditions.", name=key), place)
                if row.of is Whose.BATTLE and place != "conditions":
                    problem = _("“{name}” holds for the whole battle: name it at the top.", name=key)
                    raise InputError(problem, place)

    def unit(self, side: Side) -> Fighter:
        return self.first if side is Side.FIRST else self.second

    def with_unit(self, side: Side, unit: Fighter) -> "Plan":
        return replace(self, first=unit) if side is Side.FIRST else replace(self, second=unit)

    def lasting(self, count: int, turns: tuple[Turn, ...]) -> "Plan":
        """With `count` of these turns. Any more are fought standing, at the last one's range."""
        first, second = (Order(holds=self.unit(side).kind is Kind.ARTILLERY) for side in Side)
        standing = replace(turns[-1], first=first, second=second)
        return replace(self, turns=(*turns, *[standing] * count)[:count])
