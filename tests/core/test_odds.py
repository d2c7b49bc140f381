"""Exact odds, checked against icepool."""

from fractions import Fraction

import icepool
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.odds import blend, hit_odds


@given(st.lists(st.integers(1, 19), max_size=14), st.integers(0, 3))
def test_hits(dice, automatic):
    hits = sum(((icepool.d20 <= need).if_else(1, 0) for need in dice), icepool.Die([automatic]))
    expected = [hits.probability(count) for count in range(automatic + len(dice) + 1)]
    assert hit_odds(dice, automatic).fractions() == expected


def test_blend():
    cases = [(Fraction(1, 4), hit_odds([], 2)), (Fraction(3, 4), hit_odds([10]))]
    assert blend(cases).fractions() == [Fraction(3, 8), Fraction(3, 8), Fraction(1, 4)]


def test_largest_volley_is_exact():
    odds = hit_odds([7] * 250).fractions()
    assert (odds[0], odds[250], sum(odds)) == (Fraction(13, 20) ** 250, Fraction(7, 20) ** 250, 1)
