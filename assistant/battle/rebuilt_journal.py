"""A journal for a battle that was stored without one. It folds into that same battle."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields, replace

from assistant.battle import events as ev
from assistant.battle.fold import Folded, Folder, Record
from assistant.battle.parts import rules_of
from assistant.battle.record import Battle, E, Entry, Side, U
from assistant.battle.seam import Rules
from assistant.games import AnySituation


def _names(entry: Entry) -> set[str]:
    return {entry.shooter, *entry.targets, *entry.situation.names}


def _opening(battle: Battle[U, E], rules: Rules[AnySituation, U, E]) -> Iterator[ev.Deed[U, E]]:
    blank = Battle[U, E](battle.game)
    yield ev.Headed(
        {key: getattr(battle, key) for key in ev.HEADING if getattr(battle, key) != getattr(blank, key)}
    )
    if battle.house:
        yield ev.Carried(battle.house)
    logs = defaultdict(list)
    for entry in battle.log:
        for name in _names(entry):
            logs[name].append(entry)
    for number, unit in enumerate(battle.units, 1):
        yield ev.Joined(replace(rules.memory.opening(unit, logs[unit.name]), id=number))


def _by_hand(
    stored: U, folded: U, rules: Rules[AnySituation, U, E], phasing: Side
) -> Iterator[ev.Event[U, E]]:
    """What must have been changed by hand, for the shots not to account for it."""
    for key in rules.units.STRENGTHS:
        for cause, amount in stored.unaccounted(folded, key).items():
            if amount:
                yield ev.Lost(folded.id, key, amount, cause)
                folded = folded.lose(key, amount, cause, folded.side is phasing)[0]
    for each in fields(stored):
        if each.compare and (value := getattr(stored, each.name)) != getattr(folded, each.name):
            yield ev.Changed((folded.id,), {each.name: value})


def retold(battle: Battle[U, E]) -> list[ev.Event[U, E]]:
    rules, events = rules_of(battle.game), list[ev.Event[U, E]]()
    ids = {unit.name: number for number, unit in enumerate(battle.units, 1)}
    folder = Folder(Folded(Battle[U, E](battle.game)), {})

    def tell(event: ev.Deed[U, E]) -> None:
        folder.take(Record(len(events), folder.head.turn, event))
        events.append(event)

    for event in _opening(battle, rules):
        tell(event)
    for entry in (*battle.log, None):
        while folder.head.turn < min(entry.turn if entry else battle.turn, battle.turn):
            tell(ev.TurnEnded())
        if entry:
            own = {name: ids[name] for name in sorted(_names(entry)) if name in ids}
            units = {name: folder.units[each] for name, each in own.items()}
            # Whatever differs from memory was the player's own word.
            overrides = tuple(rules.memory.departures(units, (), entry))
            usual = rules.memory.fire(units, battle.phasing, entry, overrides, False)[1]
            tell(ev.Fired(entry, own, overrides, as_stored=usual != entry or entry.turn != folder.head.turn))
    for stored, unit in zip(battle.units, folder.units.values(), strict=True):
        events += _by_hand(stored, unit, rules, battle.phasing)
    return events + [ev.Declared(key, True) for key in battle.conditions]
