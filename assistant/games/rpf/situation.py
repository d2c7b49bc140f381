"""One volley, written down. The field names are the keys of a situation file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar, Self, TypeVar

from assistant.core.dice import D20
from assistant.core.errors import InputError
from assistant.core.late import LateModule
from assistant.core.messages import _
from assistant.core.values import Key, Name, Whole, not_one_of
from assistant.games import Game
from assistant.games.rpf.facts import DEPTH as DEPTH
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.tables import House
from assistant.games.rpf.units import DISTANCE as DISTANCE
from assistant.games.rpf.units import FIGURES as FIGURES
from assistant.games.rpf.units import Group as Group
from assistant.games.rpf.units import Shooter as Shooter
from assistant.games.rpf.units import Target as Target

if TYPE_CHECKING:
    from assistant.games.rpf.table import pieces
    from assistant.games.rpf.table.measuring import Measures
else:
    pieces = LateModule("games.rpf.table.pieces")

Named = TypeVar("Named", bound="Shooter | Target | pieces.Stand")
POINTS = Whole(-100, 100)
MAX_GROUPS = 20
_RANGE_BY_TEST = _("In reaction fire the test gives the range: remove this key or [reaction].")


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


class _Measured(tuple[Group, ...]):
    """Groups that came from a table, and are measured again whenever the situation changes."""


@dataclass(frozen=True)
class Situation:
    """`target` is that of every group that has none of its own.

    With a `table`, the groups are measured on it. Giving other groups puts the table away.
    """

    game: ClassVar[Game] = Game.RPF
    DERIVED: ClassVar[dict[str, str]] = {"table": "groups"}  # a file has one key of a pair, never both

    shooter: Shooter
    groups: tuple[Group, ...] = ()
    target: Target = field(default_factory=Target)
    reaction: Reaction | None = None
    scenario: Scenario = field(default_factory=Scenario)
    rulings: Rulings = field(default_factory=Rulings)
    house: House = field(default_factory=House)
    conditions: tuple[Key, ...] = ()  # of the club's own; a target's are the common target's
    table: "pieces.Table | None" = None

    def __post_init__(self) -> None:
        if self.groups and not isinstance(self.groups, _Measured):
            object.__setattr__(self, "table", None)
        self._check_own_rows()
        if self.table and self.reaction:
            raise InputError(_RANGE_BY_TEST, "table")
        groups = _Measured(self.measures.groups) if self.table and self.measures else tuple(self.groups)
        object.__setattr__(self, "groups", groups)
        if not 1 <= len(groups) <= MAX_GROUPS:
            raise InputError(_("A volley has from 1 to {most} groups.", most=MAX_GROUPS), "groups")
        if self.figures > FIGURES.high:
            raise InputError(
                _("A unit has at most {most} figures in all.", most=FIGURES.high), "groups.figures"
            )
        for number, group in enumerate(groups, 1):
            ranged = group.band is not None or group.distance_cm is not None
            if self.reaction and ranged:
                raise InputError(
                    _RANGE_BY_TEST, f"groups[{number}].{'band' if group.band else 'distance_cm'}"
                )
            if not self.reaction and not ranged:
                raise InputError(_("Give the range as band or distance_cm."), f"groups[{number}].band")

    def _named_conditions(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each place in a file that names some of the club's conditions, and their keys."""
        yield "target.conditions", self.target.conditions
        yield "conditions", self.conditions
        part, holders = ("table.enemies", self.table.enemies) if self.table else ("groups", self.groups)
        for number, target in enumerate((each.target for each in holders), 1):
            if target:
                yield f"{part}[{number}].target.conditions", target.conditions

    def _check_own_rows(self) -> None:
        for place, keys in self._named_conditions():
            for key in keys:
                if (row := self.house.conditions.get(key)) is None:
                    raise InputError(_("The condition “{name}” is not in house.conditions.", name=key), place)
                if place != "conditions" and row.of is not Whose.TARGET:
                    problem = _("“{name}” is not a target’s condition: name it at the top.", name=key)
                    raise InputError(problem, place)
        if self.shooter.weapon not in self.house.weapon_names:
            raise not_one_of(self.shooter.weapon, self.house.weapon_names, "shooter.weapon")

    @cached_property
    def measures(self) -> "Measures | None":
        if self.table is None:
            return None
        from assistant.games.rpf.table.measuring import measures  # a shot without a table needs no geometry

        return measures(self, self.table)

    @property
    def firer(self) -> Shooter:
        """The shooter, in a built-up area also if the table finds it in one."""
        housed = self.table and self.measures and self.measures.survey.built_up
        return replace(self.shooter, built_up=True) if housed else self.shooter

    @property
    def figures(self) -> int:
        return sum(group.figures for group in self.groups)

    @property
    def names(self) -> list[str]:
        return [self.shooter.name, *dict.fromkeys(self.target_of(group).name for group in self.groups)]

    def renamed(self, names: Mapping[str, str]) -> Self:
        def named(unit: Named) -> Named:
            return replace(unit, name=names.get(unit.name, unit.name))

        shooter, target = named(self.shooter), named(self.target)
        if table := self.table:
            enemies = tuple(replace(named(e), target=e.target and named(e.target)) for e in table.enemies)
            friends = tuple(map(named, table.friends))
            table = replace(table, shooter=named(table.shooter), enemies=enemies, friends=friends)
            return replace(self, shooter=shooter, target=target, table=table)
        groups = tuple(replace(group, target=group.target and named(group.target)) for group in self.groups)
        return replace(self, shooter=shooter, target=target, groups=groups)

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
        keys = {key for _place, named in self._named_conditions() for key in named}
        return self.house.rows(keys, [self.shooter.weapon])
