"""Exact odds of each number of hits, as whole-number weights over their sum."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple


class Odds(NamedTuple):
    weights: tuple[int, ...]  # of 0, 1, 2, … hits
    total: int

    def fractions(self) -> list[Fraction]:
        return [Fraction(weight, self.total) for weight in self.weights]


def _binomial(count: int, hit: int, miss: int) -> list[int]:
    weights = [miss**count]
    for hits in range(count):
        weights.append(weights[-1] * ((count - hits) * hit) // ((hits + 1) * miss))
    return weights


def _convolve(longer: list[int], shorter: list[int]) -> list[int]:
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
