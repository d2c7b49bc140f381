"""Exact odds of a volley's hits, against icepool. One die of each volley is a partial platoon's."""

from icepool import d20

from assistant.core.odds import hit_odds
from tests.benchmarks.pairs import Pair, timed_in_turn


def _pair(count):
    dice = (7,) * (count - 1) + (5,)

    def theirs():
        return (count - 1) @ (d20 <= 7) + (d20 <= 5)

    odds, die = hit_odds(dice), theirs()
    assert odds.fractions() == [die.probability(hits) for hits in range(count + 1)]
    ours, baseline = timed_in_turn(5 if count > 100 else 101, lambda: hit_odds(dice), theirs)
    return Pair(f"Odds of {count} dice, against icepool", ours, baseline, "ms", 1 / 20)


def measure():
    return map(_pair, (8, 80, 800))
