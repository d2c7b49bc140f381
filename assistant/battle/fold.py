"""From a journal to the battle as it stands."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from assistant.battle import events as ev
from assistant.battle.parts import memory_for, rules_of
from assistant.battle.record import Battle, E, LoggedTest, U, bad_name
from assistant.battle.seam import Memory
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.core.steps import Step
from assistant.games import Game


class Record(NamedTuple, Generic[U, E]):
    """An event as it now stands. A shot has its units' present names, and the losses that came off."""

    number: int
    turn: int
    event: ev.Deed[U, E]
    struck: bool = False
    corrected: bool = False
    losses: tuple[tuple[int, int], ...] = ()  # of the chief strength, by id
    doubts: tuple[tuple[str, Step], ...] = ()  # how its basis has changed since it was played


class Folded(NamedTuple, Generic[U, E]):
    battle: Battle[U, E]
    records: tuple[Record[U, E], ...] = ()
    names: Mapping[int, str] = {}  # of every unit that has joined, or was struck out
    length: int = 0  # how many events it is folded from

    def afresh(self, units: Iterable[U]) -> list[U]:
        """As they joined, with what has been said since of who they are."""
        joined = {r.event.unit.id: r.event.unit for r in self.records if isinstance(r.event, ev.Joined)}
        return [unit.afresh(joined[unit.id]) for unit in units]


def _doubt(key: str, text: Msg) -> tuple[str, Step]:
    return key, Step(key, "", text)


class Folder(Generic[U, E]):
    """Changes in place, so that an event costs the same however large the battle is."""

    def __init__(self, start: Folded[U, E], renamed: Mapping[int, str]) -> None:
        battle = start.battle
        self.chief, self.renamed = rules_of(battle.game).chief, renamed
        self.head = replace(battle, units=(), log=())
        self.units, self.log = dict(battle.by_id), list(battle.log)
        self.records, self.names = list(start.records), dict(start.names)
        self.stirred = set(self.units)  # those that the end of a turn may change

    def put(self, unit: U) -> None:
        self.units[unit.id] = unit
        self.stirred.add(unit.id)

    def named(self, event: ev.Deed[U, E]) -> ev.Deed[U, E]:
        match event:
            case ev.Joined(unit):
                if unit.id in self.names:
                    raise InputError(_("Each unit needs an id of its own."), "id")
                self.names[unit.id] = name = self.renamed.get(unit.id, unit.name)
                return event if name == unit.name else ev.Joined(replace(unit, name=name))
            case ev.Fired(entry, ids):
                names = {old: self.names.get(each, old) for old, each in ids.items()}
                if any(old != new for old, new in names.items()):
                    try:
                        entry = entry.renamed(names)
                    except InputError:
                        return event  # it names a stranger that has a unit's new name; the ids still hold
                    return event._replace(entry=entry, ids={names[old]: each for old, each in ids.items()})
        return event

    def end_turn(self) -> None:
        stirred, self.stirred = self.stirred, set()
        for each in stirred & self.units.keys():
            if (later := self.units[each].next_turn(self.head.house)) != self.units[each]:
                self.put(later)
        self.head = replace(self.head, turn=self.head.turn + 1)

    def lose(self, record: Record[U, E], lost: ev.Lost) -> Record[U, E]:
        if (unit := self.units.get(lost.id)) is None:
            return record._replace(doubts=(_doubt("absent", _("The unit is not in the battle")),))
        unit, taken = unit.lose(lost.key, lost.amount, lost.cause, unit.side is self.head.phasing)
        self.put(unit)
        text = _("Only {taken} of {amount} could be counted", taken=abs(taken), amount=abs(lost.amount))
        return record._replace(
            losses=((lost.id, taken),) if lost.key == self.chief else (),
            doubts=() if taken == lost.amount else (_doubt("capped", text),),
        )

    def fire(self, record: Record[U, E], fired: ev.Fired[E]) -> Record[U, E]:
        played, head = fired.entry, self.head
        memory: Memory[U, E | LoggedTest] = memory_for(played, head.game, head.house)
        units = {name: self.units[each] for name, each in fired.ids.items() if each in self.units}
        departures = memory.departures(units, head.conditions, played)
        doubts = [(key, step) for key, step in departures.items() if key not in fired.overrides]
        doubts += [
            _doubt("absent", _("{name} is not in the battle", name=name))
            for name in fired.ids
            if name not in units
        ]
        changed, entry = memory.fire(units, head.phasing, played, fired.overrides, fired.as_stored)
        if entry.turn != head.turn and not fired.as_stored:
            entry = replace(entry, turn=head.turn)
        before, now = memory.losses(played), memory.losses(entry)
        doubts += [
            _doubt(
                "capped", _("{name} now loses {now}, not {then}", name=name, now=now[name], then=before[name])
            )
            for name in units
            if now.get(name) != before.get(name)
        ]
        for unit in changed.values():
            self.put(unit)
        if not isinstance(entry, LoggedTest):
            self.log.append(entry)
        losses = tuple((fired.ids[name], lost) for name, lost in now.items() if name in units)
        return record._replace(event=fired._replace(entry=entry), losses=losses, doubts=tuple(doubts))

    def take(self, record: Record[U, E]) -> Record[U, E]:
        match record.event:
            case ev.Fired() as fired:
                return self.fire(record, fired)
            case ev.Lost() as lost:
                return self.lose(record, lost)
            case ev.Joined(unit):
                self.put(unit)
            case ev.Left(gone):
                self.units.pop(gone, None)
            case ev.Changed(ids, values):
                for each in filter(self.units.__contains__, ids):
                    self.put(self.units[each].with_values(values))
            case ev.TurnEnded():
                self.end_turn()
            case ev.Headed(values):
                self.head = replace(self.head, **values)
            case ev.Declared(key, holds):
                others = tuple(each for each in self.head.conditions if each != key)
                self.head = replace(self.head, conditions=(*others, key) if holds else others)
            case ev.Carried(house):
                self.head = replace(self.head, house=house)
        return record


def fold(
    game: Game, events: Sequence[ev.Event[U, E]], length: int | None = None, start: Folded[U, E] | None = None
) -> Folded[U, E]:
    """The battle after the first `length` events, under the corrections and names of them all.

    `start` is a shorter fold under the same corrections and names, to go on from.
    """
    start, length = start or Folded(Battle(game)), len(events) if length is None else length
    if len(events) > ev.MAX_EVENTS:
        raise InputError(_("A battle holds at most {most} events.", most=ev.MAX_EVENTS))
    renamed: dict[int, str] = {}
    corrected: dict[int, ev.Deed[U, E]] = {}
    struck: set[int] = set()
    for number in range(start.length, len(events)):
        match events[number]:
            case ev.Renamed(each, name):
                renamed[each] = name
            case ev.Corrected(earlier, to):
                if earlier >= number or (to and type(to) is not type(events[earlier])):
                    raise InputError(_("It corrects no earlier event of its kind."), f"events[{number + 1}]")
                if to is None:
                    struck.add(earlier)
                else:
                    struck.discard(earlier)
                    corrected[earlier] = to
    folder = Folder(start, renamed)
    for number in range(start.length, length):
        if not isinstance(event := events[number], ev.RETROACTIVE):
            event = folder.named(corrected.get(number, event))
            record = Record(number, folder.head.turn, event, number in struck, number in corrected)
            folder.records.append(record if record.struck else folder.take(record))
    if len(folder.names) > len(start.names) and len(set(folder.names.values())) < len(folder.names):
        raise bad_name()
    battle = replace(folder.head, units=tuple(folder.units.values()), log=tuple(folder.log))
    return Folded(battle, tuple(folder.records), folder.names, length)
