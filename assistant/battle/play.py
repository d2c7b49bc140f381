"""What a player does to a battle and to the shot in progress. Each act is one step of the history.

A club's test takes the shot's place: whatever is said here of a shot holds for it too.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, Generic

from assistant.battle import club_rows
from assistant.battle import events as ev
from assistant.battle.club_tests import drafts as test_drafts
from assistant.battle.club_tests.unit_memory import LoggedTest, TestMemory
from assistant.battle.doubts import no_enemy
from assistant.battle.draft import Draft, PendingTest, S
from assistant.battle.fold import Folded, Record
from assistant.battle.history import AnyHistory, History, Moment
from assistant.battle.parts import memory_for, rules_of, tests_of
from assistant.battle.record import Battle, Cause, E, Side, U, UnitAct, with_free_names
from assistant.battle.seam import Rules
from assistant.core.answer import Answer
from assistant.core.errors import InputError
from assistant.core.messages import _, verbatim
from assistant.core.steps import Section, Step, Tone
from assistant.core.values import one_line
from assistant.games import Game
from assistant.games.club_tests import form, working
from assistant.games.club_tests.definition import ClubTest
from assistant.games.club_tests.use import Use
from assistant.games.profile import House, Profile


def new_history(game: Game, profile: Profile, events: Sequence[ev.Event[U, E]] = ()) -> AnyHistory:
    return History(game, events, [Moment(len(events), Draft(rules_of(game).drafts.blank(profile)))])


class Play(Generic[S, U, E]):
    def __init__(self, history: History[S, U, E], profile: Profile) -> None:
        self.game, self.history, self.profile = history.game, history, profile
        self.rules: Rules[S, U, E] = rules_of(history.game)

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
        return club_rows.in_force(self.battle, self.profile) if self.rules.units.TAKES_ROWS else None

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
        return bool(self.draft.faces.strip()) if self.draft.test else self.rules.drafts.begun(self.draft)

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
        doubts = [step for _key, step in self.opened.doubts] if self.opened else []
        if (
            self.opened
            and isinstance(fired := self.opened.event, ev.Fired)
            and not isinstance(fired.entry, LoggedTest)
        ):
            doubts += filter(None, self.rules.telling.working(fired.entry)[1:])
        draft, named = self.draft, self.basis.named
        if self.in_battle and not draft.applied:
            if not draft.test:
                doubts += self.rules.drafts.warnings(self.basis, draft.situation)
            elif draft.test.enemy and (unit := named.get(draft.test.unit)):
                doubts += filter(None, [no_enemy(unit, named.get(draft.test.enemy), "", "")])
        return tuple(step for index, step in enumerate(doubts) if step not in doubts[:index])

    def asides(self) -> tuple[Section, ...]:
        """What the battle adds to the shot's working: its warnings, and why it differs from the roster."""
        warning = _("Its basis has changed") if self.draft.applied else _("Check before you apply")
        remarks = self.rules.drafts.remarks(self.draft, self.basis) if self.in_battle else []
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
        """The conditions of the battle still hold."""
        drafts = self.rules.drafts
        return drafts.followed(Draft(drafts.blank(self.profile)), Battle(self.game), self.battle)

    def clear(self) -> None:
        self.edit(self._blank(), "clear")

    def begin(self, shooter: str, target: str = "") -> None:
        self.edit(self.rules.drafts.begin(self.battle, self.profile, shooter, target), "begin")

    def fire_again(self) -> None:
        if test := self.draft.test:
            same = (each for each in self.profile.tests.values() if each.label == test.use.test.label)
            self.begin_test(next(same, test.use.test), *test.names)
        else:
            self.begin(*self.names[:2])

    def _governed(self, draft: Draft[S], old: Profile) -> Draft[S]:
        if not (test := draft.test):
            return self.rules.drafts.governed(draft, old, self.profile, self.battle)
        key = next((key for key, each in old.tests.items() if each == test.use.test), "")
        if (edited := self.profile.tests.get(key)) is None or edited == test.use.test:
            return draft
        new = PendingTest(form.started(edited), test.unit, test.enemy if edited.has_enemy else "")
        use = test_drafts.governed(
            test.use, self._recalled(test, self.battle), self._recalled(new, self.battle)
        )
        return replace(draft, test=replace(new, use=use))

    def adopt(self, profile: Profile) -> None:
        """The shot in progress follows the club's rules, unless it has its own or has been played."""
        old, self.profile = self.profile, profile
        if self.draft.number is None:
            with suppress(InputError):
                if not self.battle.log:
                    self.take_club_rows()
                self.history.amend(self._governed(self.draft, old))
        self.tell(False)

    def take_club_rows(self) -> None:
        """The battle goes on with the club's present version of the rows that it carries."""
        if (rows := club_rows.carried(self.battle, self.profile.house, None)) != self.battle.house:
            self.record(ev.Carried(rows))

    def result(self) -> E | LoggedTest | None:
        """The entry that applying would make; None until there is one."""
        if not self.in_battle:
            return None
        draft = self.draft
        return (
            self._test_entry(draft.test)
            if draft.test
            else self.rules.drafts.entry(draft, self.basis, self.profile)
        )

    def _fired(self, entry: E | LoggedTest) -> ev.Fired[E]:
        """With where it departs from the battle's memory, and the losses that its units can take."""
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
        if (entry := self.result()) is None:
            raise InputError(_("There is nothing to apply until every shot has its result."))
        fired, (house, keys) = self._fired(entry), self.rules.drafts.rows_of(draft.situation)
        events = (
            self._carrying(self._tests.rows(draft.test.use.test))
            if draft.test
            else self._carrying(keys, house)
        )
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
        if not (record and isinstance(record.event, ev.Fired)):
            return
        if isinstance(entry := record.event.entry, LoggedTest):
            test, faces = PendingTest(entry.use, *entry.names), " ".join(map(str, entry.faces))
            draft = replace(self._blank(), test=test, faces=faces, rolled=entry.rolled)
        else:
            draft = self.rules.drafts.reopened(entry, self.battle, self.profile)
        self.edit(replace(draft, number=number, applied=True), "entry")

    def refill(self) -> None:
        """Brings an opened shot into line with its changed basis."""
        if not self.opened:
            return
        keys, draft = [key for key, _step in self.opened.doubts], self.draft
        if test := draft.test:
            use = test_drafts.refilled(test.use, self._recalled(test, self.basis), keys)
            draft = replace(draft, test=replace(test, use=use))
        else:
            draft = self.rules.drafts.refilled(draft, self.basis, keys)
        self.edit(replace(draft, applied=False), "refill")

    # A club's test in progress

    @property
    def _tests(self) -> TestMemory[U]:
        return tests_of(self.game, self.house)

    @property
    def tests(self) -> list[ClubTest]:
        """Those that the club offers in this game."""
        return list(self.profile.tests_for(self.game).values())

    @property
    def test(self) -> PendingTest:
        """Only while `draft.test` has one."""
        if self.draft.test is None:
            raise InputError(_("Pick a test first."))
        return self.draft.test

    def _recalled(self, test: PendingTest, battle: Battle[U, E]) -> Use:
        return self._tests.recalled(test.use.test, battle.named, test.names)[0]

    def _check_units(self, unit: str, enemy: str, battle: Battle[U, E]) -> None:
        for name in filter(None, (unit, enemy)):
            if name not in battle.named:
                raise InputError(_("{name} is not in the battle", name=name))
        if enemy and unit in (enemy, ""):
            raise InputError(_("This test needs two different units."))

    def begun_test(self, test: ClubTest, unit: str = "", enemy: str = "") -> Draft[S]:
        """Filled in from the battle's memory of these units; with none, outside the battle."""
        enemy = enemy if test.has_enemy else ""
        self._check_units(unit, enemy, self.battle)
        use = self._tests.recalled(test, self.battle.named, (unit, enemy))[0]
        return replace(self._blank(), test=PendingTest(use, unit, enemy))

    def begin_test(self, test: ClubTest, unit: str = "", enemy: str = "") -> None:
        self.edit(self.begun_test(test, unit, enemy), "begin")

    def leave_test(self) -> None:
        """Goes back to the shot whose place the tests took."""
        history, draft = self.history, self._blank()
        for position in range(history.position, -1, -1):
            if not (left := history.moments[position].draft).test:
                draft = self._caught_up(left, history.at(position), history.folded)
                break
        self.edit(draft, "open")

    def pick_enemy(self, name: str) -> None:
        """What came from the memory of the last one is replaced."""
        old, basis = self.test, self.basis
        if old.use.test.has_enemy and name != old.enemy:
            self._check_units(old.unit, name, basis)
            new = replace(old, enemy=name)
            use = test_drafts.followed(old.use, self._recalled(old, basis), self._recalled(new, basis))
            self.edit(replace(self.draft, test=replace(new, use=use), applied=False, aiming=False), "begin")

    def edit_test(self, use: Use, typing: bool = False) -> None:
        """With other modifiers, another column or another count. The dice are kept."""
        if use != self.test.use:
            draft = replace(self.draft, test=replace(self.test, use=use), applied=False)
            self.edit(draft, "test", "test" if typing else None)

    def type_test(self, faces: str) -> None:
        """The faces as they are typed, the first side's first."""
        self.edit(
            replace(self.draft, test=self.test, faces=faces, rolled=False, applied=False), "dice", "dice"
        )

    def roll_test(self, random: Random) -> None:
        """The dice that are still wanted or, if none is, all of them again."""
        faces, all_new = test_drafts.rolled(self.test.use, self.draft.faces, random)
        self.edit(replace(self.draft, faces=faces, rolled=all_new, applied=False), "dice")

    def test_dice(self) -> test_drafts.Thrown:
        return test_drafts.thrown(self.test.use, self.draft.faces)

    def test_remembered(self) -> set[str]:
        """The paths of the facts that show what came from the battle."""
        test = self.test
        recalled, paths = self._tests.recalled(test.use.test, self.basis.named, test.names)
        return {path for path in paths if form.value(test.use, path) == form.value(recalled, path)}

    def _test_entry(self, test: PendingTest) -> LoggedTest | None:
        use, faces, unit = test.use, self.test_dice().faces, self.basis.named.get(test.unit)
        if (
            use.lacks_column
            or use.lacks_count
            or len(faces) < use.dice
            or use.test.has_enemy != bool(test.enemy)
        ):
            return None
        return LoggedTest(
            turn=self.basis.turn,
            side=unit.side if unit else Side.FIRST,
            shooter=test.unit,
            targets=tuple(filter(None, [test.enemy])),
            use=use,
            faces=faces,
            rolled=self.draft.rolled,
        )

    def test_answer(self) -> Answer:
        """In a battle, its result also says what befalls the units."""
        test, names = self.test, list(filter(None, self.names))
        if self.in_battle and test.use.test.has_enemy and not test.enemy:
            return Answer((_("Pick the enemy"),), subject=verbatim(test.use.test.label))
        told = working.answer(test.use, self.test_dice().faces, self.draft.rolled, names)
        if (made := self.result()) and isinstance(entry := self._fired(made).entry, LoggedTest):
            return replace(told, result=(*told.result, *self._tests.effects(entry)))
        return told

    # The battle

    def _carrying(self, keys: Iterable[object], house: House | None = None) -> list[ev.Event[U, E]]:
        rows = club_rows.carried(self.battle, house or self.house, keys)
        return [] if rows == self.battle.house else [ev.Carried(rows)]

    def _followed(self, draft: Draft[S], old: Battle[U, E], new: Battle[U, E]) -> Draft[S]:
        if test := draft.test:
            use = test_drafts.followed(test.use, self._recalled(test, old), self._recalled(test, new))
            return replace(draft, test=replace(test, use=use))
        return self.rules.drafts.followed(draft, old, new)

    def _caught_up(self, draft: Draft[S], old: Folded[U, E], new: Folded[U, E]) -> Draft[S]:
        """With what has happened in the battle in between."""
        drafts = self.rules.drafts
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
                    draft = replace(drafts.begin(new.battle, self.profile, shooter, target), aiming=False)
            elif draft.number is None:
                draft = self._followed(draft, before, new.battle)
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
        keys = [key for unit in joining for key in unit.rows]
        headed = [ev.Headed(heading)] if heading else []
        self.record(*headed, *self._carrying(keys, house), *map(ev.Joined, joining))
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
