import json

import pytest
import tomli_w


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
