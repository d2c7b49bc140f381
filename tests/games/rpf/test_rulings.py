"""The switches that change a chance; casualties_fire_back is tested with battles."""

import pytest

from tests.games.shots import fire

SWITCHES = [
    # 14 × ½ × ½ = 3½, or 14 − 7 − 7
    ("penalties", "summed", ({"moved": "over_half"}, {"cover": "hard"}), 4, 0),
    # 14 + 7 + 2, or 16 × 1½
    ("flat_bonuses", "first", ({}, {"flank": True, "stationary": True}), 23, 24),
    # 7 − 1, or 13 × ½
    ("flat_penalty", "first", ({"disordered": True}, {"fired_last_turn": True}), 6, 7),
    # 14 + 2 × 2, or 14 + 2 × 3
    ("depth", "stacked", ({}, {"depth": 3}), 18, 20),
    ("extreme_bonuses", True, ({}, {"kind": "cavalry"}, {"band": "extreme"}), 1, 2),
]


@pytest.mark.parametrize(("key", "value", "shot", "standard", "other"), SWITCHES)
def test_each_reading_gives_its_chance_and_names_the_other(key, value, shot, standard, other):
    for rulings, chance, alternative in (({}, standard, other), ({key: value}, other, standard)):
        found = fire(*shot, rulings=rulings)
        assert found["chance"] == chance
        assert {step["id"]: step["result"] for step in found["other_readings"]}[key] == str(alternative)


def test_summed_penalties_drop_their_own_fractions():
    found = fire({"moved": "up_to_half"}, {"cover": "light"}, rulings={"penalties": "summed"})
    assert [step["value"] for step in found["steps"]][:3] == ["14", "11", "8"]


def test_no_other_reading_is_offered_when_all_agree():
    assert fire({"moved": "up_to_half"}, {"cover": "light"})["other_readings"] == []


def test_stacked_depth_is_one_row_at_medium_range():
    assert fire({}, {"depth": 3}, {"band": "medium"}, rulings={"depth": "stacked"})["chance"] == 12


def test_range_limits_hold_even_where_bonuses_count_at_extreme_range():
    shot = ({"first_volley": True}, {"depth": 3, "stationary": True}, {"band": "extreme"})
    assert fire(*shot, rulings={"extreme_bonuses": True})["chance"] == 1


def test_summed_penalties_after_the_flat_one_can_come_out_higher():
    """4 − 2 − 1, but 3 − 1 − 0: the only readings under which a penalty can raise the chance."""
    shooter, rulings = (
        {"quality": "veteran", "moved": "over_half"},
        {"penalties": "summed", "flat_penalty": "first"},
    )
    targets = ({"cover": "light", "fired_last_turn": fired} for fired in (False, True))
    assert [fire(shooter, target, {"band": "long"}, rulings=rulings)["chance"] for target in targets] == [
        1,
        2,
    ]
