"""A battle's events in words: for the log, the report, and what Undo would take back."""

from typing import NamedTuple

from assistant.battle import events as ev
from assistant.battle.draft import S
from assistant.battle.fold import Folded, Record
from assistant.battle.history import History
from assistant.battle.parts import rules_of, telling_for
from assistant.battle.record import CAUSES, Battle, E, Logged, U, Values
from assistant.core.answer import Answer
from assistant.core.dice import faces_said
from assistant.core.messages import Msg, _, joined, ngettext, verbatim
from assistant.games.facts import Fact
from assistant.reports.parts import roster_of

_AT_MOST_NAMED = 3
_STEPS = {
    "begin": _("picking the units"),
    "clear": _("clearing the form"),
    "open": _("opening a shot"),
    "entry": _("opening an entry of the log"),
    "place": _("moving a counter"),
    "test": _("a change to the test"),
    "words": _("the words in the box"),
    "dice": _("the dice"),
    "refill": _("working the shot out afresh"),
}


class Told(NamedTuple):
    who: Msg
    outcome: Msg
    detail: Msg = verbatim("")


def who(entry: Logged) -> Msg:
    targets = [joined(name or "—" for name in entry.targets)] if entry.targets else []
    return joined([entry.shooter, *targets], " → ")


def dice_parts(answer: Answer) -> list[Msg]:
    """What was needed and what was thrown."""
    thrown = [faces_said(answer.faces, answer.rolled)] if answer.faces else []
    return [*filter(None, [answer.subject]), joined(answer.headline), *answer.about, *thrown]


def _units(ids: tuple[int, ...], folded: Folded[U, E]) -> Msg:
    if len(ids) > _AT_MOST_NAMED:
        return ngettext("{n} unit", "{n} units", len(ids))
    return joined(folded.names.get(each, "—") for each in ids)


def _value(values: Values, folded: Folded[U, E]) -> Msg:
    battle, roster = folded.battle, roster_of(folded.battle.game)
    for act in roster.ACTS:
        if values == act.values:
            return act.label
    named = {"brigade": roster.GROUP, "side": _("Side")}
    facts = {key: Fact(key, name, name, values={}) for key, name in named.items()}
    facts |= {fact.key: fact for fact in rules_of(battle.game).units.fields(battle.house)}
    for key, value in values.items():
        if key in facts:
            shown = battle.side_name(value) if key == "side" else "—" if value in ("", None) else value
            return facts[key].said(shown)
    return _("Changed by hand")


def condition_name(key: str, folded: Folded[U, E]) -> Msg:
    battle = folded.battle
    fact = battle.house.facts.get(f"battle.{key}") if battle.house else None
    return fact.label if fact else verbatim(key)


def answer_to(entry: Logged, battle: Battle[U, E]) -> Answer:
    """A logged shot or test, from its recorded numbers."""
    return telling_for(entry, battle.game, battle.house).answer(entry)


def tell(event: ev.Event[U, E], folded: Folded[U, E]) -> Told:
    battle, rules = folded.battle, rules_of(folded.battle.game)
    match event:
        case ev.Fired(entry, note=note):
            answer = answer_to(entry, battle)
            return Told(
                who(entry),
                joined(answer.result, "; "),
                joined([*dice_parts(answer), *filter(None, [note])], ". "),
            )
        case ev.Lost(unit, key, amount, cause, note):
            detail = joined(filter(None, (CAUSES[cause], note)), ": ")
            return Told(_units((unit,), folded), rules.units.loss(key, amount), detail)
        case ev.Changed(ids, values, note):
            return Told(_units(ids, folded), _value(values, folded), verbatim(note))
        case ev.Joined(unit):
            return Told(
                verbatim(unit.name), _("joins the battle"), roster_of(battle.game).troops(unit, battle.house)
            )
        case ev.Left(unit):
            return Told(_units((unit,), folded), _("leaves the battle"))
        case ev.Renamed(_unit, name):
            return Told(verbatim(name), _("a new name"))
        case ev.Declared(key, holds):
            return Told(condition_name(key, folded), _("holds from now on") if holds else _("is lifted"))
        case ev.Headed({"phasing": side}):
            return Told(battle.side_name(side), _("is phasing"))
        case ev.Carried():
            return Told(_("Battle"), _("the club’s conditions and weapons"))
    return Told(_("Battle"), _("its name or notes"))


def logged(folded: Folded[U, E]) -> list[Record[U, E]]:
    """The records that a log shows. Setting up is no part of it."""
    kinds = (ev.Fired, ev.Lost, ev.Changed, ev.Declared, ev.Left)
    first = next(
        (r.number for r in folded.records if isinstance(r.event, ev.Fired | ev.Lost | ev.TurnEnded)),
        folded.length,
    )
    return [
        r
        for r in folded.records
        if type(r.event) in kinds or (r.number > first and type(r.event) is ev.Joined)
    ]


def step_said(history: History[S, U, E], position: int) -> Msg:
    """What led to this position in the history."""
    moment = history.moments[position]
    events = history.events[history.moments[position - 1].length : moment.length]
    if not events:
        field = roster_of(history.game).field_name(moment.what, moment.draft.situation)
        return _STEPS.get(moment.what) or (
            _("“{field}” on the form", field=field) if field else _("a change to the shot")
        )
    last, folded = events[-1], history.folded
    if isinstance(last, ev.TurnEnded):
        ended = folded.battle.turn - (position <= history.position)
        return _("the end of turn {turn}", turn=ended)
    if isinstance(last, ev.Corrected):
        record = history.record(last.number)
        subject = tell(record.event, folded).who if record else ""
        return (
            _("the correction of {entry}", entry=subject)
            if last.to
            else _("striking out {entry}", entry=subject)
        )
    if isinstance(last, ev.Joined) and (count := sum(isinstance(each, ev.Joined) for each in events)) > 1:
        return ngettext("adding {n} unit", "adding {n} units", count)
    return joined(tell(last, folded)[:2], ": ")
