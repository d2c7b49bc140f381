"""Events and drafts as the plain data of a battle file (docs/formats.md)."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, partial
from typing import Any, get_type_hints

from assistant.battle import events as ev
from assistant.battle.club_tests.unit_memory import LoggedTest
from assistant.battle.draft import Draft, S
from assistant.battle.history import Moment
from assistant.battle.record import Battle, E, Id, U
from assistant.battle.seam import Rules
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import KEY, Name, excerpt, not_one_of
from assistant.games import AnySituation
from assistant.games.profile import House
from assistant.storage.schema import require_table, structure, unstructure
from assistant.storage.situations import to_record

KINDS: dict[str, Any] = {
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
Data = dict[str, Any]
_TAGS = {kind: tag for tag, kind in KINDS.items()}


_hints: Callable[[type], Data] = cache(partial(get_type_hints, include_extras=True))


def _situation_data(situation: AnySituation) -> Data:
    return {key: value for key, value in to_record(situation).items() if key != "game"}


def event_data(event: ev.Event[U, E]) -> Data:
    data: Data = {"event": _TAGS[type(event)]}
    for key in _hints(type(event)):
        value = getattr(event, key)
        if value == getattr(event, "_field_defaults", {}).get(key, data):
            continue
        if isinstance(value, LoggedTest):
            data["event"], value = "tested", unstructure(value)
        elif key == "entry":
            value = unstructure(value) | {"situation": _situation_data(value.situation)}
        elif key in ("unit", "house"):
            value = unstructure(value)
        data[key] = event_data(value) if key == "to" else value
    return data


def _values(data: Data, kind: type, keys: Collection[str], flags: bool) -> Data:
    """Some of a record's fields. With `flags`, any other key is a condition that holds or not."""
    require_table(data)
    values = {}
    for key, value in data.items():
        with within(excerpt(key)):
            if key in keys:
                values[key] = structure(value, _hints(kind)[key])
            elif flags and key not in _hints(kind):
                values[KEY.read(key)] = structure(value, bool)
            else:
                raise InputError(_("Unknown key."))
    return values


def _field(tag: str, key: str, value: Any, rules: Rules[S, U, E]) -> object:
    kind, unit = KINDS[tag], rules.units.Unit
    if key == "values" and kind is ev.Headed:
        return _values(value, Battle, ev.HEADING, False)
    if key == "values":
        settable = _hints(unit).keys() - {"game", "id", "name", "losses", *rules.units.STRENGTHS}
        return _values(value, unit, settable, rules.units.TAKES_ROWS)
    if key == "to":
        return value and read_event(value, rules, ev.RETROACTIVE)
    if key == "key" and value not in tuple(rules.units.STRENGTHS):
        raise not_one_of(value, rules.units.STRENGTHS)
    if key == "house" and not rules.units.TAKES_ROWS:
        raise InputError(_("Unknown key."))
    entry = LoggedTest if tag == "tested" else rules.memory.Entry
    hints: Data = _hints(kind) | {"unit": unit, "entry": entry, "house": House}
    return structure(value, hints[key])


def read_event(data: Data, rules: Rules[S, U, E], barred: Collection[type] = ()) -> ev.Event[U, E]:
    require_table(data)
    tags = [tag for tag, kind in KINDS.items() if kind not in barred]
    if data.get("event") not in tags:
        with within("event"):
            raise not_one_of(data.get("event", ""), tags)
    kind, values = KINDS[data["event"]], {}
    for key in {*data, *_hints(kind)} - {"event"}:
        with within(excerpt(key)):
            if key not in _hints(kind):
                raise InputError(_("Unknown key."))
            if key in data:
                values[key] = _field(data["event"], key, data[key], rules)
            elif key not in kind._field_defaults:
                raise InputError(_("This key is required."))
    event: ev.Event[U, E] = kind(**values)
    return event


def moment_data(moment: Moment[S]) -> Data:
    draft: Draft[Any] = moment.draft
    shots = {key: _situation_data(each) for key in ("situation", "answers") if (each := getattr(draft, key))}
    rest = unstructure(replace(draft, situation=None, answers=None))
    return {"events": moment.length, "what": moment.what, "shot": rest | shots}


def read_moment(data: Data, situation: Any) -> Moment[Any]:
    require_table(data)
    kinds: Data = {"events": Id, "shot": Draft[situation], "what": Name}
    values = []
    for key, kind in kinds.items():
        with within(key):
            values.append(structure(data.get(key), kind))
    return Moment(*values)
