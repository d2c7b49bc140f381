"""Corrections, and what follows from them. The firefight's figures are worked out in test_report.py."""

from dataclasses import replace

import pytest

from assistant.battle import events as ev
from assistant.battle import rpf
from assistant.battle.draft import typed
from assistant.battle.fold import fold
from assistant.battle.history import UNDO_STEPS
from assistant.battle.play import Play, new_history
from assistant.battle.rebuilt_journal import retold
from assistant.battle.record import Cause, Side
from assistant.battle.rpf.draft_dice import redrafted, thrown
from assistant.core.errors import InputError
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.situation import Group
from assistant.games.rpf.terms import Band, Cover, Moved
from assistant.games.rpf.volley import resolve
from assistant.i18n import say
from tests.battle.example import volley
from tests.battle.play import START, firefight, having


def playing(battle=START, profile=None):
    profile = profile or Profile()
    return Play(new_history(Game.RPF, profile, retold(battle)), profile)


def shots(play):
    return [record for record in play.history.folded.records if isinstance(record.event, ev.Fired)]


def doubts(record):
    return [say(step.text, "en") for _key, step in record.doubts]


def figures(play):
    return [unit.figures for unit in play.battle.units]


def change(play, path, value):
    play.edit(redrafted(play.draft, editing.change(play.draft.situation, 0, path, value)), path)


def test_a_battle_without_a_journal_is_retold_without_a_doubt_or_a_change_by_hand():
    play = playing(firefight())
    assert play.battle == firefight()
    assert [(unit.start, unit.losses[Cause.FIRE]) for unit in play.battle.units] == [(32, 9), (28, 4)]
    assert not any(r.doubts or isinstance(r.event, ev.Changed | ev.Lost) for r in play.history.folded.records)


def test_later_hits_stand_and_a_changed_basis_is_flagged():
    """A's first volley makes 3 hits, not 1. B's reply still had 28; in turn 2 it had 25, and fired 27."""
    play = playing(firefight())
    play.open(shots(play)[0].number)
    play.edit(typed(play.draft, "1 1 13 11 16 9 17 5"), "dice")
    play.apply()
    assert (figures(play), [sum(entry.hits) for entry in play.battle.log]) == ([23, 22], [3, 4, 2, 2, 1, 3])
    assert [bool(record.doubts) for record in shots(play)] == [False, False, False, True, False, True]
    assert doubts(shots(play)[3])[0] == "B: figures that fired: 27; now able to: 25"


def test_striking_a_first_volley_gives_it_back_and_restoring_takes_it_again():
    play = playing(firefight())
    first = shots(play)[0]
    play.correct(first.number, None)
    assert (figures(play), len(play.battle.log)) == ([23, 25], 5)
    assert "A: played as “First volley: no”, but now “First volley”" in doubts(shots(play)[2])
    play.correct(first.number, first.event)
    assert (play.battle, any(record.doubts for record in shots(play))) == (firefight(), False)


def test_a_flagged_shot_is_kept_as_played_or_worked_out_afresh():
    play = playing(firefight())
    play.correct(shots(play)[0].number, None)
    play.open(shots(play)[2].number)
    play.apply()
    assert (shots(play)[2].doubts, play.battle.log[1].chances) == ((), (8, 6))
    play.go(-1)
    play.refill()
    play.apply()
    # A first volley, and it did not fire last turn: (14 × 1¼ + 2) × ¾ − 1 and (10 + 1 + 2) × ¾ − 1.
    assert (shots(play)[2].doubts, play.battle.log[1].chances) == ((), (14, 9))


def test_losses_are_capped_afresh_either_way():
    play = playing(having(START, "B", figures=5))
    play.lose(2, "figures", 4, Cause.MELEE)
    volley(play, 1, 2, Band.MEDIUM, [1, 1, 1, 20, 20, 20, 20, 20])
    assert play.battle.log[0].losses == (1,)
    play.correct(next(r.number for r in play.history.folded.records if isinstance(r.event, ev.Lost)), None)
    assert (play.battle.log[0].losses, figures(play), doubts(shots(play)[0])) == (
        (3,),
        [32, 2],
        ["B now loses 3, not 1"],
    )


def test_what_a_corrected_shot_taught_the_battle_is_forgotten():
    play = playing()
    volley(play, 1, 2, Band.MEDIUM, [20] * 8)
    change(play, "target.cover", Cover.HARD)
    play.apply()
    play.end_turn()
    volley(play, 1, 2, Band.MEDIUM, [20] * 8)
    play.open(shots(play)[0].number)
    change(play, "target.cover", Cover.NONE)
    play.apply()
    assert play.battle.named["B"].cover is Cover.NONE
    assert doubts(shots(play)[1]) == ["B: played as “Cover: Hard”, but now “Cover: None”"]


@pytest.mark.parametrize(
    ("cause", "unit", "fire_back", "able"),
    [
        (Cause.ARTILLERY, 2, True, 28),
        (Cause.ARTILLERY, 2, False, 25),
        (Cause.MELEE, 2, True, 25),
        (Cause.ARTILLERY, 1, True, 29),
    ],
)
def test_only_losses_to_the_phasing_sides_fire_shoot_back(cause, unit, fire_back, able):
    play = playing(profile=Profile(rulings=Rulings(casualties_fire_back=fire_back)))
    play.lose(unit, "figures", 3, cause)
    play.begin(play.history.folded.names[unit])
    assert play.draft.situation.figures == able


def test_faces_stay_with_their_group_and_only_the_missing_are_asked_for():
    play = playing()
    play.begin("A", "B")
    two = replace(play.draft.situation, groups=(Group(8, Band.MEDIUM), Group(8, Band.LONG)))
    draft = typed(replace(play.draft, situation=two, range="given"), "1 2 3 4")

    def faces(draft):
        return thrown(draft, resolve(draft.situation))

    more = redrafted(draft, editing.change(two, 0, "group.figures", 12))
    assert (faces(more).faces, faces(more).missing) == ((1, 2, None, 3, 4), 1)
    assert faces(typed(more, "1 2 3 4 9")).faces == (1, 2, 9, 3, 4)
    fewer = redrafted(draft, editing.change(two, 0, "group.figures", 4))
    assert (faces(fewer).faces, faces(fewer).spare, faces(fewer).score.hits) == ((1, 3, 4), (2,), 1)
    assert faces(redrafted(fewer, two)).faces == (1, 2, 3, 4)
    assert faces(redrafted(draft, editing.remove_group(two, 0), removed=0)).faces == (3, 4)


def test_a_rename_reaches_the_log_and_the_open_shot():
    play = playing(firefight())
    play.begin("A", "B")
    play.rename(2, "Below")
    assert (play.names, {entry.shooter for entry in play.battle.log}) == (["A", "Below"], {"A", "Below"})
    assert not any(record.doubts for record in shots(play))
    with pytest.raises(InputError):
        play.rename(1, "Below")


def test_a_unit_that_has_left_keeps_its_name_and_its_hits():
    play = playing(firefight())
    play.remove([1])
    play.join([rpf.Unit(name="A", side=Side.FIRST, figures=8)])
    assert [(unit.name, unit.figures) for unit in play.battle.units] == [("B", 24), ("A (2)", 8)]


def test_a_copy_keeps_a_number_that_is_part_of_a_name():
    unit = rpf.Unit(name="Grenadiers (17)", side=Side.FIRST, figures=8)
    assert list(START.add([unit] * 3).named)[2:] == [
        "Grenadiers (17)",
        "Grenadiers (17) (2)",
        "Grenadiers (17) (3)",
    ]


def test_the_history_keeps_hundreds_of_steps_and_the_journal_all_of_them():
    play = playing()
    for step in range(UNDO_STEPS + 50):
        play.change([1], "moved", list(Moved)[step % 3])
    undone = sum(play.go(-1) for _step in range(2 * UNDO_STEPS))
    assert undone == UNDO_STEPS >= 200
    assert play.battle == fold(Game.RPF, play.history.journal).battle
    assert play.battle.named["A"].moved is list(Moved)[49 % 3]


def test_a_change_that_is_refused_loses_no_redo():
    play = playing()
    play.end_turn()
    play.go(-1)
    with pytest.raises(InputError):
        play.rename(1, "firer")
    assert (play.go(1), play.battle.turn) == (True, 2)
