"""The sequence of an exchange, its modifiers and its effects."""

import json
import re

import pytest
from hypothesis import given

from assistant.games.musket_pike.examples import EXAMPLES
from tests.games.shots import action, answer, ids, without_text
from tests.strategies import actions

HALVES = [
    {"target": "X", "hex": "front_left", "half": "left"},
    {"target": "X", "hex": "front_centre", "half": "right"},
]
CHECK = {"casualties": 1, "morale_check": True}


def test_printed_example_runs_from_a_to_h():
    fired = []
    for _title, example in EXAMPLES:
        found = answer(example)
        letters = [step["text"][-1] for step in found["steps"] if step["id"] in ("shot", "reply")]
        for letter, shot in zip(letters, found["shots"], strict=True):
            fired.append(
                f"{letter}: {shot['by']}>{shot['at']} {shot['drm']}".replace("firer", example.firer.name)
            )
    assert fired == [
        *["A: A>X -3"] * 2,
        *["B: X>A 0"] * 2,
        "C: B>Y 0",
        "D: B>Z 0",
        "E: Y>B 0",
        *["F: Z>B 0"] * 2,
        "G: C>Z -3",
        "H: Z>C -3",
    ]
    assert answer(EXAMPLES[1][1])["shots"][1]["aspect"] == "front"


@pytest.mark.parametrize(
    ("name", "firer", "before", "drms", "after"),
    [
        ("advancing", {"order": "charge"}, ["advance"], [-3, 0], []),
        ("skirmishing", {}, [], [0, 0], []),
        ("retreating", {}, [], [-3, -3], ["step_back"]),
        ("advancing", {"position": "beneath"}, ["to_top"], [-3, 0], []),
        ("retreating", {"position": "on_top"}, [], [-3, -3], ["to_bottom"]),
        ("pistol", {"kind": "cavalry"}, [], [0, 0], ["pistols_left"]),
        ("artillery", {"kind": "artillery", "range": 3}, [], [0, 0], ["guns_fired"]),
    ],
)
def test_sequence(name, firer, before, drms, after):
    found = answer(action(name, firer, in_hex="position" in firer))
    assert ids(found["steps"]) == [*before, "shot", "hits", "reply", "hits", *after]
    assert [shot["drm"] for shot in found["shots"]] == drms


def test_cavalry_is_told_not_to_withdraw_before_the_shot():
    found = answer(action("advancing", {"order": "charge"}, target={"kind": "cavalry"}))
    assert ids(found["steps"])[:3] == ["advance", "no_withdrawal", "shot"]


@pytest.mark.parametrize(
    ("kind", "guns", "table"),
    [
        ("heavy_infantry", False, "heavy_infantry"),
        ("heavy_infantry", True, "heavy_infantry_with_guns"),
        ("light_infantry", True, "light_infantry"),
    ],
)
def test_regimental_guns_change_only_heavy_infantrys_table(kind, guns, table):
    unit = {"kind": kind, "regimental_guns": guns}
    assert [shot["table"] for shot in answer(action(firer=unit, target=unit))["shots"]] == [table] * 2


def test_aspect_is_that_of_the_hex_fired_into():
    assert [shot.get("aspect") for shot in answer(action(shot={"hex": "flank_left"}))["shots"]] == [
        "flank",
        None,
    ]


def test_targets_reply_in_the_order_that_they_were_shot_at():
    enemy = {"kind": "heavy_infantry", "replies": 1}
    shots = [HALVES[0] | {"target": "Y"}, HALVES[1]]
    found = answer(action(firer={"two_hex": True}, shots=shots, targets={"X": enemy, "Y": enemy}))
    assert [shot["by"] for shot in found["shots"]] == ["firer", "firer", "Y", "X"]


@pytest.mark.parametrize(("second", "drm"), [(CHECK, 1), ({"casualties": 1}, 0)])
def test_one_morale_check_with_plus_1_only_if_both_shots_call_for_it(second, drm):
    shots = [HALVES[0] | {"result": CHECK}, HALVES[1] | {"result": second}]
    target = {"replies": 2, "reply_results": [CHECK, second]}
    effect = {"casualties": 2, "formation": 0, "morale_checks": 1, "morale_drm": drm}
    found = answer(action(firer={"two_hex": True}, target=target, shots=shots))
    assert found["effects"] == {"X": effect, "firer": effect}


def test_two_units_do_not_combine_their_fire():
    enemy = {"kind": "heavy_infantry", "replies": 1, "reply_results": [CHECK]}
    shots = [HALVES[0], HALVES[1] | {"target": "Y"}]
    found = answer(action(firer={"two_hex": True}, shots=shots, targets={"X": enemy, "Y": enemy}))
    assert found["effects"] == {
        "firer": {"casualties": 2, "formation": 0, "morale_checks": 2, "morale_drm": 0}
    }


@pytest.mark.parametrize(
    ("target", "distance"),
    [({"eliminated": True, "reply_results": [CHECK]}, 1), ({"kind": "leader"}, 1), ({}, 2)],
)
def test_who_cannot_reply(target, distance):
    found = answer(action("artillery", {"kind": "artillery", "range": 3}, {"distance": distance}, target))
    assert ([shot["by"] for shot in found["shots"]], found["effects"]) == (["firer"], {})
    assert "no_reply" in ids(found["steps"])


@given(actions())
def test_any_action_is_a_sequence_or_a_refusal_in_either_language(shot):
    found = answer(shot)
    assert found["allowed"] == bool(found["shots"]) == (not found["refusals"])
    assert without_text(found) == without_text(answer(shot, "ru"))
    assert not re.search("[а-яё]", json.dumps(found, ensure_ascii=False), re.IGNORECASE)
