"""The 8 bonuses and 11 penalties of 14.3."""

from fractions import Fraction

import pytest

from assistant.games.rpf.modifiers import MODIFIERS
from tests.games.shots import answer, fire, ids, situation, sources

BANDS = ["point_blank", "close", "medium", "long", "extreme"]
# The elite's exact chance in each band; with no modifier it is 19 15 11 5 1.
QUARTER_MORE = "95/4 75/4 55/4 25/4 1"
QUARTER_LESS = "57/4 45/4 33/4 15/4 3/4"
HALF_MORE = "57/2 45/2 33/2 15/2 1"
HALF_LESS = "19/2 15/2 11/2 5/2 1/2"
ROWS = [
    ({"first_volley": True}, {}, "95/4 75/4 12 5 1"),
    ({}, {"depth": 2}, "21 17 12 5 1"),
    ({}, {"depth": 4}, "25 21 14 5 1"),
    ({}, {"flank": True}, HALF_MORE),
    ({}, {"kind": "square"}, HALF_MORE),
    ({}, {"kind": "cavalry"}, QUARTER_MORE),
    ({"rested": True}, {}, QUARTER_MORE),
    ({"built_up": True}, {}, QUARTER_MORE),
    ({}, {"stationary": True}, "21 17 13 5 1"),
    ({"moved": "over_half"}, {}, HALF_LESS),
    ({"moved": "up_to_half"}, {}, QUARTER_LESS),
    ({}, {"cover": "fortified"}, "19/4 15/4 11/4 5/4 1/4"),
    ({"mounted": True}, {}, HALF_LESS),
    ({}, {"cover": "hard"}, HALF_LESS),
    ({"retreating": True}, {}, HALF_LESS),
    ({}, {"kind": "skirmishers"}, QUARTER_LESS),
    ({}, {"kind": "artillery"}, QUARTER_LESS),
    ({}, {"cover": "light"}, QUARTER_LESS),
    ({"disordered": True}, {}, HALF_LESS),
    ({"fired_last_turn": True}, {}, QUARTER_LESS),
    ({}, {"fired_last_turn": True}, "18 14 10 4 0"),
]


def values(found):
    return [step["value"] for step in found["steps"] if step["value"] is not None]


def test_the_table_has_all_its_rows():
    assert [row.bonus for row in MODIFIERS.values()] == [True] * 8 + [False] * 11


@pytest.mark.parametrize(("shooter", "target", "chances"), ROWS, ids=str)
def test_modifier_in_every_band(shooter, target, chances):
    for band, exact in zip(BANDS, chances.split(), strict=True):
        found = fire({"quality": "elite", **shooter}, target, {"band": band})
        unrounded = [step["value"] for step in found["steps"] if step["value"] and step["id"] != "round"]
        assert (unrounded[-1], found["chance"]) == (exact, -(-Fraction(exact) // 1)), band
        assert len(found["unused"]) == (len(unrounded) == 1), "what earns nothing says why, once"


def test_example_1_step_by_step():
    assert values(fire({"moved": "up_to_half"}, {"cover": "light"})) == ["14", "21/2", "63/8", "8"]


def test_bonuses_are_summed_before_penalties():
    found = fire({"rested": True, "disordered": True}, {"flank": True, "stationary": True})
    assert values(found)[-3:] == ["53/2", "53/4", "14"]  # (14 + 7 + 3½ + 2) × ½


@pytest.mark.parametrize(
    ("shooter", "target", "group", "chance"),
    [
        ({"built_up": True, "rested": True}, {}, {}, 18),
        ({}, {"kind": "square", "flank": True}, {}, 21),
        ({}, {"cover": "light"}, {"sight_partial": True}, 11),
        ({}, {"cover": "hard"}, {"sight_partial": True}, 7),
    ],
)
def test_nothing_counts_twice(shooter, target, group, chance):
    found = fire(shooter, target, group)
    assert (found["chance"], len(found["unused"])) == (chance, 1)


def test_partly_blocked_sight_is_light_cover():
    found = fire(group={"sight_partial": True})
    assert (found["chance"], sources(found["steps"])) == (11, {"ruling"})


def test_different_rows_both_apply():
    assert fire({}, {"kind": "skirmishers", "cover": "hard"})["chance"] == 6  # 14 × ½ × ¾
    assert fire({"retreating": True, "moved": "over_half"})["chance"] == 4  # 14 × ½ × ½


def test_one_targets_modifier_does_not_leak_to_the_next():
    group = {"figures": 4, "band": "close"}
    shot = situation(target={"stationary": True, "name": "A"}, groups=[group, group | {"target": {}}, group])
    assert [(g["target"], g["chance"]) for g in answer(shot)["groups"]] == [("A", 16), (None, 14), ("A", 16)]


def test_scenario_modifier_comes_after_penalties_and_is_not_in_the_source():
    found = fire({"moved": "up_to_half"}, scenario={"label": "Rain", "points": -2})
    step = found["steps"][2]
    assert values(found) == ["14", "21/2", "17/2", "9"]
    assert (step["rule"], step["text"], sources([step])) == ("scenario", "Rain", {"not_in_source"})


def test_below_zero_is_zero():
    found = fire(scenario={"points": -15})
    assert (found["allowed"], found["chance"], found["dice"], found["odds"]) == (True, 0, [], ["1"])
    assert "zero" in ids(found["steps"])
