import doctest
import json
import re
from pathlib import Path

import pytest

from assistant import api

ROOT = Path(__file__).parent.parent
PAGE, DATA = ROOT / "docs" / "api.md", ROOT / "tests" / "data"


def test_the_manuals_example_runs():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 9)


def test_the_manual_names_all_that_is_offered():
    assert set(api.__all__) <= set(re.findall(r"`(\w+)", PAGE.read_text("utf-8")))


def test_an_army_and_a_list(tmp_path):
    (path := tmp_path / "list.txt").write_text("Line, veterans, 24\nGuard, 16\n", "utf-8")
    assert [(unit["name"], unit["figures"]) for unit in api.read_army(str(path)).data] == [
        ("Line", 24),
        ("Guard", 16),
    ]
    stored = json.loads((DATA / "army-1.json").read_bytes())["units"]
    assert [unit["name"] for unit in api.read_army(DATA / "army-1.json").data] == [u["name"] for u in stored]


def test_a_forecast(tmp_path):
    (path := tmp_path / "fight.toml").write_text(
        """game = "rpf"
        first = { quality = "regular", figures = 4, first_volley = false }
        second = { quality = "regular", figures = 4 }
        turns = [{ band = "long", second = { holds = true } }]""",
        "utf-8",
    )
    # One platoon of regulars at long range needs 2 on a d20.
    assert api.forecast(path).data["second"]["mean_losses"] == pytest.approx(2 / 20)


def test_a_shot_keeps_the_profile_that_it_was_read_under(tmp_path):
    (path := tmp_path / "club.toml").write_text("[rulings]\nextreme_bonuses = true\n", "utf-8")
    keys = {
        "game": "rpf",
        "shooter": {"quality": "veteran"},
        "target": {"kind": "cavalry"},
        "groups": [{"figures": 4, "band": "extreme"}],
    }
    shots = [api.read_situation(keys, profile) for profile in (api.STANDARD, api.read_profile(path))]
    assert [api.explain(shot).data["groups"][0]["dice"] for shot in shots] == [[1], [2]]


def test_an_unknown_language_is_bad_input():
    with pytest.raises(api.InputError) as refusal:
        api.look_up("flank", "fr")
    assert "fr" in api.describe(refusal.value)


def test_an_unknown_game_is_bad_input():
    for call, given in ((api.ask, "cover"), (api.look_up, "cover"), (api.read_army, DATA / "army-1.json")):
        with pytest.raises(api.InputError) as refusal:
            call(given, game="chess")
        assert api.describe(refusal.value).startswith("game: ")
