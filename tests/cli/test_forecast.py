import json
import tomllib
from pathlib import Path
from random import Random

import pytest
import tomli_w

from tests.battle import firefights

CASES = tomllib.loads((Path(__file__).parent.parent / "cases" / "forecasts.toml").read_text("utf-8"))["cases"]
SIDES = ("first", "second")
PLAN = {
    "game": "rpf",
    "first": {"quality": "regular", "figures": 32},
    "second": {"quality": "regular", "figures": 32},
    "turns": [{"band": "close"}, {"band": "close"}],
}


@pytest.fixture
def run(cli, tmp_path):
    def forecast(plan, *options):
        (tmp_path / "plan.toml").write_text(tomli_w.dumps(plan), "utf-8")
        return cli("forecast", tmp_path / "plan.toml", *options)

    return forecast


@pytest.fixture
def answer(run):
    def as_json(plan, *options):
        status, output, errors = run(plan, "--json", *options)
        assert (status, errors) == (0, "")
        return json.loads(output)

    return as_json


def chances(found, side="first"):
    return [turn[side]["chance"] for turn in found["turns"]]


@pytest.mark.parametrize("case", CASES)
def test_case(answer, case):
    found = answer(case["plan"])
    assert [found[side]["mean_losses"] for side in SIDES] == pytest.approx(case["mean_losses"], abs=1e-9)


def random_plan(random):
    def unit():
        return {
            "quality": random.choice(list(firefights.BASE)),
            "weapon": random.choice(list(firefights.REACH)),
            "figures": random.randint(1, 22),
            "cover": random.choice(["none", "none", "light", "hard"]),
            "depth": random.choice([1, 1, 2, 5, 30]),
            "built_up": random.random() < 0.2,
        }

    def turn():
        orders = {
            s: {"moved": random.choice(["no", "up_to_half", "over_half"]), "holds": random.random() < 0.2}
            for s in SIDES
        }
        return orders | random.choice(
            [{"band": random.choice(firefights.BANDS)}, {"distance_cm": random.randint(0, 12)}]
        )

    turns, rulings = (
        [turn() for _turn in range(random.randint(1, 5))],
        {"casualties_fire_back": random.random() < 0.5},
    )
    return {"game": "rpf", "first": unit(), "second": unit(), "turns": turns, "rulings": rulings}


def test_every_turns_odds_are_icepools(answer):
    random = Random(14)
    for plan in (random_plan(random) for _plan in range(60)):
        found = answer(plan)
        for turn, state in zip(found["turns"], firefights.play(plan), strict=True):
            for place, side in enumerate(SIDES):
                expected = firefights.loss_odds(state, place, plan[side]["figures"])
                assert turn[side]["losses"] == pytest.approx(expected, abs=1e-11)
        assert all(found[side]["losses"] == found["turns"][-1][side]["losses"] for side in SIDES)
        better = firefights.better_odds(state, [plan[side]["figures"] for side in SIDES])
        assert [found[side]["better"] for side in SIDES] == pytest.approx(better, abs=1e-10)


def test_only_so_many_fire_and_the_verdict_names_the_winner(answer):
    """At 14 + 3½ + 2 every platoon hits once: eight of them against two, whose gaps are filled."""
    found = answer(PLAN | {"second": PLAN["second"] | {"firing": 8}, "turns": [{"band": "close"}]})
    assert [found[side]["mean_losses"] for side in SIDES] == [2, 8]
    assert found["verdict"] == "The phasing side comes off better in 100% of fights, and worse in 0%"


def test_at_the_limits_the_odds_still_add_up(answer):
    big = {"quality": "regular", "figures": 200}
    found = answer(PLAN | {"first": big, "second": big, "turns": [{"band": "medium"}] * 12})
    assert sum(found["first"]["losses"]) == pytest.approx(1, abs=1e-10)
    assert found["first"]["losses"] == pytest.approx(
        found["second"]["losses"], abs=1e-11
    )  # the sides are alike
    assert found["turns"][0]["first"]["mean_losses"] == 50 * 13 / 20


def test_a_unit_that_fired_last_turn_has_no_first_volley(answer):
    found = answer(PLAN | {"first": PLAN["first"] | {"fired_last_turn": True}})
    assert chances(found) == [12, 11]  # (14 + 2) × ¾; then the enemy has fired too
    assert chances(found, "second") == [19, 11]  # 14 + 3½ + 2 − 1


def test_conditions_last_as_long_as_they_would_in_a_battle(answer):
    rows = {
        "rain": {"label": "Rain", "value": -2, "of": "battle"},
        "smoke": {"label": "Smoke", "value": -3, "of": "target", "lasts": "turn"},
        "tired": {"label": "Tired", "value": -1, "of": "shooter", "lasts": "unit"},
    }
    first, second = PLAN["first"] | {"conditions": ["tired"]}, PLAN["second"] | {"conditions": ["smoke"]}
    found = answer(
        PLAN | {"first": first, "second": second, "conditions": ["rain"], "house": {"conditions": rows}}
    )
    assert (chances(found), chances(found, "second")) == ([20 - 6, 11 - 3], [20 - 2, 11 - 2])


def test_a_profile_gives_the_rulings(answer, tmp_path):
    (tmp_path / "club.toml").write_text("[rulings]\ncasualties_fire_back = false\n")
    found = answer(PLAN | {"turns": [{"band": "close"}]}, "--profile", tmp_path / "club.toml")
    assert [found[side]["mean_losses"] for side in SIDES] == [6, 8]  # automatic hits: 8 platoons, then 6


@pytest.mark.parametrize(("language", "words"), [("en", "Morale is not"), ("ru", "Мораль")])
def test_the_text_says_that_morale_is_not_counted(run, language, words):
    status, output, _errors = run(PLAN, "--lang", language)
    assert status == 0
    assert words in output
    assert "14.3" in output


def test_the_working_says_why_buildings_halve_the_dice(run):
    _status, output, _errors = run(PLAN | {"first": {"figures": 32, "built_up": True}}, "--lang", "en")
    assert output.index("32 figures, two count as one") < output.index("With all 32: 4 dice")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"turns": [{"band": "close"}] * 13}, "turns: A forecast has from 1 to 12"),
        ({"turns": []}, "turns: A forecast has from 1 to 12"),
        ({"turns": [{}]}, "turns[1].band"),
        ({"turns": [{"band": "close", "distance_cm": 3}]}, "turns[1].band"),
        ({"turns": [{"band": "close", "first": {"hold": True}}]}, "Did you mean holds"),
        ({"first": {"figures": 201}}, "first.figures: “201” is not a whole number from 1 to 200"),
        ({"second": {"figures": 8, "weapon": "bow"}}, "second.weapon"),
        ({"second": {"figures": 8, "first_volley": True, "fired_last_turn": True}}, "second.first_volley"),
        ({"conditions": ["rain"]}, "conditions: The condition “rain”"),
        ({"game": "musket_pike"}, "game: Only an RPF!"),
        ({"version": 2}, "newer Volley"),
    ],
)
def test_bad_input_names_the_file_and_the_place(run, changes, words):
    status, output, errors = run(PLAN | changes)
    assert (status, output) == (2, "")
    assert "plan.toml" in errors
    assert words in errors
