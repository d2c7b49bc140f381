import json
import re
from dataclasses import replace
from fractions import Fraction
from math import ceil

from hypothesis import assume, given
from hypothesis import strategies as st

from assistant.games.rpf import editing
from assistant.games.rpf.rulings import FlatPenalty, Penalties
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Cover, Kind, Moved
from assistant.games.rpf.volley import resolve
from tests.games.shots import answer, without_text
from tests.strategies import aimed_volleys, volleys

PENALTIES = [
    ("shooter.moved", Moved.NO, Moved.UP_TO_HALF),
    ("shooter.moved", Moved.UP_TO_HALF, Moved.OVER_HALF),
    ("target.cover", Cover.NONE, Cover.LIGHT),
    ("target.cover", Cover.LIGHT, Cover.HARD),
    ("target.cover", Cover.HARD, Cover.FORTIFIED),
    ("target.kind", Kind.INFANTRY, Kind.SKIRMISHERS),
    ("target.fired_last_turn", False, True),
    *(
        (f"shooter.{flag}", False, True)
        for flag in ("mounted", "retreating", "disordered", "fired_last_turn")
    ),
]


def chance_by_the_rulings(shot, group, band, base):
    """The standard rulings as one formula, apart from the code's steps."""
    shooter, target = shot.shooter, group.target or shot.target
    near, medium = band in ("point_blank", "close"), band == "medium"
    still = target.stationary and not shot.reaction
    quarters = (
        (shooter.first_volley and near)
        + 2 * (target.flank or target.kind == "square")
        + (target.kind == "cavalry")
        + (shooter.rested or shooter.built_up)
    )
    points = (shooter.first_volley and medium) + (target.depth - 1) * (2 * near + medium)
    points += 2 * (still and (near or medium))
    value = Fraction(base) if band == "extreme" else base + Fraction(base * quarters, 4) + points
    for lost in (
        ["no", "up_to_half", "over_half"].index(shooter.moved),
        ["none", "light", "hard", "fortified"].index(target.cover) or group.sight_partial,
        *(2 * flag for flag in (shooter.mounted, shooter.retreating, shooter.disordered)),
        target.kind in ("skirmishers", "artillery"),
        shooter.fired_last_turn,
    ):
        value *= Fraction(4 - lost, 4)
    return max(ceil(value - target.fired_last_turn + shot.scenario.points), 0)


@given(volleys)
def test_the_chance_is_that_of_the_rulings(shot):
    shot = replace(shot, rulings=type(shot.rulings)(), house=House())
    for group, found in zip(shot.groups, answer(shot)["groups"], strict=True):
        if found["chance"] is not None:
            base = next(int(step["value"]) for step in found["steps"] if step["id"] == "base")
            assert found["chance"] == chance_by_the_rulings(shot, group, found["band"], base)


@given(volleys)
def test_the_working_ends_in_the_chance_and_each_step_moves_as_its_sign_says(shot):
    for found in answer(shot)["groups"]:
        value = None
        for step in (step for step in found["steps"] if step["value"] is not None):
            before, value, change = value, Fraction(step["value"]), step.get("change", "")
            if step["id"] == "round":
                assert value == ceil(before)
            elif step["id"] in ("stationary", "depth_near", "depth_medium", "target_fired", "scenario"):
                assert value == before + int(change.replace("−", "-"))
            elif change:
                assert value >= before if change.startswith("+") else value <= before
        assert value == found["chance"]


@given(aimed_volleys)
def test_a_penalty_never_raises_the_chance(shot):
    assume((shot.rulings.penalties, shot.rulings.flat_penalty) != (Penalties.SUMMED, FlatPenalty.FIRST))
    shot = replace(shot, house=House(), groups=shot.groups[:1])
    for path, lighter, heavier in PENALTIES:
        better, worse = (resolve(editing.change(shot, 0, path, value)) for value in (lighter, heavier))
        assert (worse.groups[0].aim.chance or 0) <= (better.groups[0].aim.chance or 0), path


@given(volleys)
def test_the_odds_sum_to_1_and_give_the_mean(shot):
    found = answer(shot)
    for part in (found, *found["groups"]):
        odds = [Fraction(each) for each in part["odds"]]
        assert (sum(odds), min(odds) >= 0) == (1, True)
        assert sum(hits * each for hits, each in enumerate(odds)) == Fraction(part["mean"])
    assert sum(Fraction(group["mean"]) for group in found["groups"]) == Fraction(found["mean"])


@given(volleys)
def test_language_changes_no_id_or_number_and_english_holds_no_russian(shot):
    english = answer(shot, "en")
    assert without_text(english) == without_text(answer(shot, "ru"))
    assert not re.search("[а-яё]", json.dumps(english, ensure_ascii=False), re.IGNORECASE)


@given(aimed_volleys, st.randoms())
def test_the_order_of_groups_does_not_matter(shot, random):
    shuffled = replace(shot, groups=tuple(random.sample(shot.groups, len(shot.groups))))
    assert answer(shuffled)["odds"] == answer(shot)["odds"]
