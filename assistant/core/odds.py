"""Exact odds of hits and of scores, as whole-number weights over their sum."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import gcd, lcm
from operator import sub
from typing import NamedTuple


class Odds(NamedTuple):
    weights: tuple[int, ...]  # of 0, 1, 2, … hits
    total: int

    def fractions(self) -> list[Fraction]:
        return [Fraction(weight, self.total) for weight in self.weights]


class Spread(NamedTuple):
    """How the throws of some dice are spread over their scores."""

    lowest: int
    running: tuple[int, ...]  # how many throws score at most `lowest`, `lowest` + 1, …
    total: int

    @property
    def highest(self) -> int:
        return self.lowest + len(self.running) - 1

    @property
    def weights(self) -> list[int]:
        return list(map(sub, self.running, (0, *self.running)))

    def at_most(self, score: int | None) -> int:
        """How many throws score this or less; None stands for any score."""
        if score is None or (place := score - self.lowest) >= len(self.running):
            return self.total
        return self.running[place] if place >= 0 else 0

    def between(self, low: int | None, high: int | None) -> int:
        return self.at_most(high) - (0 if low is None else self.at_most(low - 1))


def _binomial(count: int, hit: int, miss: int) -> list[int]:
    weights = [miss**count]
    for hits in range(count):
        weights.append(weights[-1] * ((count - hits) * hit) // ((hits + 1) * miss))
    return weights


def _convolve(one: list[int], other: list[int]) -> list[int]:
    shorter, longer = (one, other) if len(one) < len(other) else (other, one)
    weights = [0] * (len(longer) + len(shorter) - 1)
    for offset, factor in enumerate(shorter):
        for hits, weight in enumerate(longer, offset):
            weights[hits] += weight * factor
    return weights


def hit_odds(dice: Sequence[int], automatic: int = 0, sides: int = 20) -> Odds:
    """Each die hits on its number or less; every number is from 1 to `sides` − 1."""
    weights: list[int] = []
    total = 1
    for need in set(dice):
        count, common = dice.count(need), gcd(need, sides)
        alike = _binomial(count, need // common, (sides - need) // common)
        weights = _convolve(weights, alike) if weights else alike
        total *= (sides // common) ** count
    return Odds((0,) * automatic + tuple(weights or [1]), total)


@lru_cache(64)
def _running_sums(count: int, sides: int) -> tuple[int, ...]:
    running: tuple[int, ...] = (1,)
    for _die in range(count):
        # With one more die, a sum comes from any of the `sides` sums at or below it.
        weights = map(sub, running + running[-1:] * (sides - 1), (0,) * sides + running)
        running = tuple(accumulate(weights))
    return running


def sum_spread(count: int, sides: int, lowest: int) -> Spread:
    """The sum of like dice, counted so that the worst throw scores `lowest`."""
    running = _running_sums(count, sides)
    return Spread(lowest, running, running[-1])


def success_spread(count: int, hit: int, sides: int) -> Spread:
    """The number of successes among like dice, each of which succeeds on `hit` of its faces."""
    if not 0 < hit < sides:
        return Spread(count if hit > 0 else 0, (1,), 1)
    running = tuple(accumulate(_binomial(count, hit, sides - hit)))
    return Spread(0, running, running[-1])


def blend(cases: Iterable[tuple[Fraction, Odds]]) -> Odds:
    """The odds overall when exactly one of several cases comes about, each with its probability."""
    shares = [(chance / odds.total, odds.weights) for chance, odds in cases if chance]
    total = lcm(*(share.denominator for share, _ in shares))
    blended = [0] * max(len(weights) for _, weights in shares)
    for share, weights in shares:
        factor = int(share * total)
        for hits, weight in enumerate(weights):
            blended[hits] += weight * factor
    return Odds(tuple(blended), total)
