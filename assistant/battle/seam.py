"""What a battle needs from its game."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from assistant.battle.draft import Draft
from assistant.battle.record import AnyBattle, Side
from assistant.core.messages import Msg
from assistant.core.steps import Section, Step
from assistant.core.values import Whole
from assistant.games import Game
from assistant.games.profile import Profile


class UnitField(NamedTuple):
    key: str
    label: Msg
    values: Mapping[Any, Msg] | Whole | None = None  # None is a flag


class Mark(NamedTuple):
    """A sign beside a unit's name, and what it means."""

    sign: str
    meaning: Msg


class UnitAct(NamedTuple):
    """Something that the picked units do in one click."""

    key: str
    label: Msg
    hint: Msg
    values: Mapping[str, Any]
    whole_group: bool = False


class Listed(NamedTuple):
    """How the game's units are written in a list."""

    required: str  # the field without which a line is no unit, if there is one
    bare: tuple[str, ...]  # the fields whose values may stand in any column
    synonyms: Mapping[str, str]  # for a field or a value: what players write besides its label, with commas
    numbers: Callable[
        [Mapping[str, Any]], tuple[str, ...]
    ]  # the fields that bare numbers fill, given the rest
    unsaid: Mapping[str, Any] = {}  # what a unit has where its line is silent, if not the default
    usual: Callable[[Any], Any] = lambda unit: unit  # with that filled in, where it is safe to
    read: Callable[[str], list[tuple[str, Any]]] = lambda word: []  # any notation of the game's own


class Units(Protocol):
    """A unit, as the roster, its editor and a pasted list see it."""

    @property
    def Unit(self) -> type[Any]: ...
    @property
    def STRENGTHS(self) -> Mapping[str, Msg]:
        """The fields that losses change, the chief one first."""

    @property
    def LOSS_SIGN(self) -> int:
        """Whether a loss lowers a strength or raises a count of hits."""

    @property
    def START(self) -> Sequence[UnitField]:
        """The field of its starting strength, if the game counts down from one."""

    @property
    def MARKS(self) -> Mapping[str, Mark]: ...
    @property
    def GROUP(self) -> Msg:
        """What the game calls a brigade."""

    @property
    def SHARED(self) -> Sequence[str]:
        """The fields that a whole brigade has in common."""

    @property
    def ACTS(self) -> Sequence[UnitAct]: ...
    @property
    def LISTED(self) -> Listed: ...
    def rested(self, unit: Any, joined: Any) -> Any:
        """Ready for another battle."""

    @property
    def CHART(self) -> Msg: ...
    @property
    def STANDING(self) -> Msg: ...
    def loss(self, key: str, amount: int) -> Msg: ...
    def tally(self, units: Sequence[Any]) -> list[tuple[Msg, int]]:
        """Their columns in a report's table of losses."""

    def fields(self, house: Any = None) -> Sequence[UnitField]: ...
    def hint(self, key: str, house: Any) -> Msg | None: ...
    def applies(self, unit: Any, key: str) -> bool: ...
    def troops(self, unit: Any, house: Any = None) -> Msg: ...
    def state(self, unit: Any, house: Any = None) -> Msg: ...
    def strength(self, unit: Any) -> str: ...
    def standing(self, units: Sequence[Any]) -> Msg:
        """Their strength together, for a roster."""

    def line(self, units: Sequence[Any], heading: bool) -> Msg:
        """At the right of a roster's row: a unit's, or a brigade's."""

    def marks(self, unit: Any) -> list[Mark]: ...
    def gone(self, unit: Any) -> bool: ...
    def data(self, unit: Any) -> dict[str, Any]: ...


class Memory(Protocol):
    """How a shot and a battle bear on each other."""

    @property
    def Entry(self) -> type[Any]: ...
    @property
    def House(self) -> type[Any] | None: ...
    def departures(
        self, units: Mapping[str, Any], conditions: Collection[str], entry: Any
    ) -> dict[str, Step]:
        """Where a shot differs from what is remembered, by a key for each difference."""

    def fire(
        self, units: Mapping[str, Any], phasing: Side, entry: Any, overrides: Collection[str], as_stored: bool
    ) -> tuple[dict[str, Any], Any]:
        """The units that a shot changes, by name, and its entry with the losses that they could take."""

    def losses(self, entry: Any) -> dict[str, int]:
        """Of the chief strength, by name."""

    def relabelled(self, entry: Any, names: Mapping[str, str]) -> Any: ...
    def opening(self, unit: Any, log: Sequence[Any]) -> Any:
        """As the unit would have been before these, its own, entries."""

    def warnings(self, battle: AnyBattle, situation: Any) -> tuple[Step, ...]: ...
    def unit_from(self, situation: Any, name: str, side: Side) -> Any: ...


class Drafts(Protocol):
    """The shot in progress."""

    def blank(self, profile: Profile) -> Any: ...
    def names(self, situation: Any) -> list[str]:
        """The shooter's, then the others'."""

    def begin(self, battle: AnyBattle, profile: Profile, shooter: str, target: str) -> Draft[Any]:
        """A new shot; with no target, at the likeliest one or at none yet."""

    def renamed(self, situation: Any, names: Mapping[str, str]) -> Any: ...
    def followed(self, draft: Draft[Any], old: AnyBattle, new: AnyBattle) -> Draft[Any]:
        """With what came from memory brought up to date."""

    def refilled(self, draft: Draft[Any], battle: AnyBattle, keys: Collection[str]) -> Draft[Any]:
        """With these of its departures put back to what is remembered."""

    def governed(self, draft: Draft[Any], old: Profile, new: Profile, battle: AnyBattle) -> Draft[Any]: ...
    def begun(self, draft: Draft[Any]) -> bool:
        """Whether dice have been thrown for it."""

    def entry(self, draft: Draft[Any], battle: AnyBattle, profile: Profile) -> Any:
        """None until it has a result."""

    def reopened(self, entry: Any, battle: AnyBattle, profile: Profile) -> Draft[Any]: ...
    def house(self, battle: AnyBattle, profile: Profile) -> Any:
        """The club's rows in force in this battle."""

    def carried(self, battle: AnyBattle, house: Any, keys: Collection[Any] | None) -> Any:
        """The battle's rows and those of these keys; with no keys, its own as `house` has them."""

    def rows_of(self, situation: Any) -> tuple[Any, Collection[str]]:
        """The club's rows that it uses, and their keys."""

    def field_name(self, path: str, situation: Any) -> Msg | None: ...


class Telling(Protocol):
    """A logged shot in words."""

    def outcome(self, entry: Any) -> Msg: ...
    def sides(self, entry: Any) -> list[Msg]:
        """A line for each side, where one entry holds the fire of both."""

    def dice_parts(self, entry: Any) -> list[Msg]: ...
    def working(self, entry: Any) -> tuple[list[Section], Step | None]:
        """Worked out again; and a warning if that does not give what was played."""

    def luck(self, entry: Any) -> tuple[int, Any] | None:
        """The hits scored and the hits expected, where the rules give odds."""

    def data(self, entry: Any) -> dict[str, Any]: ...


class Rules(NamedTuple):
    units: Units
    memory: Memory
    drafts: Drafts
    telling: Telling


def rules_of(game: Game) -> Rules:
    match game:
        case Game.RPF:
            from assistant.battle.rpf import RULES
        case Game.MUSKET_PIKE:
            from assistant.battle.musket_pike import RULES
    return RULES
