"""Exact odds against icepool: of a volley's hits, and of a club's test's results."""

from fractions import Fraction

from icepool import d, d20

from assistant.core.odds import hit_odds
from assistant.games.club_tests.definition import ClubTest, Kind
from assistant.games.club_tests.use import Use
from assistant.storage.schema import structure
from tests.benchmarks.pairs import Pair, timed_in_turn


def _volley(count):
    """One die of each volley is a partial platoon's."""
    dice = (7,) * (count - 1) + (5,)

    def theirs():
        return (count - 1) @ (d20 <= 7) + (d20 <= 5)

    odds, die = hit_odds(dice), theirs()
    assert odds.fractions() == [die.probability(hits) for hits in range(count + 1)]
    ours, baseline = timed_in_turn(5 if count > 100 else 101, lambda: hit_odds(dice), theirs)
    return Pair(f"Odds of {count} dice, against icepool", ours, baseline, "ms", 1 / 20)


def _test(kind, dice, middle, count=None, rounds=101):
    """Three rows and one modifier. Both keep the sums of dice that they have worked out before."""
    rows = [
        {"high": middle - 2, "cells": ["Tea"]},
        {"low": middle - 1, "high": middle + 1, "cells": ["Jam"]},
        {"low": middle + 2, "cells": ["Bun"]},
    ]
    keys = {"label": "Made up", "kind": kind, "dice": dice, "rows": rows} | ({"at_least": 5} if count else {})
    test = structure(keys | {"modifiers": {"moon": {"label": "Moon", "value": 1}}}, ClubTest)
    use, (number, sides) = Use(test, {"moon": 1}, count=count), test.dice

    def theirs():
        scores = count @ (d(sides) + 1 >= 5) if count else number @ d(sides) + 1
        if kind is Kind.OPPOSED:
            scores -= number @ d(sides)
        return scores.map(
            lambda score: "Tea" if score < middle - 1 else "Jam" if score < middle + 2 else "Bun"
        )

    odds, die = use.odds(), theirs()
    assert all(Fraction(odds[each], sum(odds.values())) == die.probability(each.en) for each in test.results)
    ours, baseline = timed_in_turn(rounds, use.odds, theirs)
    return Pair(f"Test, {kind} {count or ''}{dice}, against icepool", ours, baseline, "ms", 1 / 20)


def measure():
    yield from map(_volley, (8, 80, 800))
    yield _test(Kind.TABLE, "2d6", 7)
    yield _test(Kind.OPPOSED, "2d6", 0)
    yield _test(Kind.POOL, "d6", 5, count=10)
    yield _test(Kind.TABLE, "10d100", 505, rounds=5)
    yield _test(Kind.OPPOSED, "10d100", 0, rounds=3)
    yield _test(Kind.POOL, "d6", 100, count=200, rounds=11)
