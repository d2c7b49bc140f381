"""The shooter, its figures in groups, and their targets. The field names are the keys of a situation file."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import KEY, Key, Length, Name, Whole
from assistant.games.rpf.facts import DEPTH
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality, Weapon

UNIT_FIGURES = Whole(1, 200)  # on the scale table
FIGURES = Whole(1, 1000)
DISTANCE = Length(1000)


class _WeaponReader:
    def read(self, value: object) -> str:
        key = KEY.read(value)
        return next((weapon for weapon in Weapon if weapon == key), key)


AnyWeapon = Annotated[str, _WeaponReader()]  # a printed Weapon, or the key of one of the club's


@dataclass(frozen=True)
class Shooter:
    """The unit that fires."""

    quality: Quality
    weapon: AnyWeapon = Weapon.MUSKET
    moved: Moved = Moved.NO
    first_volley: bool = False
    rested: bool = False
    built_up: bool = False
    mounted: bool = False
    retreating: bool = False
    disordered: bool = False
    skirmishers: bool = False
    fired_last_turn: bool = False
    fired_in_charge_phase: bool = False
    name: Name = ""

    def __post_init__(self) -> None:
        if self.first_volley and self.fired_last_turn:
            raise InputError(
                _("A unit that fired last turn (fired_last_turn) has spent its first volley."), "first_volley"
            )


@dataclass(frozen=True)
class Target:
    """A unit under fire, as the form and the table both hold it."""

    kind: Kind = Kind.INFANTRY
    cover: Cover = Cover.NONE
    depth: Annotated[int, DEPTH] = 1
    stationary: bool = False
    flank: bool = False
    fired_last_turn: bool = False
    name: Name = ""
    conditions: tuple[Key, ...] = ()  # of the club's own


@dataclass(frozen=True)
class Group:
    """Figures that share a target and a range band."""

    figures: Annotated[int, FIGURES]
    band: Band | None = None
    distance_cm: Annotated[Decimal, DISTANCE] | None = None
    gap_cm: Annotated[Decimal, DISTANCE] | None = None
    out_of_arc: bool = False
    sight_partial: bool = False
    sight_blocked: bool = False
    target: Target | None = None

    def __post_init__(self) -> None:
        if self.band and self.distance_cm is not None:
            raise InputError(_("Give either band or distance_cm, not both."), "band")
