"""A club's tests: their odds against icepool, their faults, their form and their ties to units."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest
from icepool import Die

from assistant.core.answer import State
from assistant.core.errors import InputError
from assistant.games import Game
from assistant.games.club_tests import form, ties
from assistant.games.club_tests.definition import ClubTest, Kind, Tie
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.club_tests.use import Use
from assistant.games.club_tests.working import answer
from assistant.games.parts import unit_facts
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.storage import profiles
from assistant.storage.schema import structure, unstructure
from assistant.storage.three_way_merge import merge
from tests.games.shots import DATA

MORALE, MELEE, STRAGGLERS = EXAMPLES.values()
RPF, PIKE = (unit_facts(game, Profile()) for game in Game)
PLAIN = {
    "label": "Made up",
    "dice": "d6",
    "rows": [{"high": 3, "cells": ["Tea"]}, {"low": 4, "cells": ["Jam"]}],
}


def made_up(random, kind):
    """A test's keys, a use's keys, and the odds that icepool finds from those keys alone."""
    number = 1 if kind == "pool" else random.randint(1, 4)
    sides, lowest, count = random.choice([2, 4, 6, 10, 20]), random.randint(0, 1), random.randint(1, 25)
    values = {"tick": random.randint(-4, 4), "each": random.randint(-2, 2)}
    first, other = ({"tick": random.randint(0, 1), "each": random.randint(0, 5)} for _side in range(2))
    plus, minus = (values["tick"] * s["tick"] + values["each"] * min(s["each"], 3) for s in (first, other))
    die, keys, use = Die(range(lowest, lowest + sides)), {}, {"first": first, "column": random.randint(0, 1)}
    if kind == "pool":
        need, use["count"] = random.randint(0, sides + 1), count
        keys[key := random.choice(["at_least", "at_most"])] = need
        scores = count @ die.map(
            lambda face: int(face + plus >= need if key == "at_least" else face + plus <= need)
        )
    elif kind == "opposed":
        scores, use["other"] = (number @ die + plus) - (number @ die + minus), other
    else:
        scores = number @ die + plus
        keys["natural"] = {str(random.choice((number @ die).outcomes())): random.choice(["Tea", "Spilt"])}
    ends = sorted(random.sample(range(scores.min_outcome() - 3, scores.max_outcome() + 4), 5))
    rows = [
        {"low": low + 1, "high": high, "cells": random.choices(["Tea", "Jam", "Bun"], k=2)}
        for low, high in pairwise(ends)
    ]
    for row, end in ((rows[0], "low"), (rows[-1], "high")):
        if random.random() < 0.5:
            del row[end]
    random.shuffle(rows)

    def result(score):
        cells = (row["cells"] for row in rows if row.get("low", score) <= score <= row.get("high", score))
        return keys.get("natural", {}).get(str(score - plus)) or next(cells, ["", ""])[use["column"]]

    keys |= {
        "label": "Made up",
        "kind": kind,
        "dice": f"{number}d{sides}",
        "lowest": lowest,
        "columns": ["North", "South"],
        "rows": rows,
        "modifiers": {
            "tick": {"label": "Tick", "value": values["tick"]},
            "each": {"label": "Each", "value": values["each"], "up_to": 3},
        },
    }
    results = scores.map(result)
    return {"test": keys, **use}, {each: results.probability(each) for each in results.outcomes()}


@pytest.mark.parametrize("kind", Kind)
def test_odds_equal_icepools_and_the_answer_agrees_with_them(kind):
    random = Random(kind.value)
    for _round in range(120):
        data, expected = made_up(random, kind.value)
        use = structure(data, Use)
        assert structure(unstructure(use), Use) == use
        shown = answer(use, [random.randint(*use.test.die) for _die in range(use.dice)])
        names = [say(name, "en").replace("No row", "") for name in shown.outcomes.names]
        assert dict(zip(names, shown.outcomes.odds.fractions(), strict=True)) == expected
        assert shown.result == (shown.outcomes.names[shown.outcomes.came_up],)
        steps = [step for section in shown.sections for step in section.steps]
        assert ("no_row" in [step.id for step in steps]) == ("" in expected)
        changes = [
            abs(int(step.change.replace("−", "-"))) * (step.helps or -1) for step in steps if step.change
        ]
        assert sum(changes) == use.modifier * (1 if use.test.at_most is None else -1)


def test_the_largest_dice_are_exact():
    rows = [
        {"high": -1, "cells": ["Less"]},
        {"low": 0, "high": 989, "cells": ["More"]},
        {"low": 990, "cells": ["Most"]},
    ]
    odds = Use(structure(PLAIN | {"kind": "opposed", "dice": "10d100", "rows": rows}, ClubTest)).odds()
    assert (sum(odds.values()), [*odds.values()][-1]) == (100**20, 1)


def test_the_answer_asks_then_waits_then_settles():
    assert (answer(Use(MORALE)).state, answer(Use(MORALE)).dice) == (State.OPEN, ())
    use = Use(MORALE, {"flank": 1, "lost": 5}, column=1)
    waiting = answer(use, [6])
    assert (waiting.state, waiting.missing, waiting.result) == (State.WAITING, 1, ())
    assert say(waiting.title, "en") == "Morale check (made up): 2d6 − 5"
    # Rout on 9 or less before the −5, Retreat on 10 and 11, Stand on 12.
    assert waiting.outcomes.odds.fractions() == [Fraction(30, 36), Fraction(5, 36), Fraction(1, 36)]
    assert "5, taken as 3" in say(waiting.sections[0].steps[-1].text, "en")
    assert [say(each, "ru") for each in answer(use, [6, 5]).result] == ["Отход"]


def test_all_faults_are_told_at_once():
    spans = [(1, 2), (4, 6), (6, 7), (10, 8)]
    rows = [{"low": low, "high": high, "cells": ["Tea"]} for low, high in spans]
    with pytest.raises(InputError) as caught:
        structure(PLAIN | {"rows": rows, "natural": {"7": "Spilt"}}, ClubTest)
    said = say(caught.value.message, "en")
    assert all(words in said for words in ("gap", "overlaps", "lower roll first", "cannot show 7"))


def test_the_form_shows_and_changes_a_use():
    use = form.started(MORALE)
    paths = [fact.path for fact in form.facts(use)]
    cover = paths[-1]
    assert len(paths) == 6
    for path, value in [
        (form.COLUMN, 1),
        ("first.flank", True),
        ("first.lost", 2),
        (cover, "hedge"),
        (cover, "wall"),
    ]:
        use = form.changed(use, path, value)
        assert form.value(use, path) == value
    assert use == Use(MORALE, {"flank": 1, "lost": 2, "wall": 1}, column=1)
    assert form.changed(use, cover, None).modifier == -4
    worth = [
        form.what_if(use, *each) for each in [("first.flank", True), (cover, "hedge"), ("first.lost", 3)]
    ]
    assert [(step.change, step.helps) for step in worth] == [("−2", False), ("+1", True), ("−3", False)]


def test_a_battle_fills_what_is_tied_and_leaves_the_rest():
    unit = {"quality": "veteran", "cover": "hard", "disordered": True, "lost": 9, "kind": "infantry"}
    use, paths = ties.filled(MORALE, RPF, unit.__getitem__)
    assert use == Use(MORALE, {"disordered": 1, "lost": 2, "wall": 1}, column=0)
    assert paths == {fact.path for fact in form.facts(use)} - {"first.flank", "first.general"}
    assert ties.filled(MORALE, PIKE, {}.__getitem__) == (Use(MORALE), set())
    horse = unit | {"kind": "cavalry", "disordered": False}
    assert ties.filled(MELEE, RPF, unit.get, horse.get)[0] == Use(MELEE, {"disordered": 1}, {"cavalry": 1})
    assert ties.filled(STRAGGLERS, RPF, unit.get)[0].count == 9


def test_a_result_sets_facts_and_takes_losses():
    def changes(use, score, known):
        return [
            (each.enemy, each.fact.key, each.value, each.lose) for each in ties.changes(use, score, known)
        ]

    routed = Use(MORALE, column=1)
    assert changes(routed, 3, RPF) == [(False, "retreating", True, 0), (False, "disordered", True, 0)]
    assert changes(routed, 3, PIKE) == [(False, "broken", True, 0)]
    assert changes(routed, 9, RPF) == []
    assert changes(Use(MELEE), 2, RPF) == [(True, "figures", None, 4)]
    assert [changes(Use(STRAGGLERS, count=5), score, RPF) for score in (0, 3)] == [
        [],
        [(False, "figures", None, -3)],
    ]


def test_tests_are_stored_exported_and_merged(tmp_path):
    club = profiles.load(DATA / "profile-3.toml")
    assert say(club.tests["morale"].title, "ru") == "Проверка морали · 15.2"
    profiles.save(tmp_path / "club.toml", club)
    profiles.save_tests(tmp_path / "set.toml", EXAMPLES)
    assert profiles.load(tmp_path / "club.toml") == club
    assert profiles.load(tmp_path / "set.toml") == Profile(tests=EXAMPLES)
    base, renamed = Profile(tests={"morale": MORALE}), replace(MORALE, rule="7")
    mine = Profile(tests={"morale": renamed, "melee": MELEE})
    theirs = Profile(tests={"morale": replace(MORALE, modifiers={}), "rally": STRAGGLERS})
    merged = {"morale": replace(renamed, modifiers={}), "melee": MELEE, "rally": STRAGGLERS}
    assert merge(base, mine, theirs).tests == merged


@pytest.mark.parametrize("game", Game)
def test_every_fact_that_can_be_tied_has_words_for_each_of_its_values(game):
    known = unit_facts(game, Profile())
    for name, fact in known.facts.items():
        for value, text in ties.choices(fact).items():
            tie = Tie(name, (ties.word(value),))
            assert ties.fault(tie, [known]) is None
            assert say(fact.label if value is True else text, "ru") in say(ties.said(tie, [known]), "ru")
