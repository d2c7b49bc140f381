"""One volley, written down. The field names are the keys of a situation file."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, ClassVar

from assistant.core.dice import D20
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import Key, Length, Name, Whole, not_one_of
from assistant.games import Game
from assistant.games.rpf.facts import DEPTH as DEPTH
from assistant.games.rpf.own_rows import AnyWeapon, Whose
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality, Weapon

FIGURES = Whole(1, 1000)
POINTS = Whole(-100, 100)
DISTANCE = Length(1000)
MAX_GROUPS = 20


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
    """A unit under fire."""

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


@dataclass(frozen=True)
class Reaction:
    """The test of a charged unit; without its roll, the test is still to come."""

    op: Annotated[int, POINTS] = 0
    dp: Annotated[int, POINTS] = 0
    roll: Annotated[int, D20] | None = None


@dataclass(frozen=True)
class Scenario:
    """The players' own modifier."""

    label: Name = ""
    points: Annotated[int, POINTS] = 0


@dataclass(frozen=True)
class Situation:
    """`target` is that of every group that has none of its own."""

    game: ClassVar[Game] = Game.RPF

    shooter: Shooter
    groups: tuple[Group, ...]
    target: Target = field(default_factory=Target)
    reaction: Reaction | None = None
    scenario: Scenario = field(default_factory=Scenario)
    rulings: Rulings = field(default_factory=Rulings)
    house: House = field(default_factory=House)
    conditions: tuple[Key, ...] = ()  # of the club's own; a target's are the common target's

    def __post_init__(self) -> None:
        if not 1 <= len(self.groups) <= MAX_GROUPS:
            raise InputError(_("A volley has from 1 to {most} groups.", most=MAX_GROUPS), "groups")
        if self.figures > FIGURES.high:
            raise InputError(
                _("A unit has at most {most} figures in all.", most=FIGURES.high), "groups.figures"
            )
        for number, group in enumerate(self.groups, 1):
            ranged = group.band is not None or group.distance_cm is not None
            if self.reaction and ranged:
                raise InputError(
                    _("In reaction fire the test gives the range: remove this key or [reaction]."),
                    f"groups[{number}].{'band' if group.band else 'distance_cm'}",
                )
            if not self.reaction and not ranged:
                raise InputError(_("Give the range as band or distance_cm."), f"groups[{number}].band")
            if group.target:
                self._check_held(group.target.conditions, f"groups[{number}].target.conditions", Whose.TARGET)
        self._check_held(self.target.conditions, "target.conditions", Whose.TARGET)
        self._check_held(self.conditions, "conditions")
        if self.shooter.weapon not in self.house.weapon_names:
            with within("shooter.weapon"):
                raise not_one_of(self.shooter.weapon, self.house.weapon_names)

    def _check_held(self, keys: tuple[str, ...], place: str, only: Whose | None = None) -> None:
        for key in keys:
            if (row := self.house.conditions.get(key)) is None:
                raise InputError(_("The condition “{name}” is not in house.conditions.", name=key), place)
            if only and row.of is not only:
                raise InputError(
                    _("“{name}” is not a target’s condition: name it at the top.", name=key), place
                )

    @property
    def figures(self) -> int:
        return sum(group.figures for group in self.groups)

    def target_of(self, group: Group) -> Target:
        return group.target or self.target

    def held(self, group: Group) -> list[str]:
        """The club's conditions that hold for this group, in the club's order."""
        own = self.target_of(group).conditions
        if not own and not self.conditions:
            return []
        return [
            key
            for key, row in self.house.conditions.items()
            if key in own or (key in self.conditions and not (group.target and row.of is Whose.TARGET))
        ]

    @property
    def own_rows(self) -> House:
        """The club's conditions and weapon that this shot names."""
        targets = (self.target, *(group.target for group in self.groups if group.target))
        keys = {*self.conditions, *(key for target in targets for key in target.conditions)}
        return self.house.rows(keys, [self.shooter.weapon])
