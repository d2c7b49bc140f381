from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.games.musket_pike import editing
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.firing import wanted
from assistant.games.musket_pike.situation import Result
from assistant.games.musket_pike.terms import Table
from assistant.i18n import say
from tests.games.shots import MADE_UP, action, answer
from tests.strategies import fire_tables


def throw(roll, **rest):
    return {"throw": {"roll": roll, "column": "Teapots", **rest}}


@pytest.mark.parametrize(("roll", "casualties"), [(0, 0), (3, 0), (4, 11), (8, 11), (9, 33)])
def test_a_result_is_looked_up_and_names_its_chart(roll, casualties):
    result = answer(action(shot=throw(roll)), chart=MADE_UP)["shots"][0]["result"]
    assert (result["casualties"], result["chart"]) == (casualties, "Made up for tests")


def test_added_modifiers_change_the_roll_but_not_the_excerpts_drm():
    shot = action("retreating", shot=throw(5, modifiers=[{"name": "Full moon", "value": 2}]))
    found = answer(shot, chart=MADE_UP)["shots"][0]
    assert (found["drm"], found["modified_roll"], found["result"]["casualties"]) == (-3, 4, 11)


def test_the_players_result_wins():
    found = answer(action(shot=throw(9) | {"result": {"casualties": 1}}), chart=MADE_UP)
    assert found["effects"]["X"]["casualties"] == 1


@pytest.mark.parametrize(
    ("shot", "chart", "words"),
    [
        (action("retreating", shot=throw(1)), None, ["−2", "Heavy infantry"]),
        (action(firer={"kind": "light_infantry"}, shot=throw(1)), MADE_UP, ["1", "Light infantry"]),
        (action("pistol", {"kind": "cavalry"}, throw(8)), MADE_UP, ["no row for 8"]),
        (action(shot={"throw": {"roll": 1}}), MADE_UP, ["column"]),
    ],
)
def test_no_result_is_invented(shot, chart, words):
    firing = resolve(shot, chart).firings[0]
    assert firing.result is None
    assert all(word in say(wanted(firing, chart), "en") for word in words)


def test_a_settled_exchange_reads_the_same_without_the_chart():
    played = resolve(action(shot=throw(9), target={"reply_throws": [throw(4)["throw"]]}), MADE_UP)
    assert resolve(editing.settled(played)).effects == {"X": (33, 2, 1, 0), "firer": (11, 0, 0, 0)}


def test_odds_at_minus_3():
    """Faces 0-3 give 0 or less, 4-6 give 1-3, and 7-9 give 4-6."""
    odds = dict(MADE_UP.tables[Table.HEAVY_INFANTRY].odds(0, -3))
    tenths = {Result(): 4, Result(morale_check=True): 3, Result(11): 3}
    assert odds == {result: Fraction(count, 10) for result, count in tenths.items()}


def test_rolls_with_no_row_keep_their_share():
    assert dict(MADE_UP.tables[Table.CAVALRY].odds(0, 0))[None] == Fraction(2, 10)


@given(fire_tables(), st.integers(-12, 12))
def test_odds_against_icepool(table, drm):
    roll, expected = icepool.d10 - 1 + drm, Counter()
    for row in table.rows:
        low, high = -99 if row.low is None else row.low, 99 if row.high is None else row.high
        expected[row.cells[0]] += roll.probability("<=", high) - roll.probability("<", low)
    assert dict(table.odds(0, drm)) == +expected
