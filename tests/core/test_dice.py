from collections import Counter
from random import Random

import pytest

from assistant.core.dice import D10, D20, read_numbers, roll
from assistant.core.errors import InputError


@pytest.mark.parametrize(("die", "faces", "limit"), [(D20, range(1, 21), 43.8), (D10, range(10), 27.9)])
def test_dice_are_unbiased(die, faces, limit):
    """The limit is chi-squared at p = 0.001."""
    counts = Counter(roll(die, 1000 * len(faces), Random(1)))
    assert sorted(counts) == list(faces)
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < limit


def test_a_seed_repeats_its_faces():
    assert roll(D20, 9, Random(5)) == roll(D20, 9, Random(5)) != roll(D20, 9, Random(6))


def test_typed_faces():
    assert read_numbers(" 3,17; 8  20,", D20) == (3, 17, 8, 20)


@pytest.mark.parametrize("typed", ["0", "21", "3 x", "3.5", "-3"])
def test_impossible_face(typed):
    with pytest.raises(InputError):
        read_numbers(typed, D20)
