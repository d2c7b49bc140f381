"""Events and drafts as the plain data of a battle file (docs/formats.md)."""

from collections.abc import Callable, Collection
from dataclasses import MISSING
from functools import cache, partial
from typing import get_type_hints

from assistant.battle import events as ev
from assistant.battle.draft import Draft, S
from assistant.battle.history import Moment
from assistant.battle.record import Battle, E, Id, LoggedTest, U
from assistant.battle.seam import Rules, Units
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import KEY, Name, not_one_of
from assistant.games import AnySituation
from assistant.games.facts import with_fields
from assistant.games.profile import House
from assistant.storage.schema import (
    Plain,
    check_keys,
    require_table,
    structure,
    structure_keys,
    subscripted,
    unstructure,
)
from assistant.storage.situations import to_record

KINDS: dict[str, type] = {
    "joined": ev.Joined,
    "left": ev.Left,
    "renamed": ev.Renamed,
    "changed": ev.Changed,
    "lost": ev.Lost,
    "tested": ev.Fired,
    "fired": ev.Fired,
    "turn_ended": ev.TurnEnded,
    "headed": ev.Headed,
    "declared": ev.Declared,
    "carried": ev.Carried,
    "corrected": ev.Corrected,
}
_TAGS = {kind: tag for tag, kind in KINDS.items()}
_hints: Callable[[type], Plain] = cache(partial(get_type_hints, include_extras=True))


def _defaults(kind: type) -> Plain:
    return getattr(kind, "_field_defaults", {})


def _situation_data(situation: AnySituation) -> Plain:
    return {key: value for key, value in to_record(situation).items() if key != "game"}


def event_data(event: ev.Event[U, E]) -> Plain:
    data: Plain = {"event": _TAGS[type(event)]}
    for key in _hints(type(event)):
        value = getattr(event, key)
        if value == _defaults(type(event)).get(key, MISSING):
            continue
        if isinstance(value, LoggedTest):
            data["event"], value = "tested", unstructure(value)
        elif key == "entry":
            value = unstructure(value) | {"situation": _situation_data(value.situation)}
        elif key in ("unit", "house"):
            value = unstructure(value)
        data[key] = event_data(value) if key == "to" else value
    return data


def _unit_values(data: Plain, units: Units[U]) -> Plain:
    """Where a club has rows of its own, a key that is no field is a condition that holds or not."""
    fields, barred = _hints(units.Unit), {"game", "id", "name", "losses", *units.STRENGTHS}
    settable = {key: kind for key, kind in fields.items() if key not in barred}
    flags = {key: bool for key in data if units.TAKES_ROWS and key not in fields}
    return {KEY.read(key): value for key, value in structure_keys(data, settable | flags).items()}


def _field(tag: str, key: str, value: object, rules: Rules[S, U, E]) -> object:
    units = rules.units
    match key:
        case "values" if tag == "headed":
            return structure_keys(value, {key: _hints(Battle)[key] for key in ev.HEADING})
        case "values":
            return _unit_values(require_table(value), units)
        case "to":
            return value and read_event(require_table(value), rules, ev.RETROACTIVE)
        case "key" if value not in tuple(units.STRENGTHS):
            raise not_one_of(value, units.STRENGTHS)
        case "house" if not units.TAKES_ROWS:
            raise InputError(_("Unknown key."))
    own = {"unit": units.Unit, "entry": LoggedTest if tag == "tested" else rules.memory.Entry, "house": House}
    return structure(value, own.get(key) or _hints(KINDS[tag])[key])


def read_event(data: Plain, rules: Rules[S, U, E], barred: Collection[type] = ()) -> ev.Event[U, E]:
    tag, tags = require_table(data).get("event", ""), [tag for tag in KINDS if KINDS[tag] not in barred]
    if tag not in tags:
        with within("event"):
            raise not_one_of(tag, tags)
    kind, values = KINDS[tag], {}
    check_keys(data, {"event", *_hints(kind)}, _hints(kind).keys() - _defaults(kind))
    for key in data.keys() - {"event"}:
        with within(key):
            values[key] = _field(tag, key, data[key], rules)
    event: ev.Event[U, E] = kind(**values)
    return event


def moment_data(moment: Moment[S]) -> Plain:
    draft = moment.draft
    shots = {key: _situation_data(each) for key in ("situation", "answers") if (each := getattr(draft, key))}
    rest = unstructure(with_fields(draft, dict.fromkeys(shots)))
    return {"events": moment.length, "what": moment.what, "shot": rest | shots}


def read_moment(data: Plain, situation: type[S]) -> Moment[S]:
    kinds = {"events": Id, "shot": subscripted(Draft, situation), "what": Name}
    values = structure_keys(data, kinds, kinds)
    return Moment(values["events"], values["shot"], values["what"])
