"""A Musket & Pike unit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Self

from assistant.battle import record
from assistant.battle.record import Cause
from assistant.battle.seam import Listed, Mark, UnitAct, UnitField
from assistant.core.messages import Msg, _, joined, ngettext, signed, verbatim
from assistant.core.values import Whole
from assistant.games import Game
from assistant.games.facts import Lasts
from assistant.games.musket_pike import terms
from assistant.games.musket_pike.editing import KEYS
from assistant.games.musket_pike.facts import FACTS, FLAGS
from assistant.games.musket_pike.situation import HEXES_AWAY, PISTOLS
from assistant.games.musket_pike.terms import Guns, Kind, Order, Position

HITS_TAKEN = Whole(0, 10_000_000)
PRINTED = Whole(0, 99)
STRENGTHS = {"casualties": _("Casualty hits"), "formation": _("Formation hits")}
STANDING = _("Hits: casualty / formation")
CHART = _("Casualties by turn")
LOSS_SIGN = 1
Count = Annotated[int, HITS_TAKEN]
START: Sequence[UnitField] = ()
MARKS = {
    "broken": Mark("≈", FLAGS["broken"]),
    "failed_morale": Mark("!", _("Failed a morale check")),
    "acted": Mark("✓", _("Has acted")),
    "fired_this_turn": Mark("✦", FLAGS["fired_this_turn"]),
}
GROUP = _("Wing")
SHARED = ("order",)
ACTS = (
    UnitAct(
        "activate",
        _("Activate"),
        _("The wing’s activation begins: none of its units has acted."),
        {"acted": False},
        True,
    ),
    UnitAct(
        "reload",
        _("Reload"),
        _("Both pistols are loaded again, as the unit’s action. Reloading is in 10.7, outside the source."),
        {"pistols_loaded": PISTOLS.high, "acted": True},
    ),
)
_BY_KIND = {key for keys in KEYS.values() for key in keys}
_PRINTED = ("two_hex", "regimental_guns")
_HINTS = {
    "kind": _("What the unit is, both as a shooter and as a target."),
    "casualties": _("The casualty hits that the unit has taken."),
    "formation": _("The formation hits that the unit has taken."),
    "strength": _("The strength printed on the counter."),
    "morale": _("The morale printed on the counter."),
    "eliminated": _("The unit has left the map."),
    "acted": _("It has taken an action since its wing was activated."),
    "failed_morale": _("As the player gave it. What follows from it is in your rulebook."),
}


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

    def unaccounted(self, other: Self, key: str) -> dict[Cause, int]:
        return {Cause.OTHER: self.get(key) - other.get(key)}


def _counter(word: str) -> list[tuple[str, Any]]:
    """Strength and morale as a counter prints them: 12-7."""
    found = re.fullmatch(r"(\d\d?) ?- ?(\d\d?)", word)
    return [("strength", int(found[1])), ("morale", int(found[2]))] if found else []


LISTED = Listed(
    "",
    ("kind", "order"),
    {
        "kind": "type,тип,род войск,вид",
        "range": "дальность",
        "strength": "sp,пункты силы",
        Kind.HEAVY_INFANTRY: "hi,infantry,пехота",
        Kind.LIGHT_INFANTRY: "li",
        Kind.CAVALRY: "horse,конница",
        Kind.ARTILLERY: "guns,пушки",
    },
    lambda given: ("range",) if given.get("kind") is Kind.ARTILLERY else ("strength",),
    read=_counter,
)


def rested(unit: Unit, joined: Unit) -> Unit:
    printed = ("name", "side", "brigade", "kind", "range", "strength", "morale", *_PRINTED)
    return Unit(**{key: unit.get(key) for key in printed}, order=joined.order, position=joined.position)


def fields(house: object = None) -> list[UnitField]:
    held = [UnitField(f.key, f.label, f.values) for f in FACTS.values() if f.lasts is not Lasts.SHOT]
    return [
        *(UnitField(key, label, HITS_TAKEN) for key, label in STRENGTHS.items()),
        *(row for row in held if row.values and row.key not in ("kind", "position", "guns")),
        *(row for row in held if not row.values),
        *(UnitField(key, MARKS[key].meaning) for key in ("acted", "failed_morale")),
        UnitField("eliminated", _("Eliminated")),
        *(row for row in held if row.key in ("position", "guns")),
        UnitField("strength", _("Strength"), PRINTED),
        UnitField("morale", _("Morale"), PRINTED),
        UnitField("kind", _("Kind"), terms.KINDS),
    ]


def hint(key: str, house: object) -> Msg | None:
    return _HINTS.get(key) or (fact.hint if (fact := FACTS.get(f"firer.{key}")) else None)


def applies(unit: Unit, key: str) -> bool:
    return key not in _BY_KIND or (key in KEYS.get(unit.kind, ()) and (key != "guns" or bool(unit.position)))


def troops(unit: Unit, house: object = None) -> Msg:
    extras = (FLAGS[key] for key in _PRINTED if unit.get(key) and applies(unit, key))
    return joined([terms.KINDS[unit.kind], *extras], " · ")


def state(unit: Unit, house: object = None) -> Msg:
    parts = [terms.ORDERS[unit.order]]
    if applies(unit, "pistols_loaded"):
        parts.append(ngettext("{n} pistol", "{n} pistols", unit.pistols_loaded))
    if unit.position and applies(unit, "position"):
        parts.append(terms.POSITIONS[unit.position])
    flags = (row for row in fields() if row.values is None and row.key not in _PRINTED)
    return joined([*parts, *(f.label for f in flags if unit.get(f.key) and applies(unit, f.key))], " · ")


def strength(unit: Unit) -> str:
    return f"{unit.casualties} / {unit.formation}"


def standing(units: Sequence[Unit]) -> Msg:
    return verbatim(f"{sum(u.casualties for u in units)} / {sum(u.formation for u in units)}")


def line(units: Sequence[Unit], heading: bool) -> Msg:
    if heading:
        return joined((terms.ORDERS[order] for order in dict.fromkeys(unit.order for unit in units)), " / ")
    unit = units[0]
    printed = "-".join(str(value) for value in (unit.strength, unit.morale) if value) if unit.strength else ""
    hits = f"{unit.casualties}/{unit.formation}" if unit.casualties or unit.formation else ""
    return joined(filter(None, (printed, hits)), " · ")


def loss(key: str, amount: int) -> Msg:
    return _("{fact}: {value}", fact=STRENGTHS[key], value=signed(amount))


def tally(units: Sequence[Unit]) -> list[tuple[Msg, int]]:
    hits = [(name, sum(unit.get(key) for unit in units)) for key, name in STRENGTHS.items()]
    return [*hits, (_("Eliminated"), sum(unit.eliminated for unit in units))]


def marks(unit: Unit) -> list[Mark]:
    return [mark for key, mark in MARKS.items() if unit.get(key) and applies(unit, key)]


def gone(unit: Unit) -> bool:
    return unit.eliminated


def data(unit: Unit) -> dict[str, Any]:
    return {"figures": None, "casualties": unit.casualties, "formation": unit.formation}
