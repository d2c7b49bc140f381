"""volley-cli report, on the example firefight."""

import json
import re
from pathlib import Path

from assistant.reports.battle_report import strength_by_turn
from assistant.storage import battles, situations
from tests.battle.play import firefight
from tests.games.shots import answer

FIREFIGHT = Path(__file__).parents[2] / "docs" / "examples" / "firefight.json"
# Turn, shooter, each group's figures and chance, faces, hits.
LOG = [
    (1, "A", [(32, 7)], [18, 12, 13, 11, 16, 9, 17, 5], 1),
    (1, "B", [(28, 11)], [11, 12, 18, 6, 5, 5, 20], 4),
    (2, "A", [(16, 8), (12, 6)], [17, 11, 20, 14, 19, 3, 2], 2),
    (2, "B", [(16, 11), (11, 7)], [6, 12, 6, 12, 11, 17, 10], 2),
    (3, "A", [(26, 5)], [15, 2, 16, 13, 8, 7, 19], 1),
    (3, "B", [(25, 12)], [20, 17, 5, 20, 2, 13, 3], 3),
]


def test_the_example_is_what_playing_it_gives():
    assert battles.load(FIREFIGHT) == firefight()


def test_json(cli):
    status, output, _errors = cli("report", FIREFIGHT, "--json")
    report = json.loads(output)
    none = {"artillery": 0, "melee": 0, "other": 0}
    assert (status, report["turn"]) == (0, 3)
    assert report["units"] == [
        {"name": "A", "brigade": None, "figures": 23, "start": 32, "losses": {"fire": 9, **none}},
        {"name": "B", "brigade": None, "figures": 24, "start": 28, "losses": {"fire": 4, **none}},
    ]
    assert [entry["targets"] for entry in report["log"]] == [["B"], ["A"]] * 3
    for entry, expected in zip(report["log"], LOG, strict=True):
        shot = situations.from_data(entry["situation"])
        groups = zip(shot.groups, answer(shot)["groups"], strict=True)
        chances = [(group.figures, found["chance"]) for group, found in groups]
        assert (entry["turn"], entry["shooter"], chances, entry["faces"], entry["hits"]) == expected
    assert cli("report", FIREFIGHT, "--json", "--lang", "ru")[1] == output


def test_a_situation_leaves_out_what_it_does_not_set(cli):
    assert json.loads(cli("report", FIREFIGHT, "--json")[1])["log"][0]["situation"] == {
        "game": "rpf",
        "shooter": {"name": "A", "quality": "regular", "moved": "over_half", "first_volley": True},
        "target": {"name": "B", "stationary": True},
        "groups": [{"figures": 32, "band": "medium"}],
    }


def test_text_in_both_languages(cli):
    english, russian = (cli("report", FIREFIGHT, "--lang", language)[1] for language in ("en", "ru"))
    assert "8 dice at 7 or less. Dice typed: 18 12 13 11 16 9 17 5 | 1 hit" in english
    assert "4 попадания" in russian
    assert re.findall(r"\d+", english) == re.findall(r"\d+", russian)


def test_html_is_one_page_with_the_chart_and_the_luck(cli):
    """A expected 8 × 7 + 4 × 8 + 3 × 6 + 6 × 5 + 2 = 138 twentieths."""
    status, page, _errors = cli("report", FIREFIGHT, "--html", "--lang", "en")
    assert (status, page[:15], page.count("<polyline")) == (0, "<!DOCTYPE html>", 2)
    assert "Side 1: hits scored 4, expected 6.9 (−2.9)" in page
    assert cli("report", FIREFIGHT, "--html", "--json")[0] == 2


def test_strength_by_turn():
    assert list(strength_by_turn(battles.load_history(FIREFIGHT).folded).values()) == [
        [32, 28, 26, 23],
        [28, 27, 25, 24],
    ]


def test_a_file_that_is_no_battle(cli, tmp_path):
    (tmp_path / "other.json").write_text("{}")
    for name in ("other.json", "missing.json"):
        status, output, errors = cli("report", tmp_path / name)
        assert (status, output, name in errors) == (2, "", True)
