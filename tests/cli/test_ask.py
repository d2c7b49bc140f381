"""volley-cli ask"""

import json
import tomllib
from pathlib import Path

import pytest
import tomli_w

from tests.words.club import DATA

TESTS = Path(__file__).parents[1]
CASES = [
    case
    for name in ("sentences", "fresh-sentences")
    for case in tomllib.loads((TESTS / "cases" / f"{name}.toml").read_text("utf-8"))["sentences"]
]


@pytest.fixture
def ask(cli):
    def run(*words):
        status, output, errors = cli("ask", *words, "--json", "--lang", "en")
        assert (status, errors) == (0, "")
        return json.loads(output)

    return run


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_case(ask, cli, case):
    read = ask(case["text"])
    assert (read["kind"], read["open"]) == (case.get("kind", "shot"), case.get("open", []))
    assert sorted(read["unread"]) == sorted(case.get("unread", []))
    assert (read["answer"] is None) == bool("open" in case or "kind" in case)
    if "kind" in case:
        assert read["rules"] == json.loads(cli("rule", case["text"], "--json", "--lang", "en")[1]) != []
    elif "game" in case:
        situation = read["situation"]
        assert [situation[key] for key in ("game", "action", "firer")] == [
            case[key] for key in ("game", "action", "firer")
        ]
        assert list(situation["targets"].values()) == [{"kind": case["target_kind"]}]
    else:
        assert read["situation"] == {"game": "rpf"} | {
            key: case[key] for key in ("shooter", "target", "groups") if key in case
        }


def test_the_rules_first_example(ask):
    read = ask(
        "31", "regulars moved half, close range, at infantry in a rye field", "--dice", "8,9,1,20,20,20,20,7"
    )
    assert (read["answer"]["groups"][0]["dice"], read["answer"]["hits"]) == ([8] * 7 + [6], 2)
    assert {"text": "rye field", "key": "target.cover"} in read["read"]


def test_the_answer_is_that_of_explain_under_the_same_profile(ask, cli, tmp_path):
    (profile := tmp_path / "club.toml").write_text(tomli_w.dumps(DATA), "utf-8")
    options = ("--profile", profile, "--roll", "--seed", "3")
    read = ask("12 регулярных с мушкетонами, 3 см, сильный дождь", *options)
    assert read["situation"] == {
        "game": "rpf",
        "shooter": {"quality": "regular", "weapon": "blunderbuss"},
        "groups": [{"figures": 12, "distance_cm": 3}],
        "conditions": ["rain"],
    }
    assert read["read"][-1] == {"text": "сильный дождь", "key": "conditions"}
    (shot := tmp_path / "shot.toml").write_text(tomli_w.dumps(read["situation"]), "utf-8")
    assert read["answer"] == json.loads(cli("explain", shot, *options, "--json", "--lang", "en")[1])


def test_a_clubs_test_is_answered_as_by_its_own_command(ask, cli, tmp_path):
    (profile := tmp_path / "club.toml").write_text(tomli_w.dumps(DATA), "utf-8")
    options = ("--profile", profile, "--dice", "3,4")
    read = ask("morale check, recruits, attacked in the flank, 2 bases lost", *options)
    settings = ("--set", "flank", "--set", "lost=2", "--column", "Recruit", "--json", "--lang", "en")
    assert (read["kind"], read["answer"]["score"], read["answer"]["result"]) == ("test", 3, "Rout")
    assert read["answer"] == json.loads(cli("test", "morale", *options, *settings)[1])
    told = cli("ask", "morale check, recruits, 2 bases lost", *options, "--lang", "en")[1]
    assert told.splitlines()[0].count("Each base lost: 2") == 1


def test_the_game_may_be_named(ask):
    read = ask("cavalry at artillery", "--game", "musket_pike")
    assert (read["situation"]["action"], read["open"]) == ("pistol", [])


def test_people_are_told_what_was_read_and_what_to_settle(cli):
    status, output, _errors = cli("ask", "24 veterans moved, at a square, close, uphill", "--lang", "en")
    assert (status, output.splitlines()) == (
        0,
        [
            "RPF!: Figures: 24 · Veterans · Range: Close → Square",
            "Not read: uphill",
            "Movement? Up to half / Over half",
        ],
    )


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["x" * 501], "500"),
        ([" "], "WORDS"),
        (["24 vets close", "--game", "chess"], "--game"),
        (["24 vets close", "--dice", "1"], "6"),
        (["24 vets", "--dice", "many"], "many"),
    ],
)
def test_bad_input_is_named(cli, words, named):
    status, output, errors = cli("ask", *words, "--lang", "en")
    assert (status, output, named in errors) == (2, "", True)
