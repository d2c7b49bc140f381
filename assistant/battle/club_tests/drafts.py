"""The club's test in progress: its dice, and how it follows the battle's memory."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from assistant.core import dice
from assistant.core.errors import InputError
from assistant.core.messages import Msg
from assistant.games.club_tests import form
from assistant.games.club_tests.use import Use


class Thrown(NamedTuple):
    faces: tuple[int, ...] = ()
    problem: Msg | None = None


def thrown(use: Use, typed: str) -> Thrown:
    """The faces may be only the first few."""
    try:
        faces = dice.read_numbers(typed, use.test.die)
    except InputError as error:
        return Thrown(problem=error.message)
    return (
        Thrown(faces)
        if len(faces) <= use.dice
        else Thrown(problem=dice.wrong_count(use.dice, len(faces)).message)
    )


def rolled(use: Use, typed: str, random: Random) -> tuple[str, bool]:
    """With the dice that are still wanted or, if none is, all of them again; and whether all are new."""
    faces = thrown(use, typed).faces
    kept = faces if len(faces) < use.dice else ()
    return " ".join(map(str, (*kept, *dice.roll(use.test.die, use.dice - len(kept), random)))), not kept


def refilled(use: Use, recalled: Use, paths: Iterable[str]) -> Use:
    """With these of its facts as they are remembered."""
    wanted = set(paths)
    for fact in form.facts(use):
        if fact.path in wanted:
            use = form.changed(use, fact.path, form.value(recalled, fact.path))
    return use


def followed(use: Use, old: Use, new: Use) -> Use:
    """Brings up to date what came from memory, and leaves what the player overrode."""
    paths = (fact.path for fact in form.facts(use))
    return refilled(
        use, new, (p for p in paths if form.value(use, p) == form.value(old, p) != form.value(new, p))
    )


def governed(use: Use, old: Use, new: Use) -> Use:
    """`new` is of the club's edited test. It takes over what the player set, as far as that still fits."""
    paths = {fact.path for fact in form.facts(new)} - (
        {form.COLUMN} if new.test.columns != use.test.columns else set()
    )
    for fact in form.facts(use):
        if fact.path in paths and (value := form.value(use, fact.path)) != form.value(old, fact.path):
            with suppress(InputError, KeyError):
                new = form.changed(new, fact.path, value)
    return new
