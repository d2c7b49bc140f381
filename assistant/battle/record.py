"""A battle as it stands, for either game: what its journal folds into."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from assistant.core.errors import InputError, within
from assistant.core.late import LateModule
from assistant.core.messages import Msg, _, verbatim
from assistant.core.values import NAME, Key, Name, Text, Whole
from assistant.games import AnySituation, Game
from assistant.games.facts import with_fields
from assistant.games.losses import CAUSES as CAUSES
from assistant.games.losses import Cause as Cause
from assistant.games.profile import House

if TYPE_CHECKING:
    from assistant.games.club_tests import use as uses
else:
    uses = LateModule("games.club_tests.use")

MAX_UNITS = 2_000
MAX_SHOTS = 10_000
TURN = Whole(1, 10_000)
AMOUNT = Whole(-(10**8), 10**8)
NOTES = Text(20_000)
FIRER = "firer"  # files call the acting unit so, and no unit may be taken for it
Id = Annotated[int, Whole(0, 10**9)]
Values = Mapping[str, Any]  # some of a record's fields, by key


class Side(StrEnum):
    FIRST = "first"
    SECOND = "second"

    @property
    def other(self) -> "Side":
        return Side.SECOND if self is Side.FIRST else Side.FIRST


class UnitAct(NamedTuple):
    """Something that the picked units do in one click."""

    key: str
    label: Msg
    hint: Msg
    values: Values
    whole_group: bool = False


@dataclass(frozen=True, kw_only=True)
class Unit:
    """What a unit of either game has."""

    game: ClassVar[Game]

    name: Name  # unique in its battle
    side: Side
    brigade: Name = ""
    id: Id = field(default=0, compare=False)  # what the journal knows it by

    def next_turn(self, house: House | None = None) -> Self:
        raise NotImplementedError

    def lose(self, key: str, amount: int, cause: Cause, phasing: bool) -> tuple[Self, int]:
        """After a loss, or with a negative amount a recovery; and how much of it the unit could take."""
        raise NotImplementedError

    @property
    def rows(self) -> tuple[str | None, ...]:
        """The keys of the club's rows that it may use."""
        return ()

    def unaccounted(self, other: Self, key: str) -> dict[Cause, int]:
        """The losses that would bring the other down to this one."""
        raise NotImplementedError

    def afresh(self, joined: Self) -> Self:
        """Ready for another battle. `joined` is the unit as it came into this one."""
        raise NotImplementedError

    def has(self, key: str) -> bool:
        """Whether this field means anything for a unit of its kind."""
        return True

    def get(self, key: str) -> Any:
        return getattr(self, key)

    def with_values(self, values: Values) -> Self:
        return replace(self, **values)

    @classmethod
    def implied(cls, key: str, value: object) -> Values:
        """This value, and those that follow from it."""
        return {key: value}

    def changed(self, key: str, value: object) -> Self:
        return self.with_values(self.implied(key, value))


@dataclass(frozen=True, kw_only=True)
class Logged:
    """A shot or a club's test, as it was played."""

    turn: Annotated[int, TURN]
    side: Side
    shooter: Name
    targets: tuple[Name, ...]

    def renamed(self, names: Mapping[str, str]) -> Self:
        """With its units under their new names."""
        shooter, *targets = (names.get(name, name) for name in (self.shooter, *self.targets))
        return replace(self, shooter=shooter, targets=tuple(targets))


@dataclass(frozen=True, kw_only=True)
class Entry(Logged):
    """A shot as it was played."""

    game: ClassVar[Game]

    situation: AnySituation = field(init=False, repr=False, compare=False)  # each game's entry has its own

    def renamed(self, names: Mapping[str, str]) -> Self:
        return with_fields(super().renamed(names), {"situation": self.situation.renamed(names)})


@dataclass(frozen=True, kw_only=True)
class LoggedTest(Logged):
    """A test as it was played, with its table. The shooter took it, against its one target if it has any."""

    use: "uses.Use"
    faces: tuple[Annotated[int, AMOUNT], ...]
    rolled: bool = False
    losses: Mapping[Name, Mapping[Key, Annotated[int, AMOUNT]]] = field(default_factory=dict)  # that came off

    def __post_init__(self) -> None:
        if self.use.lacks_column or self.use.lacks_count:
            raise InputError(
                _("This key is required."), "use.column" if self.use.lacks_column else "use.count"
            )
        if len(self.targets) != self.use.test.has_enemy:
            raise InputError(_("This value cannot be read."), "targets")
        with within("faces"):
            self.use.score(self.faces)

    @property
    def names(self) -> tuple[str, ...]:
        return self.shooter, *self.targets

    def renamed(self, names: Mapping[str, str]) -> Self:
        losses = {names.get(name, name): lost for name, lost in self.losses.items()}
        return replace(super().renamed(names), losses=losses)


U = TypeVar("U", bound=Unit)
L = TypeVar("L", bound=Logged)
E = TypeVar("E", bound=Entry)


def with_free_names(units: Iterable[U], taken: Collection[str]) -> list[U]:
    """A name that is taken gets the next free number. One in brackets counts on only from a name in use."""
    used, named = {FIRER, *taken}, []
    for unit in units:
        name = unit.name
        if name in used:
            stem, _bracket, number = name.rpartition(" (")
            copied = stem in used and number[:-1].isdigit() and number.endswith(")")
            stem = (stem if copied else name)[: NAME.longest - 8]
            name = next(new for number in count(2) if (new := f"{stem} ({number})") not in used)
        used.add(name)
        named.append(replace(unit, name=name))
    return named


def bad_name() -> InputError:
    return InputError(_("Each unit needs a name of its own, and it cannot be “firer”."))


@dataclass(frozen=True)
class Battle(Generic[U, E]):
    """The units, the turn and the shots so far."""

    game: Game
    name: Name = ""
    first_side: Name = ""
    second_side: Name = ""
    turn: Annotated[int, TURN] = 1
    phasing: Side = Side.FIRST
    units: tuple[U, ...] = ()
    log: tuple[E, ...] = ()
    date: Name = ""
    result: Name = ""
    notes: Annotated[str, NOTES] = ""
    conditions: tuple[Key, ...] = ()  # of the battle's own, until they are lifted
    house: House | None = None  # the club's rows that it has used, as they were then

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
            raise bad_name()

    @cached_property
    def named(self) -> dict[str, U]:
        return {unit.name: unit for unit in self.units}

    @cached_property
    def by_id(self) -> dict[int, U]:
        return {unit.id: unit for unit in self.units}

    def side_name(self, side: Side) -> Msg:
        name = self.first_side if side is Side.FIRST else self.second_side
        return verbatim(name) if name else _("Side {number}", number=list(Side).index(side) + 1)

    @cached_property
    def _brigades(self) -> dict[Side, dict[str, list[U]]]:
        found: dict[Side, dict[str, list[U]]] = {side: {"": []} for side in Side}
        for unit in self.units:
            found[unit.side].setdefault(unit.brigade, []).append(unit)
        return found

    def brigades(self, side: Side) -> dict[str, list[U]]:
        """The side's units by brigade; those that have none come first."""
        return {name: [*units] for name, units in self._brigades[side].items() if units}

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
        return replace(self, units=(*self.units, *with_free_names(units, self.named)))

    def remove(self, name: str) -> Self:
        return replace(self, units=tuple(unit for unit in self.units if unit.name != name))

    def swap(self, changed: Mapping[str, U], **changes: Any) -> Self:
        """With the units of these names replaced."""
        return replace(self, units=tuple(changed.get(unit.name, unit) for unit in self.units), **changes)

    def next_turn(self) -> Self:
        return replace(self, turn=self.turn + 1, units=tuple(u.next_turn(self.house) for u in self.units))


AnyBattle = Battle[Unit, Entry]  # as code that serves both games may read it
