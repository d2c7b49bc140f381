"""The club's test in progress, in its battle."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Generic, NamedTuple

from assistant.battle.club_tests.unit_memory import ClubTestMemory
from assistant.battle.doubts import no_enemy
from assistant.battle.draft import Draft, PendingTest, S, typed
from assistant.battle.record import Battle, E, LoggedTest, Side, U
from assistant.core import dice
from assistant.core.errors import InputError
from assistant.core.messages import Msg
from assistant.core.steps import Step
from assistant.games.club_tests import form
from assistant.games.club_tests.use import Use
from assistant.games.profile import Profile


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
