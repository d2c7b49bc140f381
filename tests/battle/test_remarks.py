"""Wherever a shot's number is not the roster's, or a reply is not allowed, one cited line says why."""

from dataclasses import replace

import pytest

from assistant.battle import events as ev
from assistant.battle import musket_pike, rpf
from assistant.battle.draft import Range, typed
from assistant.battle.play import Play, new_history
from assistant.battle.record import Cause, Side
from assistant.battle.rpf.draft_dice import redrafted
from assistant.core.errors import InputError
from assistant.games import Game
from assistant.games.musket_pike import working
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.terms import Kind
from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.rulings import Rulings
from assistant.i18n import say


def playing(game, first, second, profile=None):
    profile, unit = profile or Profile(), {Game.RPF: rpf.Unit, Game.MUSKET_PIKE: musket_pike.Unit}[game]
    units = [unit(name="A", side=Side.FIRST, id=1, **first), unit(name="B", side=Side.SECOND, id=2, **second)]
    return Play(new_history(game, profile, [*map(ev.Joined, units)]), profile)


def lines(sections):
    return [(step.rule, say(step.text, "en")) for section in sections for step in section.steps]


def remarks(play):
    return lines(section for section in play.asides() if section.title is None)


def hit(play, hits):
    play.begin("A", "B")
    play.edit(typed(replace(play.draft, range=Range.GIVEN), hits=str(hits)), "dice")


def test_figures_that_fire_back_cite_14_1_and_do_so_again_when_the_shot_is_reopened():
    play = playing(Game.RPF, {"figures": 32}, {"figures": 36})
    hit(play, 8)
    assert remarks(play) == []
    play.apply()
    play.begin("B", "A")
    why = "B: 36 fire, not 28: figures just lost still fire back"
    assert (play.battle.named["B"].figures, remarks(play)) == (28, [("14.1/return-fire", why)])
    play.edit(typed(replace(play.draft, range=Range.GIVEN), hits="9"), "dice")
    play.apply()
    number = play.draft.number
    play.end_turn()
    assert remarks(play) == []
    play.open(number)
    assert remarks(play) == [("14.1/return-fire", why)]


@pytest.mark.parametrize(("cause", "fire_back"), [(Cause.MELEE, True), (Cause.ARTILLERY, False)])
def test_nothing_is_said_where_the_numbers_agree(cause, fire_back):
    profile = Profile(rulings=Rulings(casualties_fire_back=fire_back))
    play = playing(Game.RPF, {"figures": 32}, {"figures": 36}, profile)
    play.lose(2, "figures", 4, cause)
    play.begin("B", "A")
    assert (play.draft.situation.figures, remarks(play)) == (32, [])


def test_fewer_figures_than_the_roster_has_and_more_hits_than_the_target_has():
    play = playing(Game.RPF, {"figures": 32}, {"figures": 2})
    play.begin("A", "B")
    play.edit(redrafted(play.draft, editing.change(play.draft.situation, 0, "group.figures", 20)), "")
    assert remarks(play) == [("14.3/platoon", "A: figures firing: only 20 of 32")]
    hit(play, 8)
    assert remarks(play) == [("14.3/platoon", "B: more hits (8) than figures left (2)")]


def test_a_unit_with_nobody_to_fire_back_is_told_the_rule():
    play = playing(Game.RPF, {"figures": 4}, {"figures": 36})
    play.lose(1, "figures", 4, Cause.FIRE)
    with pytest.raises(InputError) as caught:
        play.begin("A", "B")
    assert "(14.1)" in say(caught.value.message, "en")


def test_a_counters_strength_is_less_its_casualty_hits():
    play = playing(Game.MUSKET_PIKE, {"strength": 12, "casualties": 2}, {"strength": 9})
    play.begin("A", "B")
    assert remarks(play) == [("charts", "A: strength 10, the printed 12 less its casualty hits")]


@pytest.mark.parametrize(
    ("target", "rule"),
    [
        ({"kind": Kind.LEADER}, "10.1.1"),
        ({"kind": Kind.CAVALRY, "pistols_loaded": 0}, "pistols"),
        ({"kind": Kind.ARTILLERY, "fired_this_turn": True}, "10.1.5"),
    ],
)
def test_one_line_says_why_there_is_no_reply(target, rule):
    play = playing(Game.MUSKET_PIKE, {}, target)
    play.begin("A", "B")
    told = lines([*play.asides(), *working.sections(resolve(play.draft.situation))])
    assert [cited for cited, text in told if text.endswith("no return fire")] == [rule]
