"""The headline, the working, the log, the printed page and the JSON of a shot tell the same numbers."""

import re
from dataclasses import replace
from fractions import Fraction
from html import unescape
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.battle.musket_pike import unit_memory as pike_memory
from assistant.battle.record import Battle, Side
from assistant.battle.rpf import unit_memory as rpf_memory
from assistant.core.answer import Die, State
from assistant.core.messages import joined
from assistant.core.values import Whole
from assistant.games import Game
from assistant.games.musket_pike import editing, exchange
from assistant.games.musket_pike import working as pike
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.situation import Result
from assistant.games.rpf import score, volley
from assistant.games.rpf import working as rpf
from assistant.i18n import say
from assistant.reports import battles, printed_pages
from assistant.reports.html import Html
from assistant.reports.musket_pike.views import exchange_data
from assistant.reports.rpf.views import volley_data
from assistant.reports.working import Working, as_text
from tests import strategies
from tests.games.musket_pike.test_play import edited
from tests.games.shots import MADE_UP, action, situation

FULL_MOON = {"name": "Full moon", "value": 2}


def said(parts, between=", "):
    return say(joined(parts, between), "en")


def on_paper(game, answer):
    """What stands above the working: in the console, and on the printed page."""
    working = Working.of(game, answer)
    page = printed_pages.shot(working, Html("en"))
    top = page[page.index("<h2") : page.index("<table")]
    return as_text(working, "en").split("\n\n")[0], unescape(re.sub("<[^>]*>", "\n", top))


def steps_of(answer):
    return [step for section in answer.sections for step in section.steps]


def dice_named(text):
    return [
        int(need) for count, need in re.findall(r"(\d+) dic?e at (\d+)", text) for _die in range(int(count))
    ]


def automatic_hits(text):
    return sum(map(int, re.findall(r"(\d+) automatic", text)))


@given(strategies.aimed_volleys, st.randoms(use_true_random=False))
def test_every_view_of_a_volley_gives_the_same_numbers(shot, random):
    fired = volley.resolve(shot)
    if not fired.allowed:
        assert (rpf.answer(fired).state, volley_data(fired, "en")["allowed"]) == (State.REFUSED, False)
        return
    thrown = score.from_faces(fired, [random.randint(1, 20) for _die in fired.dice])
    answer, data = rpf.answer(fired, thrown), volley_data(fired, "en", thrown)
    entry = rpf_memory.entry_of(Battle(Game.RPF), fired, thrown, Side.FIRST)
    needs = [need for group in data["groups"] for need in group["dice"]]
    sure = sum(group["automatic_hits"] for group in data["groups"])
    hits = sure + sum(face <= need for face, need in zip(data["faces"], needs, strict=True))
    logged = said([battles.dice(entry), battles.outcome(entry)])
    for text in (said(answer.headline + answer.result), *on_paper(Game.RPF, answer), logged):
        assert (dice_named(text), automatic_hits(text)) == (needs, sure), text
        assert re.findall(r"(\d+) hits?\b", text)[0] == str(hits), text
    assert [(die.needs.high, die.face) for die in answer.dice] == list(zip(needs, data["faces"], strict=True))
    assert sure + sum(die.succeeds for die in answer.dice) == answer.outcomes.came_up == data["hits"] == hits
    assert answer.outcomes.mean == Fraction(data["mean"]) == sure + Fraction(sum(needs), 20)
    shown = [str(step.value) for step in steps_of(answer) if step.value is not None]
    assert shown == [step["value"] for group in data["groups"] for step in group["steps"] if step["value"]]


def half_played(shot, random):
    """Each shot may have a modifier, and may lack its column, its roll or its result."""
    for firing in exchange.resolve(shot, MADE_UP).firings:
        throw = replace(
            firing.throw,
            roll=random.choice([None, *range(10)]),
            column=random.choice(["", *["Teapots"] * 6]),
            modifiers=tuple(each for each in MADE_UP.modifiers if random.random() < 0.3),
        )
        typed = Result(random.randrange(3), 1, random.random() < 0.5, random.choice(["", "+1"]))
        shot = editing.with_throw(shot, firing.slot, throw, random.choice([None, typed, typed]))
    return shot


def modifiers_named(text, count):
    named = [int(each.replace("−", "-").replace("±", "")) for each in re.findall(r"[−+±]\d+", text)] or [0]
    return named * count if len(named) == 1 else named


def count_of(word, text):
    return sum(map(int, re.findall(rf"(\d+) {word}", text)))


@pytest.mark.parametrize("seed", range(4))
def test_every_view_of_an_exchange_gives_the_same_numbers(seed):
    random, shot, states = Random(seed), BLANK, set()
    for edit in range(120):
        shot = edited(BLANK if edit % 6 == 0 else shot, random)
        played = exchange.resolve(half_played(shot, random), MADE_UP)
        answer, data = pike.answer(played), exchange_data(played, "en")
        states.add(answer.state)
        assert answer.refused != data["allowed"]
        if answer.refused:
            continue
        shots, totals = data["shots"], [each.get("total_drm", each["drm"]) for each in data["shots"]]
        own = sum(each["by"] == "firer" for each in shots)
        first, second = (say(part, "en") for part in answer.headline)
        assert modifiers_named(first, own) + modifiers_named(second, len(shots) - own) == totals
        rows = [step for step in steps_of(answer) if step.id in ("shot", "reply")]
        assert [modifiers_named(step.change, 1)[0] for step in rows] == totals
        assert all(
            each["modified_roll"] - each["roll"] == drm
            for each, drm in zip(shots, totals, strict=True)
            if "roll" in each
        )
        results = said(answer.result, "; ")
        assert all(
            said(answer.headline) in text and results in text for text in on_paper(Game.MUSKET_PIKE, answer)
        )
        if not all("result" in each for each in shots[:own]):
            assert "Firer:" not in results
            assert not any(each.get("result", {}).get("chart") for each in shots[own:])
        if answer.settled:
            entry = pike_memory.entry_of(Battle(Game.MUSKET_PIKE), played, Side.FIRST)
            for text in (results, say(battles.outcome(entry), "en")):
                for word, key in (("casualty", "casualties"), ("formation", "formation")):
                    assert count_of(word, text) == sum(each["result"][key] for each in shots), text
                assert all(each["result"].get("note", "") in text for each in shots), text
    assert states == {State.REFUSED, State.WAITING, State.SETTLED}


def test_the_headline_counts_the_charts_modifiers():
    """Retreating Fire is at −3 (10.3.4), and so is its reply; the firer ticks +2."""
    shot = action("retreating", shot={"throw": {"modifiers": [FULL_MOON]}})
    assert said(pike.answer(exchange.resolve(shot, MADE_UP)).headline) == "1 shot at −1, 1 in reply at −3"


def test_a_reply_is_not_read_while_a_morale_check_is_open():
    shot = action(
        shot={"throw": {"roll": 2, "column": "Teapots"}},
        target={"reply_throws": [{"roll": 5, "column": "Teapots"}]},
    )
    answer = pike.answer(exchange.resolve(shot, MADE_UP), pausing=True)
    assert (said(answer.result), answer.state) == ("X: a morale check", State.WAITING)
    assert "11" not in as_text(Working.of(Game.MUSKET_PIKE, answer), "en")


def test_a_step_helps_when_it_is_good_for_the_shooter():
    """A low reaction roll means a closer range, and a reply at −3 hurts the firer less."""
    test = volley.resolve(situation({"disordered": True}, reaction={"op": 2, "dp": 0, "roll": 5}))
    judged = {step.change: step.helps for step in steps_of(rpf.answer(test)) if step.change}
    assert judged == {"−2": True, "+5": False, "−½": False}
    retreat = pike.answer(exchange.resolve(action("retreating")))
    assert [step.helps for step in steps_of(retreat) if step.change] == [False, False, True, True]


def test_a_die_says_what_it_needs():
    six = Whole(1, 6)
    dice = [Die(six, Whole(1, 4), 4), Die(six, Whole(5, 6), 4), Die(six, Whole(5, 6)), Die(six, face=4)]
    assert [(die.need, die.succeeds) for die in dice] == [
        ("≤4", True),
        ("5+", False),
        ("5+", None),
        ("", None),
    ]
