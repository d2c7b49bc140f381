"""Each wrong answer here was worked out from the rule text with the named slip made."""

from dataclasses import replace
from decimal import Decimal

import pytest
from assistant.rulebook.trials import shot

from assistant.games.musket_pike.examples import STEPS_A_B, STEPS_C_F, STEPS_G_H
from assistant.games.musket_pike.situation import Result
from assistant.games.rpf.examples import EXAMPLE_1
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality
from assistant.i18n import say
from assistant.learn.musket_pike import questions as pike
from assistant.learn.rpf.questions import question

FAR = {"group_band": Band.LONG, "shooter_quality": Quality.ELITE}
TEST = {"reaction": True, "reaction_roll": 9}


@pytest.mark.parametrize(
    ("ask", "situation", "right", "given", "slip", "rule"),
    [
        ("chance", shot(target_cover=Cover.HARD), 7, 14, "forgotten", "14.3/cover"),
        ("chance", shot(target_stationary=True, **FAR), 5, 7, "out_of_range", "14.3/stationary"),
        ("chance", EXAMPLE_1, 8, 7, "fractions_added", "14.3/modifiers"),
        ("chance", EXAMPLE_1, 8, 9, "rounded_early", "14.3/modifiers"),
        ("chance", shot(shooter_moved=Moved.UP_TO_HALF), 11, 10, "rounded_down", "14.3/modifiers"),
        ("chance", shot(target_depth=2), 16, 18, "front_base", "14.3/depth"),
        ("chance", shot(target_depth=2), 16, 17, "other_reading", "14.3/depth"),
        ("chance", shot(target_kind=Kind.SQUARE, target_flank=True), 21, 28, "twice", "14.3/flank"),
        ("chance", shot(), 14, 10, "wrong_column", "14.3/base"),
        ("chance", shot(), 14, 12, "wrong_row", "14.3/base"),
        ("partial", shot(group_figures=27), 10, 11, "partial_up", "14.3/partial"),
        ("partial", shot(group_figures=27), 10, 14, "partial_full", "14.3/partial"),
        ("partial", shot(group_figures=26, target_cover=Cover.HARD), 3, 7, "forgotten", "14.3/cover"),
        ("dice", shot(group_figures=27), 7, 6, "no_partial", "14.3/partial"),
        ("dice", shot(group_figures=25, group_band=Band.LONG), 6, 7, "die_at_zero", "14.3/partial"),
        ("dice", shot(), 6, 24, "die_a_figure", "14.3/platoon"),
        ("dice", shot(shooter_built_up=True), 3, 6, "not_halved", "14.2/built-up"),
        ("automatic", shot(target_flank=True), 6, 0, "no_automatic", "14.3/over-20"),
        ("automatic", shot(target_flank=True), 6, 1, "one_platoon", "14.3/over-20"),
        ("band", shot(group_distance_cm=Decimal(10)), "medium", "long", "edge", "14.3/ranges"),
        ("band", shot(group_distance_cm=Decimal(6)), "medium", "close", "wrong_weapon", "14.3/ranges"),
        ("band", shot(**TEST, reaction_op=8), "point_blank", "long", "sign", "reaction"),
        ("band", shot(**TEST, reaction_op=8), "point_blank", "medium", "bare_roll", "reaction"),
        (
            "band",
            shot(**TEST, reaction_dp=3, shooter_disordered=True),
            "long",
            "medium",
            "steady",
            "reaction",
        ),
        ("allowed", shot(group_gap_cm=Decimal(9)), False, True, "narrow_gap", "14.2/gap"),
        (
            "allowed",
            shot(group_out_of_arc=True, shooter_skirmishers=True),
            True,
            False,
            "all_round",
            "14.2/arc",
        ),
        ("allowed", shot(group_sight_partial=True), True, False, "partly_seen", "14.2/sight"),
    ],
)
def test_an_rpf_slip_is_named_and_cited(ask, situation, right, given, slip, rule):
    asked = question(ask, situation)
    assert asked.answer == right
    assert (slip, rule) in [(step.id, step.rule) for step in asked.diagnose(given)]
    assert rule in asked.missed(given)


@pytest.mark.parametrize(
    ("ask", "situation", "given", "said"),
    [
        ("chance", shot(), 10, "You read the column “Medium”. The one to read is “Close”."),
        ("chance", shot(), 12, "You read the row “Recruits”. The one to read is “Regulars”."),
        (
            "band",
            shot(group_distance_cm=Decimal(6)),
            "close",
            "You read the row “Rifle”. The one to read is “Musket”.",
        ),
    ],
)
def test_a_wrong_column_or_row_is_named_with_the_right_one(ask, situation, given, said):
    assert said in [say(step.text, "en") for step in question(ask, situation).diagnose(given)]


def test_an_answer_that_matches_no_slip_leaves_the_working():
    asked = question("chance", EXAMPLE_1)
    assert asked.diagnose(99) == ()
    assert [step.shown for step in asked.working[0].steps][:4] == ["14", "10½", "7⅞", "8"]
    assert "14.3/cover" in asked.missed(99)


DEAD = replace(STEPS_G_H, targets={"Z": replace(STEPS_G_H.targets["Z"], eliminated=True)})


@pytest.mark.parametrize(
    ("situation", "made", "right", "given", "slip"),
    [
        (STEPS_A_B, 2, ("X", 0), ("X", -3), "wrong_reply"),
        (STEPS_G_H, 1, ("Z", -3), ("Z", 0), "wrong_reply"),
        (STEPS_A_B, 0, ("firer", -3), ("firer", 0), "own_penalty"),
        (STEPS_C_F, 1, ("firer", 0), ("Y", 0), "early_reply"),
        (STEPS_G_H, 1, ("Z", -3), ("firer", -3), "extra_shot"),
        (STEPS_C_F, 4, ("Z", 0), pike.NOBODY, "missed_reply"),
        (DEAD, 1, pike.NOBODY, ("Z", -3), "dead_reply"),
    ],
)
def test_a_slip_in_the_order_of_fire_is_named(situation, made, right, given, slip):
    asked = pike.who_next(situation, made)
    assert asked.answer == right
    assert [step.id for step in asked.diagnose(given)] == [slip]


def test_slips_with_morale_checks_and_regimental_guns_are_named():
    checked = tuple(replace(each, result=Result(morale_check=True)) for each in STEPS_A_B.shots)
    asked = pike.checks(replace(STEPS_A_B, shots=checked))
    assert asked.answer == (1, 1)
    assert [asked.diagnose(given)[0].id for given in ((2, 0), (1, 0))] == ["two_checks", "check_modifier"]
    guns = pike.table(replace(STEPS_G_H, firer=replace(STEPS_G_H.firer, regimental_guns=True)))
    assert guns.diagnose("artillery")[0].id == "own_guns"
