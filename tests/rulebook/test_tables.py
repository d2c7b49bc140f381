"""The reference's tables and its "Try it" shots."""

from dataclasses import replace

import pytest
from assistant.rulebook.trials import SWITCH_TRIALS, TRIALS

from assistant.games.rpf.examples import EXAMPLE_1
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.tables import House
from assistant.games.rpf.terms import Band, Quality
from assistant.games.rpf.volley import resolve
from assistant.i18n import say
from assistant.rulebook import tables
from assistant.rulebook.articles import article
from tests.games.shots import answer


def rows(grid, language="en"):
    return [" ".join(say(cell.text, language) for cell in row[1:]) for row in grid.rows[1:]]


def cells(grid, test):
    return [say(cell.text, "en") for row in grid.rows for cell in row if test(cell)]


def test_tables_read_as_printed():
    assert rows(tables.ranges(House()), "ru") == ["1,5 5 10 15 20", "1 3 5 10 —", "3 7 13 18 25"]
    assert rows(tables.base(House())) == ["19 15 11 5 1", "18 15 10 4 1", "18 14 10 2 1", "16 12 8 2 —"]
    assert rows(tables.reaction(House())) == [
        "1–7 8–12 13–18 19–20",
        "1–5 6–10 11–17 18–20",
        "1–3 4–8 9–16 17–20",
        "1 2–5 6–14 15–20",
    ]
    assert [" ".join(rows(grid)) for grid in tables.bonuses_and_penalties(House())] == [
        "+¼ +1 +2 +1 +½ +¼ +¼ +2",
        "−½ −¼ −¾ −½ −½ −½ −¼ −¼ −½ −¼ −1",
    ]


def test_the_current_shot_is_lit():
    shot = resolve(EXAMPLE_1)
    grids = [
        tables.ranges(House(), shot),
        tables.base(House(), shot),
        *tables.bonuses_and_penalties(House(), shot),
    ]
    assert [cells(grid, lambda cell: cell.light == 2) for grid in grids] == [["5"], ["14"], [], ["−¼", "−¼"]]


def test_only_a_changed_cell_is_marked():
    house = House().with_cell("base", Quality.ELITE, Band.LONG, 6)
    assert cells(tables.base(house), lambda cell: cell.house) == ["6"]
    house = House().with_cell("reaction", Quality.ELITE, Band.MEDIUM, 19)
    assert cells(tables.reaction(house), lambda cell: cell.house) == ["13–19", "20"]


def test_try_it_opens_a_shot_of_the_articles_own_game():
    for rule, shot in TRIALS.items():
        assert ("groups" in answer(shot)) == (article(rule, "en").game == "rpf"), rule


@pytest.mark.parametrize("key", SWITCH_TRIALS)
def test_a_switch_matters_on_its_own_shot(key):
    shot = SWITCH_TRIALS[key]
    assert resolve(shot).mean != resolve(replace(shot, rulings=SWITCHES[key].flipped(shot.rulings))).mean
