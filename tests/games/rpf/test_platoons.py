"""From figures and a chance to dice, and from faces to hits."""

import pytest

from assistant.core.errors import InputError
from assistant.games.rpf import score
from assistant.games.rpf.volley import resolve
from tests.games.shots import answer, fire, situation


@pytest.mark.parametrize(
    ("figures", "chance", "automatic", "dice"),
    [
        (4, 0, 0, []),
        (4, 1, 0, [1]),
        (4, 19, 0, [19]),
        (4, 20, 1, []),
        (4, 21, 1, [1]),
        (4, 40, 2, []),
        (8, 41, 4, [1, 1]),
        (5, 15, 0, [15, 3]),
        (6, 15, 0, [15, 7]),
        (7, 15, 0, [15, 11]),
        (1, 3, 0, []),
        (2, 40, 1, []),
        (3, 30, 1, [2]),
        (1000, 14, 0, [14] * 250),
    ],
)
def test_dice(figures, chance, automatic, dice):
    found = fire(group={"figures": figures}, scenario={"points": chance - 14})
    assert (found["chance"], found["automatic_hits"], found["dice"]) == (chance, automatic, dice)


@pytest.mark.parametrize(("figures", "dice"), [(1, []), (2, [4]), (8, [18]), (9, [18]), (15, [18, 13])])
def test_two_figures_count_as_one_from_a_built_up_area(figures, dice):
    assert fire({"built_up": True}, group={"figures": figures})["dice"] == dice


def test_groups_do_not_pool_their_spare_figures():
    found = answer(situation(groups=[{"figures": 2, "band": "close"}] * 2))
    assert [group["dice"] for group in found["groups"]] == [[7], [7]]


def test_faces_1_to_20_give_8_hits_at_chance_8():
    volley = resolve(situation({"quality": "recruit"}, group={"figures": 80, "band": "medium"}))
    assert score.from_faces(volley, range(1, 21)).hits == 8


SPLIT = situation(
    target={"name": "A", "stationary": True},
    groups=[
        {"figures": 4, "band": "point_blank"},  # 20
        {"figures": 4, "band": "close", "sight_blocked": True},
        {"figures": 6, "band": "close", "target": {"name": "B"}},  # 14, 7
        {"figures": 4, "band": "medium"},  # 12
    ],
)


def test_hits_go_to_each_groups_own_target():
    found = score.from_faces(resolve(SPLIT), [14, 8, 12])
    assert (found.by_group, found.by_target, found.hits) == ((1, 0, 1, 1), (2, 1), 3)


def test_counted_hits():
    assert score.from_hits(resolve(SPLIT), [1, 2]).hits == 3


@pytest.mark.parametrize("hits", [[0, 0], [3, 0], [1, 3], [1], [1, 1, 1]])
def test_hits_that_the_dice_cannot_give(hits):
    with pytest.raises(InputError):
        score.from_hits(resolve(SPLIT), hits)


@pytest.mark.parametrize(("shot", "faces"), [(SPLIT, [1, 2]), (SPLIT, [1] * 4), (situation(reaction={}), [])])
def test_faces_that_do_not_fit_the_dice(shot, faces):
    with pytest.raises(InputError):
        score.from_faces(resolve(shot), faces)
