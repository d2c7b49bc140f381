"""An RPF! unit. What it holds, and for how long, follows from the facts' rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, ClassVar, Self

from assistant.battle import record
from assistant.battle.record import AMOUNT, Cause, Values
from assistant.core.messages import Msg, _, joined, ngettext
from assistant.core.steps import Step, ruling
from assistant.core.values import Key, Whole
from assistant.games import Game
from assistant.games.facts import Fact, Lasts
from assistant.games.rpf.facts import DEPTH
from assistant.games.rpf.own_rows import AnyWeapon
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.situation import FIGURES
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Cover, Kind, Moved, Quality, Weapon
from assistant.games.rpf.unit_facts import FIRED, held

STRENGTH = Whole(0, FIGURES.high)
STRENGTHS: Mapping[str, Msg] = {"figures": _("Figures")}
SHARED: Sequence[str] = ()
TAKES_ROWS = True
Count = Annotated[int, Whole(0, 1_000_000)]
# The facts that a unit does not hold, since they follow from others.
DERIVED: dict[str, Callable[["Unit"], bool]] = {
    "shooter.mounted": lambda unit: unit.kind is Kind.CAVALRY,
    "shooter.skirmishers": lambda unit: unit.kind is Kind.SKIRMISHERS,
    "target.stationary": lambda unit: unit.moved is Moved.NO and not unit.seen_moving and not unit.retreating,
    "target.fired_last_turn": lambda unit: unit.fired_last_turn,
}
_FIRED = ("fired_this_turn", "fired_last_turn", "fired_in_charge_phase")
ONE_VOLLEY = ruling(_("The text implies one volley a turn"))
AS_SMALL_ARMS = Step(
    "guns", "14.2/artillery", _("Artillery fire is not in the source; this is small arms fire")
)
STANDARD = House()
FIRED_NOW = FIRED.label
FIRST_VOLLEY = _("First volley still to come")
_KIND = _("What the unit is, both as a shooter and as a target.")
_LEFT = _("The figures that the unit has left. A change is logged as a loss.")


@dataclass(frozen=True, kw_only=True)
class Unit(record.Unit):
    """What the battle remembers of a unit from shot to shot."""

    game: ClassVar[Game] = Game.RPF

    figures: Annotated[int, Whole(0, 10**8)]  # an old battle's starting strength has no tighter limit
    kind: Kind = Kind.INFANTRY
    quality: Quality = Quality.REGULAR
    weapon: AnyWeapon | None = Weapon.MUSKET  # None if the player never said
    moved: Moved = Moved.NO
    seen_moving: bool = False  # it was fired at as a moving target, and nobody has said how far it went
    cover: Cover = Cover.NONE
    depth: Annotated[int, DEPTH] = 1
    disordered: bool = False
    retreating: bool = False
    rested: bool = False
    built_up: bool = False
    first_volley: bool = True
    fired_this_turn: bool = False
    fired_last_turn: bool = False
    fired_in_charge_phase: bool = False
    just_lost: Annotated[int, STRENGTH] = 0  # to the phasing side's fire, this turn
    conditions: tuple[Key, ...] = ()  # the flags that hold, of those that have no field here
    losses: Mapping[Cause, Annotated[int, AMOUNT]] = field(default_factory=dict, compare=False)

    @property
    def lost(self) -> int:
        return sum(self.losses.values())

    @property
    def start(self) -> int:
        return self.figures + self.lost

    @property
    def has_fired(self) -> bool:
        return any(map(self.get, _FIRED))

    @property
    def rows(self) -> tuple[str | None, ...]:
        return (self.weapon, *self.conditions)

    def get(self, key: str) -> Any:
        return getattr(self, key) if key in _OWN or key in ("start", "lost") else key in self.conditions

    def recalled(self, path: str) -> object:
        """Its value for a fact of a shot."""
        return DERIVED[path](self) if path in DERIVED else self.get(path.partition(".")[2])

    def with_values(self, values: Values) -> Self:
        own = {key: value for key, value in values.items() if key in _OWN}
        if len(own) < len(values):
            flags = dict.fromkeys(self.conditions, True) | {k: v for k, v in values.items() if k not in own}
            own["conditions"] = tuple(sorted(key for key, holds in flags.items() if holds))
        return replace(self, **own)

    @classmethod
    def implied(cls, key: str, value: object) -> Values:
        if key == "moved":
            return {key: value, "seen_moving": False}
        if value and key in _FIRED:
            return {key: value, "first_volley": False}
        return {key: value} | (dict.fromkeys(_FIRED, False) if value and key == "first_volley" else {})

    def next_turn(self, house: House | None = None) -> Self:
        passing = {fact.key: _OWN.get(fact.key, False) for fact in held(house) if fact.lasts is Lasts.TURN}
        fired = self.fired_this_turn or self.fired_in_charge_phase
        return self.with_values(
            passing
            | {"fired_last_turn": fired, "fired_this_turn": False, "seen_moving": False, "just_lost": 0}
        )

    def lose(self, key: str, amount: int, cause: Cause, phasing: bool) -> tuple[Self, int]:
        """What the phasing side shoots down, with guns or small arms, may still fire back (14.1)."""
        taken = max(min(amount, self.figures), self.figures - self.start)
        shot = taken if cause in (Cause.FIRE, Cause.ARTILLERY) and not phasing else min(taken, 0)
        just_lost = max(min(self.just_lost + shot, STRENGTH.high), 0)
        losses = {**self.losses, cause: self.losses.get(cause, 0) + taken}
        return replace(self, figures=self.figures - taken, just_lost=just_lost, losses=losses), taken

    def unaccounted(self, other: Self, key: str) -> dict[Cause, int]:
        return {cause: max(self.losses.get(cause, 0) - other.losses.get(cause, 0), 0) for cause in Cause}

    def afresh(self, joined: Self) -> Self:
        kind = joined.kind if self.kind is Kind.SQUARE else self.kind
        who = {key: self.get(key) for key in ("name", "side", "brigade", "quality", "weapon")}
        return replace(joined, **who, kind=kind, figures=min(self.start, STRENGTH.high))

    def able_to_fire(self, rulings: Rulings) -> int:
        return min(self.figures + self.just_lost * rulings.casualties_fire_back, FIGURES.high)


_OWN = {key: each.default for key, each in Unit.__dataclass_fields__.items() if key != "game"}


def fields(house: House | None = None) -> list[Fact]:
    """What changes from turn to turn comes first."""
    rows = [f._replace(label=FIRST_VOLLEY) if f.key == "first_volley" else f for f in held(house)]
    rows = [f._replace(hint=_KIND) if f.key == "kind" else f for f in rows]
    troops = ("kind", "quality", "weapon")
    return [
        Fact("unit.figures", STRENGTHS["figures"], _LEFT, values=STRENGTH),
        *(row for row in rows if row.values and row.key not in troops),
        *(row for row in rows if not row.values),
        FIRED,
        *(row for key in troops for row in rows if row.key == key),
    ]


def loss(key: str, amount: int) -> Msg:
    return joined(["−" if amount > 0 else "+", ngettext("{n} figure", "{n} figures", abs(amount))], "")
