"""How RPF! units and logged shots are shown, in rosters and reports."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from assistant.battle.record import CAUSES, Cause, UnitAct
from assistant.battle.rpf.unit_memory import Entry
from assistant.battle.rpf.units import FIRED_NOW, FIRST_VOLLEY, STANDARD, STRENGTH, STRENGTHS, Unit, fields
from assistant.core.answer import Die
from assistant.core.dice import D20
from assistant.core.messages import Msg, _, joined, pgettext
from assistant.core.values import Whole
from assistant.games.facts import Fact
from assistant.games.profile import House
from assistant.games.rpf import terms
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import SIDES
from assistant.games.rpf.terms import Cover, Moved
from assistant.reports.roster import Mark

STANDING = STRENGTHS["figures"]
CHART = _("Strength by turn")
GROUP = _("Brigade")
ACTS: Sequence[UnitAct] = ()
LOSS_SIGN = -1
_BEGAN = _("The figures that the unit began with. Changing it is no loss.")
START: Sequence[Fact] = (Fact("unit.start", _("Figures at the start"), _BEGAN, values=STRENGTH),)
MARKS: Mapping[str, Mark] = {
    "moved": Mark("»", _("Moved")),
    "disordered": Mark("≈", FACTS["shooter.disordered"].label),
    "first_volley": Mark("①", FIRST_VOLLEY),
    "fired_this_turn": Mark("✓", FIRED_NOW),
}
_FIELDS = {
    "group.figures": _("Figures"),
    "group.band": _("Range"),
    "group.distance_cm": _("Range"),
    "shooter.name": _("Shooter"),
    "target.name": _("Target"),
    "reaction": _("Reaction fire"),
    "table": _("Measure on the table"),
    "groups": _("Another range or target"),
}


def troops(unit: Unit, house: House | None = None) -> Msg:
    weapon = [(house or STANDARD).weapon_names.get(unit.weapon, unit.weapon)] if unit.weapon else []
    return joined([terms.KINDS[unit.kind], terms.QUALITIES[unit.quality], *weapon], " · ")


def state(unit: Unit, house: House | None = None) -> Msg:
    parts = [_("Moved")] if unit.seen_moving else []
    parts += [FACTS["shooter.moved"].said(unit.moved)] if unit.moved is not Moved.NO else []
    parts += [FACTS["target.cover"].said(unit.cover)] if unit.cover is not Cover.NONE else []
    flags = (row for row in fields(house) if row.values is None and row.key != "first_volley")
    return joined([*parts, *(row.label for row in flags if unit.get(row.key))], " · ")


def strength(unit: Unit) -> str:
    return str(unit.figures)


def standing(units: Sequence[Unit]) -> Msg:
    return _("{number} of {count}", number=sum(u.figures for u in units), count=sum(u.start for u in units))


def line(units: Sequence[Unit], heading: bool) -> Msg:
    return standing(units)


def tally(units: Sequence[Unit]) -> list[tuple[Msg, int]]:
    return [
        (_("Start"), sum(unit.start for unit in units)),
        *((name, sum(unit.losses.get(cause, 0) for unit in units)) for cause, name in CAUSES.items()),
        (pgettext("strength", "Left"), sum(unit.figures for unit in units)),
    ]


def marks(unit: Unit) -> list[Mark]:
    also = {
        "moved": unit.moved is not Moved.NO or unit.seen_moving,
        "fired_this_turn": unit.fired_this_turn or unit.fired_in_charge_phase,
    }
    return [mark for key, mark in MARKS.items() if also.get(key, unit.get(key))]


def gone(unit: Unit) -> bool:
    return not unit.figures


def unit_data(unit: Unit) -> dict[str, object]:
    losses = {cause.value: unit.losses.get(cause, 0) for cause in Cause}
    return {"figures": unit.figures, "start": unit.start, "losses": losses}


def field_name(path: str, situation: Situation) -> Msg | None:
    fact = situation.house.facts.get(path)
    return fact.label if fact else _FIELDS.get(path) or _FIELDS.get(path.partition(".")[0])


def sides(entry: Entry) -> list[Msg]:
    return []


def dice(entry: Entry) -> list[tuple[Die, ...]]:
    thrown = zip(entry.dice, entry.faces, strict=False)
    return [tuple(Die(D20, Whole(D20.low, need), face) for need, face in thrown)]


def luck(entry: Entry) -> tuple[int, Fraction]:
    return sum(entry.hits), entry.automatic_hits + Fraction(sum(entry.dice), SIDES)


def entry_data(entry: Entry) -> dict[str, object]:
    return {"faces": entry.faces, "hits": sum(entry.hits), "losses": entry.losses, "chances": entry.chances}
