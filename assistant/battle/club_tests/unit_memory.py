"""How a battle's memory fills in a club's test, and how the result changes it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Generic

from assistant.battle.doubts import played_otherwise
from assistant.battle.draft import PendingTest, S
from assistant.battle.record import Battle, E, LoggedTest, Side, U, Unit
from assistant.battle.seam import Rules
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


class ClubTestMemory(Generic[S, U, E]):
    """The seam's `Memory` and `Telling` for tests, over one game's units and the club's rows in force."""

    def __init__(self, game: Game, rules: Rules[S, U, E], house: House | None) -> None:
        self.rules, self._known = rules, unit_facts(game, Profile(house=house or House()))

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
