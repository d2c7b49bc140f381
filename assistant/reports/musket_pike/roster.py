"""How Musket & Pike units and logged shots are shown, in rosters and reports."""

from collections.abc import Mapping, Sequence

from assistant.battle.musket_pike.log_text import answer, columns_of, rolls, said_of
from assistant.battle.musket_pike.unit_memory import Entry
from assistant.battle.musket_pike.units import ON_COUNTER, STRENGTHS, Unit, fields
from assistant.battle.record import UnitAct
from assistant.core.answer import Die
from assistant.core.dice import D10
from assistant.core.messages import Msg, _, joined, ngettext, verbatim
from assistant.games.facts import Fact
from assistant.games.musket_pike import terms
from assistant.games.musket_pike.charts import cell_text, describe
from assistant.games.musket_pike.facts import FLAGS, FORM
from assistant.games.musket_pike.situation import FIRER, PISTOLS, Result, Situation, Throw
from assistant.games.musket_pike.terms import Action
from assistant.games.musket_pike.unit_facts import UNIT_FACTS
from assistant.games.profile import House
from assistant.reports.roster import Mark

STANDING = _("Hits: casualty / formation")
CHART = _("Casualties by turn")
GROUP = _("Wing")
LOSS_SIGN = 1
START: Sequence[Fact] = ()
MARKS: Mapping[str, Mark] = {
    "broken": Mark("≈", FLAGS["broken"]),
    "failed_morale": Mark("!", UNIT_FACTS.facts["failed_morale"].label),
    "acted": Mark("✓", UNIT_FACTS.facts["acted"].label),
    "fired_this_turn": Mark("✦", FLAGS["fired_this_turn"]),
}
ACTS: Sequence[UnitAct] = (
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


def troops(unit: Unit, house: House | None = None) -> Msg:
    extras = (FLAGS[key] for key in ON_COUNTER if unit.get(key) and unit.has(key))
    return joined([terms.KINDS[unit.kind], *extras], " · ")


def state(unit: Unit, house: House | None = None) -> Msg:
    parts = [terms.ORDERS[unit.order]]
    if unit.has("pistols_loaded"):
        parts.append(ngettext("{n} pistol", "{n} pistols", unit.pistols_loaded))
    if unit.position and unit.has("position"):
        parts.append(terms.POSITIONS[unit.position])
    flags = (row for row in fields() if row.values is None and row.key not in ON_COUNTER)
    return joined([*parts, *(f.label for f in flags if unit.get(f.key) and unit.has(f.key))], " · ")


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


def tally(units: Sequence[Unit]) -> list[tuple[Msg, int]]:
    hits = [(name, sum(unit.get(key) for unit in units)) for key, name in STRENGTHS.items()]
    return [*hits, (_("Eliminated"), sum(unit.eliminated for unit in units))]


def marks(unit: Unit) -> list[Mark]:
    return [mark for key, mark in MARKS.items() if unit.get(key) and unit.has(key)]


def gone(unit: Unit) -> bool:
    return unit.eliminated


def unit_data(unit: Unit) -> dict[str, object]:
    return {"figures": None, "casualties": unit.casualties, "formation": unit.formation}


def field_name(path: str, situation: Situation) -> Msg | None:
    return FORM[path].label if path in FORM else None


def _short(result: Result) -> Msg:
    return describe(result) if result == Result() else cell_text(result)


def _throws(entry: Entry) -> tuple[list[Throw], list[Throw]]:
    """The firer's, and those in reply."""
    own = [shot.throw for shot in entry.situation.shots]
    return own, rolls(entry)[sum(throw.roll is not None for throw in own) :]


def dice(entry: Entry) -> list[tuple[Die, ...]]:
    return [tuple(Die(D10, face=t.roll) for t in throws if t.roll is not None) for throws in _throws(entry)]


def sides(entry: Entry) -> list[Msg]:
    lines = []
    for replied, throws in zip((False, True), _throws(entry), strict=True):
        said = joined(
            (said_of(entry, name, _short) for name in entry.effects if (name == FIRER) is replied), "; "
        )
        parts = [said, joined(columns_of(throws))]
        lines.append(joined((part for part in parts if any(part.params.values())), " · "))
    silent = answer(entry).title if entry.situation.action is Action.REACTION else _("no reply")
    return [line if line.params else silent for line in lines]


def luck(entry: Entry) -> None:
    return None


def entry_data(entry: Entry) -> dict[str, object]:
    hits = sum(taken.casualties for name, taken in entry.effects.items() if name != FIRER)
    effects = {name: vars(taken) for name, taken in entry.effects.items()}
    return {"faces": [throw.roll for throw in rolls(entry)], "hits": hits, "effects": effects}
