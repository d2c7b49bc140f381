from fractions import Fraction

import icepool
import pytest

from tests.games.shots import answer, fire, ids, situation, sources

BANDS = ["point_blank", "close", "medium", "long"]
# How many results of the d20 give each band. Recruits' 14 is medium.
SPANS = {"elite": (7, 5, 6, 2), "veteran": (5, 5, 7, 3), "regular": (3, 5, 8, 4), "recruit": (1, 4, 9, 6)}


@pytest.mark.parametrize("quality", SPANS)
def test_every_cell(quality):
    spans = dict(zip(BANDS, SPANS[quality], strict=True))
    found = [fire({"quality": quality}, reaction={"roll": roll})["band"] for roll in range(1, 21)]
    assert found == [band for band, count in spans.items() for _result in range(count)]
    before = answer(situation({"quality": quality}, reaction={}))
    assert before["bands"] == {band: str(Fraction(count, 20)) for band, count in spans.items()}


@pytest.mark.parametrize(
    ("op", "dp", "roll", "band"),
    [
        (3, 2, 9, "close"),
        (2, 3, 8, "medium"),
        (5, 5, 8, "close"),
        (9, 0, 1, "point_blank"),
        (0, 9, 20, "long"),
    ],
)
def test_op_over_dp_lowers_the_roll(op, dp, roll, band):
    assert fire(reaction={"op": op, "dp": dp, "roll": roll})["band"] == band


def test_disorder_adds_5_to_the_test_and_halves_the_shot():
    close, medium = (fire({"disordered": True}, reaction={"roll": roll}) for roll in (3, 4))
    assert [(each["band"], each["chance"]) for each in (close, medium)] == [("close", 7), ("medium", 5)]
    assert "misprint" in sources(close["steps"])


def test_recruits_14_is_flagged_with_the_other_chance():
    plain, flagged = (fire({"quality": "recruit"}, reaction={"roll": roll}) for roll in (13, 14))
    assert ("misprint" in sources(plain["steps"]), "misprint" in sources(flagged["steps"])) == (False, True)
    assert [step["result"] for step in flagged["other_readings"]] == ["2"]


def test_chargers_have_moved():
    found = fire(target={"stationary": True}, reaction={"roll": 5})
    assert (found["chance"], ids(found["unused"])) == (14, ["stationary"])


def test_odds_before_the_test_against_icepool():
    """Two groups share one test. With +½ the regulars' chances are 27, 21, 15 and 3."""

    def hits(result):
        chance = 27 if result <= 3 else 21 if result <= 8 else 15 if result <= 16 else 3
        platoons = [chance, chance, chance * 2 // 4, chance * 3 // 4]
        return sum(each // 20 + (icepool.d20 <= each % 20).if_else(1, 0) for each in platoons)

    expected = (icepool.d20 - 2).map(hits)
    groups = [{"figures": 10}, {"figures": 3}]
    found = answer(situation(target={"flank": True}, groups=groups, reaction={"op": 3, "dp": 1}))
    assert found["odds"] == [str(expected.probability(n)) for n in range(expected.max_outcome() + 1)]
    assert found["mean"] == str(expected.mean())
    assert [(group["band"], group["chance"], group["dice"]) for group in found["groups"]] == [
        (None, None, [])
    ] * 2


def test_a_barred_unit_takes_no_test():
    found = answer(situation(group={"sight_blocked": True}, reaction={}))
    assert (found["allowed"], found["odds"], found["mean"]) == (False, ["1"], "0")
