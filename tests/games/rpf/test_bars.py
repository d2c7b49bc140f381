"""What forbids a shot (14.2)."""

import pytest

from tests.games.shots import answer, fire, ids, situation

EVERYTHING = {"out_of_arc": True, "sight_blocked": True, "gap_cm": 9, "distance_cm": 21}


@pytest.mark.parametrize(
    ("shooter", "group", "rules"),
    [
        ({"fired_in_charge_phase": True}, {}, ["14.2/restrictions"]),
        ({}, {"out_of_arc": True}, ["14.2/arc"]),
        ({}, {"sight_blocked": True}, ["14.2/sight"]),
        ({}, {"gap_cm": "9,95"}, ["14.2/gap"]),
        ({}, {"gap_cm": 0}, ["14.2/gap"]),
        ({}, {"gap_cm": 10}, []),
        ({"skirmishers": True}, {"gap_cm": 1, "out_of_arc": True}, []),
        ({"skirmishers": True}, {"sight_blocked": True}, ["14.2/sight"]),
    ],
)
def test_bar(shooter, group, rules):
    found = fire(shooter, group=group)
    assert [step["rule"] for step in found["refusals"]] == rules
    assert (found["allowed"], found["dice"]) == ((False, []) if rules else (True, [14]))


def test_every_reason_at_once():
    found = fire({"fired_in_charge_phase": True}, group=EVERYTHING)
    reasons = ["fired_in_charge_phase", "out_of_arc", "sight_blocked", "narrow_gap", "out_of_range"]
    assert (ids(found["refusals"]), found["odds"], found["mean"]) == (reasons, ["1"], "0")


def test_a_barred_group_does_not_stop_the_others():
    found = answer(situation(groups=[{"figures": 4, **EVERYTHING}, {"figures": 4, "band": "medium"}]))
    assert (found["allowed"], found["odds"]) == (True, ["1/2", "1/2"])
