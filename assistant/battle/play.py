"""What a player does to a battle and to the shot in progress. Each act is one step of the history.

A club's test takes the shot's place: whatever is said here of a shot holds for it too.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from assistant.battle import events as ev
from assistant.battle.club_rows import carried, in_force, rows_used
from assistant.battle.draft import Draft, PendingTest, S
from assistant.battle.fold import Folded, Record
from assistant.battle.history import AnyHistory, History, Moment
from assistant.battle.parts import drafts_for, memory_for, rules_of, telling_for, tests_of
from assistant.battle.record import Battle, Cause, E, LoggedTest, U, UnitAct, with_free_names
from assistant.battle.seam import Drafts, Rules
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.steps import Section, Step, Tone
from assistant.core.values import one_line
from assistant.games import Game
from assistant.games.profile import House, Profile

if TYPE_CHECKING:  # the first screen does without them
    from assistant.battle.club_tests.unit_memory import ClubTestMemory
    from assistant.games.club_tests.definition import ClubTest


def new_history(game: Game, profile: Profile, events: Sequence[ev.Event[U, E]] = ()) -> AnyHistory:
    return History(game, events, [Moment(len(events), Draft(rules_of(game).drafts.blank(profile)))])


class Play(Generic[S, U, E]):
    def __init__(self, history: History[S, U, E], profile: Profile) -> None:
        self.game, self.history, self.profile = history.game, history, profile
        self.rules: Rules[S, U, E] = rules_of(history.game)
        self.random = Random()

    def tell(self, urgent: bool) -> None:
        """Called after every change, with whether it is one to be saved at once."""

    @property
    def battle(self) -> Battle[U, E]:
        return self.history.battle

    @property
    def draft(self) -> Draft[S]:
        return self.history.draft

    @property
    def basis(self) -> Battle[U, E]:
        """The battle as the shot in progress finds it."""
        number = self.draft.number
        return self.battle if number is None else self.history.before(number)

    @property
    def house(self) -> House | None:
        """The club's rows in force in this battle, if its game takes any."""
        return in_force(self.battle, self.profile) if self.rules.units.TAKES_ROWS else None

    def _drafts_for(self, test: PendingTest | None) -> Drafts[S, U, E, E | LoggedTest]:
        return drafts_for(test, self.game, self.house if test else None)

    @property
    def _drafts(self) -> Drafts[S, U, E, E | LoggedTest]:
        return self._drafts_for(self.draft.test)

    @property
    def names(self) -> list[str]:
        return self.draft.names

    @property
    def in_battle(self) -> bool:
        return self.draft.number is not None or self.names[0] in self.battle.named

    @property
    def opened(self) -> Record[U, E] | None:
        """The entry that the shot in progress is, or corrects."""
        return None if self.draft.number is None else self.history.record(self.draft.number)

    @property
    def thrown(self) -> bool:
        """Whether the shot in progress has any dice."""
        return self._drafts.begun(self.draft)

    @property
    def waiting(self) -> bool:
        """Thrown or corrected, and not applied."""
        return self.in_battle and not self.draft.applied and bool(self.opened or self.thrown)

    @property
    def aiming(self) -> bool:
        """Whether the next enemy picked is a target. It always is while the shot has none."""
        if (test := self.draft.test) and not test.use.test.has_enemy:
            return False
        named = self.basis.named
        unaimed = self.in_battle and not self.opened and not any(name in named for name in self.names[1:])
        return self.draft.aiming or unaimed

    def warnings(self) -> tuple[Step, ...]:
        doubts: list[Step] = []
        if (opened := self.opened) and isinstance(fired := opened.event, ev.Fired):
            reworked = telling_for(fired.entry, self.game, self.house).working(fired.entry)[1]
            doubts += [*(step for _key, step in opened.doubts), *filter(None, [reworked])]
        if self.in_battle and not self.draft.applied:
            doubts += self._drafts.warnings(self.basis, self.draft.situation)
        return tuple(step for index, step in enumerate(doubts) if step not in doubts[:index])

    def asides(self) -> tuple[Section, ...]:
        """What the battle adds to the shot's working: its warnings, and why it differs from the roster."""
        warning = _("Its basis has changed") if self.draft.applied else _("Check before you apply")
        remarks = self._drafts.remarks(self.draft, self.basis) if self.in_battle else []
        sections = (
            Section(warning, self.warnings(), Tone.WARNING),
            Section(None, tuple(remarks), Tone.ASIDE),
        )
        return tuple(section for section in sections if section.steps)

    # The shot in progress

    def edit(self, draft: Draft[S], what: str, typing: str | None = None) -> None:
        if draft != self.draft:
            self.history.push((), draft, what, typing)
        self.tell(False)

    def amend(self, **changes: Any) -> None:
        self.history.amend(replace(self.draft, **changes))
        self.tell(False)

    def load(self, situation: S) -> None:
        self.edit(Draft(situation), "open")

    def _blank(self) -> Draft[S]:
        return self.rules.cleared(self.battle, self.profile)

    def clear(self) -> None:
        self.edit(self._blank(), "clear")

    def begin(self, shooter: str, target: str = "") -> None:
        self.edit(self.rules.drafts.begin(self.battle, self.profile, shooter, target), "begin")

    def fire_again(self) -> None:
        self.edit(self._drafts.begin(self.battle, self.profile, *self.names[:2]), "begin")

    def adopt(self, profile: Profile) -> None:
        """The shot in progress follows the club's rules, unless it has its own or has been played."""
        old, self.profile = self.profile, profile
        if self.draft.number is None:
            with suppress(InputError):
                if not self.battle.log:
                    self.take_club_rows()
                self.history.amend(self._drafts.governed(self.draft, old, profile, self.battle))
        self.tell(False)

    def take_club_rows(self) -> None:
        """The battle goes on with the club's present version of the rows that it carries."""
        if (rows := carried(self.battle, self.profile.house, None)) != self.battle.house:
            self.record(ev.Carried(rows))

    def result(self) -> E | LoggedTest | None:
        """The entry that applying would make; None until there is one."""
        return self._drafts.entry(self.draft, self.basis, self.profile) if self.in_battle else None

    def fired(self) -> ev.Fired[E] | None:
        """The result, with where it departs from memory and the losses that its units can take."""
        if (entry := self.result()) is None:
            return None
        basis, memory = self.basis, memory_for(entry, self.game, self.house)
        units = {name: basis.named[name] for name in self.names if name in basis.named}
        overrides = tuple(memory.departures(units, basis.conditions, entry))
        entry = memory.fire(units, basis.phasing, entry, overrides, False)[1]
        return ev.Fired(entry, {name: unit.id for name, unit in units.items()}, overrides)

    def apply(self) -> None:
        """Logs the shot or, if it has been logged, corrects that entry."""
        opened, draft = self.opened, self.draft
        if draft.applied and not (opened and (opened.doubts or opened.struck)):
            return
        if (fired := self.fired()) is None:
            raise InputError(_("There is nothing to apply until every shot has its result."))
        house, keys = self._drafts.rows_of(draft.situation)
        events = self._carrying(keys, house)
        if opened and isinstance(opened.event, ev.Fired):
            number = opened.number
            events.append(ev.Corrected(number, fired._replace(note=opened.event.note)))
        else:
            number = self.history.moment.length + len(events)
            events.append(fired)
        self.history.push(events, replace(draft, number=number, applied=True, aiming=False), "")
        self.tell(True)

    def open(self, number: int) -> None:
        """Makes a logged shot the one in progress."""
        record = self.history.record(number)
        if record and isinstance(record.event, ev.Fired):
            entry = record.event.entry
            test = PendingTest(entry.use, *entry.names) if isinstance(entry, LoggedTest) else None
            draft = self._drafts_for(test).reopened(entry, self.battle, self.profile)
            self.edit(replace(draft, number=number, applied=True), "entry")

    def refill(self) -> None:
        """Brings an opened shot into line with its changed basis."""
        if self.opened:
            draft = self._drafts.refilled(self.draft, self.basis, [key for key, _step in self.opened.doubts])
            self.edit(replace(draft, applied=False), "refill")

    # Into a club's test, and out of it

    @property
    def test_memory(self) -> "ClubTestMemory[S, U, E]":
        return tests_of(self.game, self.house)

    @property
    def tests(self) -> "list[ClubTest]":
        """Those that the club offers in this game."""
        return list(self.profile.tests_for(self.game).values())

    def begun_test(self, test: "ClubTest", unit: str = "", enemy: str = "") -> Draft[S]:
        return replace(self._blank(), test=self.test_memory.picked(self.battle, test, unit, enemy))

    def begin_test(self, test: "ClubTest", unit: str = "", enemy: str = "") -> None:
        self.edit(self.begun_test(test, unit, enemy), "begin")

    def leave_test(self) -> None:
        """Goes back to the shot whose place the tests took."""
        history, draft = self.history, self._blank()
        for position in range(history.position, -1, -1):
            if not (left := history.moments[position].draft).test:
                draft = self._caught_up(left, history.at(position), history.folded)
                break
        self.edit(draft, "open")

    # The battle

    def _carrying(self, keys: Iterable[object], house: House | None = None) -> list[ev.Event[U, E]]:
        rows = carried(self.battle, house or self.house, keys)
        return [] if rows == self.battle.house else [ev.Carried(rows)]

    def _caught_up(self, draft: Draft[S], old: Folded[U, E], new: Folded[U, E]) -> Draft[S]:
        """With what has happened in the battle in between."""
        names = {name: new.names[each] for each, name in old.names.items() if new.names[each] != name}
        with suppress(InputError):  # a draft that cannot follow stays as it was, and its warnings say why
            before = old.battle
            if names:
                draft = draft.renamed(names)
                before = before.swap(
                    {n: replace(before.named[n], name=names[n]) for n in names if n in before.named}
                )
            shooter, target, *_others = draft.names
            if new.battle.turn != before.turn and shooter in new.battle.named:
                tested, draft = draft.test, self._blank()
                if not tested:
                    draft = replace(
                        self.rules.drafts.begin(new.battle, self.profile, shooter, target), aiming=False
                    )
            elif draft.number is None:
                draft = self._drafts_for(draft.test).followed(draft, before, new.battle)
        return draft

    def record(self, *events: ev.Event[U, E], typing: str | None = None) -> None:
        """The shot in progress follows, in the same step."""
        history = self.history
        base = history.base(typing)
        old, draft = history.at(base), history.moments[base].draft
        history.push(events, replace(draft, aiming=False), "", typing)
        history.amend(self._caught_up(history.draft, old, history.folded), still_typing=True)
        self.tell(typing is None)

    def end_turn(self) -> None:
        self.record(ev.TurnEnded())

    def head(self, typing: str | None = None, **values: str) -> None:
        self.record(ev.Headed(values), typing=typing)

    def join(self, units: Iterable[U], house: House | None = None, **heading: str) -> list[int]:
        """Returns their ids. `house` has the rows that they use, if those are not the club's."""
        names = self.history.folded.names
        first = max(names, default=0) + 1
        joining = [replace(u, id=n) for n, u in enumerate(with_free_names(units, names.values()), first)]
        leaders = {(unit.side, unit.brigade): unit for unit in reversed((*self.battle.units, *joining))}
        joining = [
            u.with_values({key: leaders[u.side, u.brigade].get(key) for key in self.rules.units.SHARED})
            if u.brigade
            else u
            for u in joining
        ]
        headed = [ev.Headed(heading)] if heading else []
        self.record(*headed, *self._carrying(rows_used(joining), house), *map(ev.Joined, joining))
        return [unit.id for unit in joining]

    def joining(self, unit: int) -> Record[U, E]:
        records = self.history.folded.records
        return next(r for r in records if isinstance(r.event, ev.Joined) and r.event.unit.id == unit)

    def restate(self, unit: int, key: str, value: object, typing: str | None = None) -> None:
        """Corrects what the unit was when it joined."""
        if isinstance((record := self.joining(unit)).event, ev.Joined):
            joined = ev.Joined(record.event.unit.with_values({key: value}))
            self.record(ev.Corrected(record.number, joined), typing=typing)

    def remove(self, ids: Iterable[int]) -> None:
        self.record(*map(ev.Left, ids))

    def rename(self, unit: int, name: str, typing: str | None = None) -> None:
        name, names = one_line(name), self.history.folded.names
        if any(name == taken for each, taken in names.items() if each != unit):
            raise InputError(_("Another unit is already called “{name}”.", name=name))
        if name != names[unit]:
            self.record(ev.Renamed(unit, name), typing=typing)

    def _with_brigades(self, ids: Sequence[int]) -> list[int]:
        units = self.battle.units
        brigades = {(unit.side, unit.brigade) for unit in units if unit.id in ids and unit.brigade}
        return [unit.id for unit in units if unit.id in ids or (unit.side, unit.brigade) in brigades]

    def able(self, ids: Sequence[int], act: UnitAct) -> list[int]:
        """Those of these units, or of their brigades, that the act would change."""
        units = map(self.battle.by_id.__getitem__, self._with_brigades(ids) if act.whole_group else ids)
        key, value = next(iter(act.values.items()))
        return [unit.id for unit in units if unit.has(key) and unit.get(key) != value]

    def act(self, ids: Sequence[int], act: UnitAct) -> None:
        if able := self.able(ids, act):
            self.record(ev.Changed(tuple(able), act.values))

    def change(self, ids: Sequence[int], key: str, value: object, typing: str | None = None) -> None:
        ids = self._with_brigades(ids) if key in self.rules.units.SHARED else ids
        values = self.rules.units.Unit.implied(key, value)
        self.record(*self._carrying([key, value]), ev.Changed(tuple(ids), values), typing=typing)

    def lose(
        self, unit: int, key: str, amount: int, cause: Cause, note: str = "", typing: str | None = None
    ) -> None:
        """More than the unit has counts as all that it has."""
        held = self.history.at(self.history.base(typing)).battle.by_id[unit]
        taken = held.lose(key, amount, cause, False)[1]
        self.record(*([ev.Lost(unit, key, taken, cause, note)] if taken else []), typing=typing)

    def declare(self, condition: str, holds: bool, house: House | None = None) -> None:
        self.record(*self._carrying([condition], house), ev.Declared(condition, holds))

    def correct(self, number: int, to: ev.Deed[U, E] | None, typing: str | None = None) -> None:
        """With nothing in its place, the entry is struck out."""
        self.record(ev.Corrected(number, to), typing=typing)

    def go(self, by: int) -> bool:
        """Undoes a step with −1, and redoes one with 1. False if there is none."""
        length = self.history.moment.length
        if went := self.history.go(by):
            self.tell(length != self.history.moment.length)
        return went
