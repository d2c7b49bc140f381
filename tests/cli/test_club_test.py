"""volley-cli test"""

import json

import pytest
import tomli_w

from tests.cli.test_cases import cases
from tests.games.shots import DATA
from tests.games.test_club_tests import PLAIN

CLUB = DATA / "profile-3.toml"


@pytest.fixture
def written(tmp_path):
    def write(tests):
        (tmp_path / "club.toml").write_text(tomli_w.dumps({"version": 3, "tests": tests}), "utf-8")
        return tmp_path / "club.toml"

    return write


@pytest.mark.parametrize("case", cases("tests", "cases"))
def test_case(cli, written, case):
    use = dict(case["use"])
    words = ["--dice", ",".join(map(str, use.pop("faces")))]
    for option, values in use.items():
        words += [f"--{option}={value}" for value in (values if isinstance(values, list) else [values])]
    status, output, errors = cli("test", "one", "--profile", written({"one": case["test"]}), "--json", *words)
    assert (status, errors) == (0, "")
    assert {key: json.loads(output)[key] for key in case["answer"]} == case["answer"]


def test_steps_cite_the_clubs_paragraphs(cli):
    words = ["test", "Morale", "--profile", CLUB, "--column", "RECRUIT", "--set", "flank", "--set", "lost=7"]
    data = json.loads(cli(*words, "--json")[1])
    changes = [(step["rule"], step["change"]) for step in data["steps"] if "change" in step]
    assert (changes, data["modifier"], "faces" in data) == ([("15.3", "−2"), ("15.2", "−3")], -5, False)
    assert cli(*words, "--roll", "--seed", 4, "--json") == cli(*words, "--roll", "--seed", 4, "--json")
    text = cli(*words, "--dice", "6 6", "--lang", "ru")[1]
    assert all(part in text for part in ("Проверка морали: 2d6 − 5", "15.3", "83%  Rout", "Retreat"))


def test_a_score_with_no_row_is_an_empty_result(cli, written):
    path = written({"one": PLAIN | {"rows": [{"low": 2, "high": 5, "cells": ["Tea"]}]}})
    data = json.loads(cli("test", "one", "--profile", path, "--dice", 6, "--json")[1])
    assert (data["odds"], data["result"]) == ({"": "1/3", "Tea": "2/3"}, "")


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("tea", "tests"),
        ("morale", "--column"),
        ("morale --column Guard", "--column"),
        ("melee --column Veteran", "--column"),
        ("morale --column Veteran --set moon", "--set"),
        ("morale --column Veteran --set flank=2", "--set: flank"),
        ("morale --column Veteran --set lost=-1", "--set: lost"),
        ("morale --column Veteran --set lost=1 --set lost=2", "--set: lost"),
        ("morale --column Veteran --set hedge --set wall", "--set: wall"),
        ("morale --column Veteran --other flank", "--other"),
        ("morale --column Veteran --count 3", "--count"),
        ("morale --column Veteran --dice 3", "--dice"),
        ("melee --dice 3,10", "--dice"),
        ("melee --dice 3,1 --roll", "--roll"),
        ("rally", "--count"),
        ("rally --count 201", "--count"),
    ],
)
def test_a_bad_option_is_named(cli, words, place):
    status, output, errors = cli("test", *words.split(), "--profile", CLUB)
    assert (status, output, place in errors) == (2, "", True)


@pytest.mark.parametrize(
    ("keys", "place"),
    [
        ({"dice": "11d6"}, ".dice"),
        ({"dice": "d101"}, ".dice"),
        ({"lowest": 2}, ".lowest"),
        ({"rows": []}, ".rows"),
        ({"rows": [{"low": n, "high": n, "cells": ["Tea"]} for n in range(61)]}, ".rows"),
        ({"columns": ["A", "B"]}, ": row"),
        ({"kind": "pool"}, ".at_least"),
        ({"kind": "pool", "at_least": 4, "dice": "2d6"}, ".dice"),
        ({"at_most": 4}, ".at_most"),
        ({"kind": "opposed", "natural": {"1": "Tea"}}, ".natural"),
        ({"modifiers": {"a": {"label": "A", "value": 101}}}, ".modifiers.a.value"),
        ({"modifiers": {"a": {"label": "A", "value": 1, "tie": {"fact": "moon"}}}}, ".modifiers.a.tie"),
        ({"modifiers": {"a": {"label": "A", "value": 1, "tie": {"fact": "cover"}}}}, ".modifiers.a.tie"),
        ({"column_ties": {"A": {"fact": "broken"}}}, ".column_ties"),
        ({"effects": [{"fact": "broken", "result": "Bun"}]}, ".effects"),
        ({"effects": [{"fact": "broken"}], "game": "rpf"}, ".effects[1]"),
        ({"effects": [{"fact": "depth", "lose": 1}]}, ".effects[1]"),
    ],
)
def test_a_bad_key_is_named(cli, written, keys, place):
    status, output, errors = cli("test", "one", "--profile", written({"one": PLAIN | keys}))
    assert (status, output, f"tests.one{place}" in errors) == (2, "", True), errors


def test_fifty_tests_is_the_limit(cli, written):
    statuses = [
        cli("test", 0, "--profile", written(dict.fromkeys(map(str, range(n)), PLAIN)))[0] for n in (50, 51)
    ]
    assert statuses == [0, 2]
