"""docs/formats.md: its examples run, and it names every key and choice that files may hold."""

import re
import tomllib
from dataclasses import fields, is_dataclass
from enum import StrEnum
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from assistant.battle import musket_pike, rpf
from assistant.battle.record import Battle, Side
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.storage import chart_csv, profiles, rosters, settings, situations
from assistant.storage.rpf import forecasts
from tests.games.shots import answer

MANUAL = (Path(__file__).parents[2] / "docs" / "formats.md").read_text("utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)


def words_of(kind):
    if is_dataclass(kind):
        kinds = get_type_hints(kind)
        return {word for field in fields(kind) for word in (field.name, *words_of(kinds[field.name]))}
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return set(kind)
    return {word for part in get_args(kind) for word in words_of(part)}


@pytest.mark.parametrize("text", examples("toml"), ids=lambda text: text.splitlines()[0])
def test_toml_example(tmp_path, text):
    path = tmp_path / "example.toml"
    path.write_text(text, "utf-8")
    if "turns" in (data := tomllib.loads(text)):
        assert len(forecasts.from_data(data, Profile()).turns) == 2
    elif "game" in data:
        assert answer(situations.load(path))["allowed"]
    elif "tests" in data:
        assert len(profiles.load(path).tests["morale"].modifiers) == 4
    else:
        assert not profiles.load(path).standard


def test_the_first_example_comes_to_what_the_manual_says():
    shot = situations.from_data(tomllib.loads(examples("toml")[0]))
    assert answer(shot)["groups"][0]["dice"] == [8] * 7 + [6]


def test_chart_example():
    [text] = examples("csv")
    assert chart_csv.from_text(text).look_up("heavy_infantry", "Spoons", 9).casualties == 22


def test_unit_list_examples():
    lists = [rosters.read_units(text, Game.RPF, Side.FIRST)[0] for text in examples("text")]
    assert [[unit.figures for unit in units] for units in lists] == [[24, 12], [24, 32]]


def test_every_key_and_choice_is_named():
    kinds = (Profile, Battle, rpf.Unit, rpf.Entry, musket_pike.Unit, musket_pike.Entry)
    words = {word for kind in kinds for word in words_of(kind)} | {*MODIFIERS, *settings.CHOICES}
    assert {"sight_partial", "reply_throws", "rear_centre"} <= words
    assert {word for word in words if f"`{word}`" not in MANUAL} == set()
