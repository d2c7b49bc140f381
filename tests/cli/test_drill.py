import json
from pathlib import Path

import pytest
import tomli_w

CLUB = Path(__file__).parent.parent / "data" / "profile-3.toml"


@pytest.mark.parametrize("game", ["rpf", "musket_pike"])
def test_each_drills_answer_is_what_explain_gives_for_its_situation(cli, tmp_path, game):
    status, output, _errors = cli("drill", "--game", game, "--count", 25, "--seed", 4, "--json")
    drills = json.loads(output)
    assert (status, len(drills)) == (0, 25)
    for drill in drills:
        (tmp_path / "shot.toml").write_text(tomli_w.dumps(drill["situation"]), "utf-8")
        assert json.loads(cli("explain", tmp_path / "shot.toml", "--json")[1]) == drill["answer"]


def test_the_same_seed_gives_the_same_drills_in_both_languages(cli):
    def situations(*more):
        return [drill["situation"] for drill in json.loads(cli("drill", "--json", *more)[1])]

    assert situations("--seed", 1) == situations("--seed", 1, "--lang", "ru") != situations("--seed", 2)


def test_the_text_has_the_questions_and_then_the_key(cli):
    questions, key = cli("drill", "--game", "RPF", "--count", 3, "--seed", 1, "--lang", "ru")[1].split(
        "Ответы"
    )
    assert questions.count("?") == 3
    assert len(key.strip().splitlines()) == 3


@pytest.mark.parametrize(
    ("flag", "value"), [("--game", "chess"), ("--count", "0"), ("--count", "1e9"), ("--seed", "x")]
)
def test_a_bad_flag_is_named(cli, flag, value):
    status, output, errors = cli("drill", flag, value)
    assert (status, output) == (2, "")
    assert errors.startswith(f"{flag}: “{value}”")


@pytest.mark.parametrize("typed", [["14.3/cover"], [" 14.3/COVER "], ["cover"]])
def test_a_topics_drills_all_cite_it(cli, typed):
    output = cli("drill", "--json", "--count", 30, "--seed", 2, "--topic", *typed)[1]
    assert all("14.3/cover" in json.dumps(drill["answer"]) for drill in json.loads(output))


def test_a_topic_names_its_game_and_a_paragraph_stands_for_its_rules(cli):
    assert json.loads(cli("drill", "--json", "--topic", "10.3.2")[1])[0]["situation"]["game"] == "musket_pike"
    drills = json.loads(cli("drill", "--json", "--count", 30, "--seed", 1, "--topic", "14.2")[1])
    assert {drill["topics"][0][:4] for drill in drills} == {"14.2"}


def test_a_sheet_prints_the_command_that_gives_it_again(cli):
    sheet = cli("drill", "--count", 6, "--topic", "reaction", "--topic", "14.3/cover; 14.3/depth")[1]
    assert cli(*sheet.split("volley-cli ")[1].split("\n")[0].split())[1] == sheet


@pytest.mark.parametrize("more", [["--topic", "morale"], ["--game", "rpf", "--topic", "10.3.2"]])
def test_an_unknown_topic_is_refused_with_the_known_ones(cli, more):
    status, output, errors = cli("drill", *more)
    assert (status, output) == (2, "")
    assert errors.startswith("--topic: ")
    assert "14.3/cover" in errors


def test_the_answer_on_a_clubs_test_is_what_the_test_command_gives(cli):
    for drill in json.loads(cli("drill", "--profile", CLUB, "--topic", "test", "--seed", 2, "--json")[1]):
        given = drill["test"]
        flags = [f"--{flag}={key}={n}" for flag in ("set", "other") for key, n in given[flag].items()]
        flags += [f"--{flag}={given[flag]}" for flag in ("column", "count") if given[flag]]
        dice = ",".join(map(str, given["dice"]))
        answer = cli("test", given["key"], "--profile", CLUB, *flags, "--dice", dice, "--json")[1]
        assert json.loads(answer) == drill["answer"]
