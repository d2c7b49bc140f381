"""A club's test in a battle of either game. It is played, logged and corrected as a shot is."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Generic, NamedTuple

from assistant.battle.doubts import no_enemy, played_otherwise
from assistant.battle.draft import Draft, PendingTest, S, typed
from assistant.battle.record import Battle, E, LoggedTest, Side, U, Unit
from assistant.battle.seam import Rules
from assistant.core import dice
from assistant.core.answer import Answer
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Section, Step
from assistant.games import Game
from assistant.games.club_tests import form, ties, working
from assistant.games.club_tests.definition import ClubTest
from assistant.games.club_tests.use import Side as Taker
from assistant.games.club_tests.use import Use
from assistant.games.parts import unit_facts
from assistant.games.profile import House, Profile


def _reader(unit: Unit) -> ties.Unit:
    return lambda key: unit.get(key) if unit.has(key) else None


def _refilled(use: Use, recalled: Use, paths: Collection[str]) -> Use:
    for fact in form.facts(use):
        if fact.path in paths:
            use = form.changed(use, fact.path, form.value(recalled, fact.path))
    return use


def followed(use: Use, old: Use, new: Use) -> Use:
    """Brings up to date what came from memory, and leaves what the player overrode."""
    paths = (fact.path for fact in form.facts(use))
    return _refilled(
        use, new, [p for p in paths if form.value(use, p) == form.value(old, p) != form.value(new, p)]
    )


class Thrown(NamedTuple):
    faces: tuple[int, ...] = ()
    problem: Msg | None = None


def thrown(use: Use, text: str) -> Thrown:
    """The faces may be only the first few."""
    try:
        faces = dice.read_numbers(text, use.test.die)
    except InputError as error:
        return Thrown(problem=error.message)
    if len(faces) > use.dice:
        return Thrown(problem=dice.wrong_count(use.dice, len(faces)).message)
    return Thrown(faces)


def governed(use: Use, old: Use, new: Use) -> Use:
    """`new` is of the club's edited test. It takes over what the player set, as far as that still fits."""
    paths = {fact.path for fact in form.facts(new)}
    if new.test.columns != use.test.columns:
        paths.discard(form.COLUMN)
    for fact in form.facts(use):
        if fact.path in paths and (value := form.value(use, fact.path)) != form.value(old, fact.path):
            with suppress(InputError, KeyError):
                new = form.changed(new, fact.path, value)
    return new


class ClubTestMemory(Generic[S, U, E]):
    """The seam's `Memory` and `Telling` for tests, over one game's units and the club's rows in force."""

    def __init__(self, game: Game, rules: Rules[S, U, E], house: House | None) -> None:
        self.rules, self._known = rules, unit_facts(game, Profile(house=house or House()))

    def drafts(self, test: PendingTest) -> "ClubTestDrafts[S, U, E]":
        return ClubTestDrafts(self, test)

    def recalled(self, test: ClubTest, units: Mapping[str, U], names: Sequence[str]) -> tuple[Use, set[str]]:
        """The test as these units set it, and the paths of the facts that they set."""
        if names[0] not in units:
            return form.started(test), set()
        return ties.filled(test, self._known, *(_reader(units[name]) for name in names if name in units))

    def picked(self, battle: Battle[U, E], test: ClubTest, unit: str, enemy: str) -> PendingTest:
        """Filled in from the battle's memory of these units; with none, outside the battle."""
        enemy = enemy if test.has_enemy else ""
        for name in filter(None, (unit, enemy)):
            if name not in battle.named:
                raise InputError(_("{name} is not in the battle", name=name))
        if enemy and unit in (enemy, ""):
            raise InputError(_("This test needs two different units."))
        return PendingTest(self.recalled(test, battle.named, (unit, enemy))[0], unit, enemy)

    def rows(self, test: ClubTest) -> list[str]:
        """The keys of the facts that it reads or sets, which may be rows of the club's."""
        names = [each.fact for each in test.ties] + [each.fact for each in test.effects]
        return [self._known.facts[name].key for name in names if name in self._known.facts]

    def departures(
        self, units: Mapping[str, U], conditions: Collection[str], entry: LoggedTest
    ) -> dict[str, Step]:
        use, test = entry.use, entry.use.test
        recalled, tied = self.recalled(test, units, entry.names)
        tied |= {
            form.path_of(test, side, key) for side in use.sides for key, m in test.modifiers.items() if m.tie
        }
        found = {}
        for fact in form.facts(use) if entry.shooter in units else ():
            played, now = form.value(use, fact.path), form.value(recalled, fact.path)
            if fact.path in tied and played != now:
                name = entry.names[fact.whose == Taker.OTHER]
                found[fact.path] = played_otherwise(name, fact, played, now)
        return found

    def _changes(self, entry: LoggedTest) -> Iterator[tuple[str, ties.Change]]:
        for change in ties.changes(entry.use, entry.use.score(entry.faces), self._known):
            yield entry.names[change.enemy], change

    def fire(
        self,
        units: Mapping[str, U],
        phasing: Side,
        entry: LoggedTest,
        overrides: Collection[str],
        as_stored: bool,
    ) -> tuple[dict[str, U], LoggedTest]:
        """Sets the result's facts, and takes off as much of its losses as the units have."""
        changed, losses = dict(units), dict[str, dict[str, int]]()
        for name, (_enemy, fact, value, lose) in self._changes(entry):
            if (unit := changed.get(name)) and lose:
                changed[name], taken = unit.lose(fact.key, lose, entry.use.test.cause, unit.side is phasing)
                own = losses.setdefault(name, {})
                own[fact.key] = own.get(fact.key, 0) + taken
            elif unit:
                changed[name] = unit.changed(fact.key, value)
        return changed, replace(entry, losses=losses)

    def losses(self, entry: LoggedTest) -> dict[str, int]:
        return {name: entry.losses.get(name, {}).get(self.rules.chief, 0) for name in entry.names}

    def effects(self, entry: LoggedTest) -> Iterator[Msg]:
        """What befell each unit."""
        changes = list(self._changes(entry))
        for name in entry.names:
            said = [
                self.rules.units.loss(key, lost) for key, lost in entry.losses.get(name, {}).items() if lost
            ]
            said += [each.fact.said(each.value) for whose, each in changes if whose == name and not each.lose]
            if said:
                yield joined([name, joined(said)], ": ")

    def answer(self, entry: LoggedTest) -> Answer:
        """For the log, which names the units itself."""
        use, told = entry.use, working.answer(entry.use, entry.faces, entry.rolled, entry.names)
        column = () if use.column is None else (_("Column: {name}", name=use.test.columns[use.column]),)
        return replace(told, about=column, result=(*told.result, *self.effects(entry)))

    def working(self, entry: LoggedTest) -> tuple[list[Section], None]:
        """It carries its table, so it always gives what was played."""
        return list(self.answer(entry).sections), None


class ClubTestDrafts(Generic[S, U, E]):
    """The seam's `Drafts` for one test, which stands in the place of a blank situation."""

    def __init__(self, memory: ClubTestMemory[S, U, E], test: PendingTest) -> None:
        self._memory, self._test, self._use = memory, test, test.use

    def recalled(self, battle: Battle[U, E]) -> Use:
        return self._memory.recalled(self._use.test, battle.named, self._test.names)[0]

    def _with(self, draft: Draft[S], use: Use) -> Draft[S]:
        return replace(draft, test=replace(self._test, use=use))

    def begin(self, battle: Battle[U, E], profile: Profile, shooter: str, target: str) -> Draft[S]:
        """As the club now has this test, if it still does."""
        own = self._use.test
        test = next((each for each in profile.tests.values() if each.label == own.label), own)
        picked = self._memory.picked(battle, test, shooter, target)
        return replace(self._memory.rules.cleared(battle, profile), test=picked)

    def rows_of(self, situation: S) -> tuple[None, list[str]]:
        return None, self._memory.rows(self._use.test)

    def followed(self, draft: Draft[S], old: Battle[U, E], new: Battle[U, E]) -> Draft[S]:
        return self._with(draft, followed(self._use, self.recalled(old), self.recalled(new)))

    def refilled(self, draft: Draft[S], battle: Battle[U, E], keys: Collection[str]) -> Draft[S]:
        return self._with(draft, _refilled(self._use, self.recalled(battle), keys))

    def governed(self, draft: Draft[S], old: Profile, new: Profile, battle: Battle[U, E]) -> Draft[S]:
        key = next((key for key, each in old.tests.items() if each == self._use.test), "")
        if (edited := new.tests.get(key)) is None or edited == self._use.test:
            return draft
        names = self._test.unit, self._test.enemy if edited.has_enemy else ""
        use = governed(
            self._use, self.recalled(battle), self._memory.recalled(edited, battle.named, names)[0]
        )
        return replace(draft, test=PendingTest(use, *names))

    def warnings(self, battle: Battle[U, E], situation: S) -> tuple[Step, ...]:
        unit, enemy = map(battle.named.get, self._test.names)
        return (doubt,) if unit and self._test.enemy and (doubt := no_enemy(unit, enemy, "", "")) else ()

    def remarks(self, draft: Draft[S], battle: Battle[U, E]) -> list[Step]:
        return []

    def begun(self, draft: Draft[S]) -> bool:
        return bool(draft.faces.strip())

    def entry(self, draft: Draft[S], battle: Battle[U, E], profile: Profile) -> LoggedTest | None:
        test, use = self._test, self._use
        faces, unit = thrown(use, draft.faces).faces, battle.named.get(test.unit)
        if (
            use.lacks_column
            or use.lacks_count
            or len(faces) < use.dice
            or use.test.has_enemy != bool(test.enemy)
        ):
            return None
        return LoggedTest(
            turn=battle.turn,
            side=unit.side if unit else Side.FIRST,
            shooter=test.unit,
            targets=tuple(filter(None, [test.enemy])),
            use=use,
            faces=faces,
            rolled=draft.rolled,
        )

    def reopened(self, entry: LoggedTest, battle: Battle[U, E], profile: Profile) -> Draft[S]:
        draft = replace(self._memory.rules.cleared(battle, profile), test=self._test)
        return typed(draft, " ".join(map(str, entry.faces)), rolled=entry.rolled)
