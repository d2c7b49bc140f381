"""One fire action, written down. The field names are the keys of a situation file."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Self

from assistant.core.dice import D10
from assistant.core.dice_table import DRM as DRM
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import NAME, Name, Whole, not_one_of
from assistant.games import Game
from assistant.games.musket_pike import FIRER as FIRER
from assistant.games.musket_pike import terms
from assistant.games.musket_pike.charts import HITS as HITS
from assistant.games.musket_pike.charts import Extra as Extra
from assistant.games.musket_pike.charts import Result as Result
from assistant.games.musket_pike.terms import Action, Guns, Half, Hex, Kind, Meaning, Order, Outcome, Position

PISTOLS = Whole(0, 2)
REPLIES = Whole(0, 2)
HEXES_AWAY = Whole(1, 100)
STRENGTH = Whole(0, 99)
CLOCK = Whole(2, 12)
MAX_SHOTS = 20


@dataclass(frozen=True)
class Throw:
    roll: Annotated[int, D10] | None = None
    column: Name = ""
    modifiers: tuple[Extra, ...] = ()
    rolled: bool = False  # by the program, not typed
    column_by: Meaning = Meaning.ASK  # what picked the column, if the player did not


@dataclass(frozen=True)
class Firer:
    kind: Kind
    order: Order | None = None
    two_hex: bool = False
    regimental_guns: bool = False
    broken: bool = False
    already_acted: bool = False
    path_blocked: bool = False
    changes_facing: bool = False
    position: Position | None = None
    guns: Guns = Guns.READY
    pistols_loaded: Annotated[int, PISTOLS] = PISTOLS.high
    fired_this_action: bool = False
    won_interception: bool = False
    close_combat: bool = False
    range: Annotated[int, HEXES_AWAY] | None = None
    fired_this_turn: bool = False
    name: Name = ""
    strength: Annotated[int, STRENGTH] | None = None  # as printed, less the casualty hits so far
    eliminated: bool = False  # by the replies

    def __post_init__(self) -> None:
        if self.kind not in terms.FIRERS:
            raise not_one_of(self.kind, terms.FIRERS, "kind")
        if self.kind in terms.INFANTRY and self.order is None:
            raise InputError(_("This key is required."), "order")
        if self.kind is Kind.ARTILLERY and self.range is None:
            raise InputError(_("Artillery needs the range printed on its counter."), "range")


@dataclass(frozen=True)
class Place:
    """Where an enemy counter stands, seen from a firer that faces 12 o'clock."""

    hex: Hex
    facing: Annotated[int, CLOCK] = 6
    half: Half | None = None  # of a two-hex counter: the half that is in this hex
    distance: Annotated[int, HEXES_AWAY] = 1
    aside: Annotated[int, Whole(-50, 50)] = 0  # hexes clockwise from the row that runs through `hex`

    def __post_init__(self) -> None:
        if self.facing % 2:
            raise not_one_of(self.facing, range(CLOCK.low, CLOCK.high + 1, 2), "facing")
        with within("aside"):
            Whole(-(self.distance // 2), self.distance // 2).read(self.aside)


@dataclass(frozen=True)
class Target:
    kind: Kind
    replies: Annotated[int, REPLIES] = 0
    regimental_guns: bool = False
    eliminated: bool = False
    reply_results: tuple[Result, ...] = ()
    reply_throws: tuple[Throw, ...] = ()
    stands: Place | None = None
    range: Annotated[int, HEXES_AWAY] | None = None
    pistols_loaded: Annotated[int, PISTOLS] = PISTOLS.high
    fired_this_turn: bool = False
    strength: Annotated[int, STRENGTH] | None = None
    outcome: Outcome | None = None  # of the firer's shots at it
    firer_outcome: Outcome | None = None  # of its reply

    @property
    def lost(self) -> bool:
        return self.eliminated or self.outcome is Outcome.ELIMINATED

    def __post_init__(self) -> None:
        for key in ("reply_results", "reply_throws"):
            if len(getattr(self, key)) > self.replies:
                raise InputError(_("There are more entries here than the target has replies."), key)


@dataclass(frozen=True)
class Shot:
    target: Name
    hex: Hex
    half: Half | None = None
    distance: Annotated[int, HEXES_AWAY] = 1
    sight_blocked: bool = False
    result: Result | None = None
    throw: Throw = field(default_factory=Throw)


@dataclass(frozen=True)
class Situation:
    game: ClassVar[Game] = Game.MUSKET_PIKE
    DERIVED: ClassVar[dict[str, str]] = {}

    action: Action
    firer: Firer
    targets: Mapping[str, Target]
    shots: tuple[Shot, ...]
    in_hex: bool = False

    def __post_init__(self) -> None:
        for key in ("shots", "targets"):
            if not 1 <= len(getattr(self, key)) <= MAX_SHOTS:
                raise InputError(_("From 1 to {most} entries are needed here.", most=MAX_SHOTS), key)
        for name, target in self.targets.items():
            with within("targets"):
                if NAME.read(name) in (FIRER, ""):
                    raise InputError(_("A target needs a name, and it cannot be “firer”."))
            if target.stands:
                self._check_hex(target.stands.hex, f"targets.{name}.stands.hex")
        for number, shot in enumerate(self.shots, 1):
            if shot.target not in self.targets:
                raise not_one_of(shot.target, self.targets, f"shots[{number}].target")
            if self.firer.two_hex != (shot.half is not None):
                problem = _("A two-hex unit (two_hex) names the half that fires; any other unit does not.")
                raise InputError(problem, f"shots[{number}].half")
            self._check_hex(shot.hex, f"shots[{number}].hex")

    def _check_hex(self, place: Hex, key: str) -> None:
        if place.side == "centre" and not self.firer.two_hex:
            raise InputError(_("Only a two-hex unit has a centre hex."), key)

    @property
    def names(self) -> list[str]:
        return [self.firer.name, *self.targets]

    def renamed(self, names: Mapping[str, str]) -> Self:
        targets = {names.get(name, name): target for name, target in self.targets.items()}
        if len(targets) < len(self.targets):
            raise InputError(_("Each unit needs a name of its own, and it cannot be “firer”."))
        shots = tuple(replace(shot, target=names.get(shot.target, shot.target)) for shot in self.shots)
        firer = replace(self.firer, name=names.get(self.firer.name, self.firer.name))
        return replace(self, firer=firer, targets=targets, shots=shots)

    @property
    def enemies(self) -> list[str]:
        """Those that are fired at, in that order, and then the others."""
        return list(dict.fromkeys([*(shot.target for shot in self.shots), *self.targets]))

    def shots_at(self, name: str) -> list[Shot]:
        return [shot for shot in self.shots if shot.target == name]

    def with_target(self, name: str, target: Target) -> Self:
        return replace(self, targets={**self.targets, name: target})

    @property
    def firer_lost(self) -> bool:
        outcomes = (target.firer_outcome for target in self.targets.values())
        return self.firer.eliminated or Outcome.ELIMINATED in outcomes
