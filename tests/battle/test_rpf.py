"""What an RPF! battle remembers (14.1, and the modifiers that depend on memory)."""

from dataclasses import replace

import pytest

from assistant.battle import rpf
from assistant.battle.record import Side
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.situation import Group, Target
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Weapon
from assistant.games.rpf.volley import resolve
from tests.battle.play import START, aimed, fired, having

THREE = START.add([rpf.Unit(name="C", side=Side.SECOND, figures=2)])


def volley(battle, shooter="A", target="B", hits=None, **overrides):
    """At medium range, where no hit is automatic."""
    return fired(battle, aimed(battle, shooter, target, **{"group_band": Band.MEDIUM} | overrides), hits=hits)


def warned(battle, shooter="A", target="B", **overrides):
    return [step.id for step in rpf.warnings(battle, aimed(battle, shooter, target, **overrides))]


def test_the_form_is_filled_in_from_both_units():
    battle = having(START, "A", kind=Kind.CAVALRY, weapon=Weapon.CARBINE, disordered=True)
    shot = aimed(having(battle, "B", kind=Kind.SQUARE, cover=Cover.HARD, depth=2), "A", "B")
    shooter = shot.shooter
    assert (shooter.weapon, shooter.mounted, shooter.disordered, shot.figures) == ("carbine", True, True, 32)
    assert shot.target == Target(Kind.SQUARE, Cover.HARD, 2, stationary=True, name="B")


def test_nothing_leaks_from_the_last_shot():
    last = aimed(START, "A", "B", shooter_mounted=True, target_flank=True, group_sight_blocked=True)
    assert aimed(START, "B", "A", last) == aimed(START, "B", "A")


def test_the_first_volley_is_spent_even_when_it_earns_nothing():
    after = volley(START, group_band=Band.LONG)
    assert [aimed(battle, "A", "B").shooter.first_volley for battle in (START, after)] == [True, False]
    assert aimed(after, "B", "A").shooter.first_volley


def test_fire_is_remembered_for_the_next_turn_only():
    now = volley(START)
    turns = (now, now.next_turn(), now.next_turn().next_turn())
    assert [aimed(battle, "A", "B").shooter.fired_last_turn for battle in turns] == [False, True, False]
    assert [aimed(battle, "B", "A").target.fired_last_turn for battle in turns] == [False, True, False]


def test_a_move_costs_the_enemy_its_bonus_until_the_next_turn():
    moved = volley(START, shooter_moved=Moved.UP_TO_HALF, shooter_disordered=True)
    assert [aimed(each, "B", "A").target.stationary for each in (moved, moved.next_turn())] == [False, True]
    shooter = aimed(moved.next_turn(), "A", "B").shooter
    assert (shooter.moved, shooter.disordered) == ("no", True)


def test_a_unit_fired_at_as_moving_has_moved():
    battle = volley(START, target_stationary=False)
    assert (aimed(battle, "B", "A").shooter.moved, warned(battle, "B", "A")) == ("up_to_half", ["how_far"])


@pytest.mark.parametrize(("fire_back", "figures"), [(True, 28), (False, 23)])
def test_figures_just_lost_fire_back_unless_the_club_says_otherwise(fire_back, figures):
    battle, last = volley(START, hits=[5]), replace(BLANK, rulings=Rulings(casualties_fire_back=fire_back))
    assert (battle.named["B"].figures, aimed(battle, "B", "A", last).figures) == (23, figures)
    assert aimed(battle.next_turn(), "B", "A", last).figures == 23


def test_only_the_non_phasing_sides_losses_fire_back():
    assert aimed(volley(START, "B", "A", hits=[7]), "A", "B").figures == 25


def test_losses_stop_at_the_targets_strength_and_still_fire_back():
    battle = volley(THREE, target="C", hits=[5])
    assert (battle.log[0].hits, battle.log[0].losses, battle.named["C"].figures) == ((5,), (2,), 0)
    assert aimed(battle, "C", "A").figures == 2


def test_fewer_figures_may_fire_than_the_unit_has():
    assert volley(START, group_figures=8).named["A"].figures == 32


def test_split_fire_takes_losses_from_each_target():
    groups = (Group(8, Band.MEDIUM), Group(4, Band.MEDIUM, target=Target()))
    shot = rpf.pick(THREE, replace(aimed(THREE, "A", "B"), groups=groups), 1, "target", "C")
    assert [unit.figures for unit in fired(THREE, shot, [1, 1, 1]).units] == [32, 26, 1]


def test_reaction_fire_spends_the_first_volley_and_bars_the_shooting_phase():
    reacting = {"reaction": True, "reaction_roll": 12}
    assert warned(START, "B", "A", **reacting) == []
    battle = volley(START, "B", "A", hits=[3], **reacting)
    refusals = resolve(aimed(battle, "B", "A")).groups[0].aim.refusals
    assert [step.rule for step in refusals] == ["14.2/restrictions"]
    assert (aimed(battle, "A", "B").figures, warned(battle)) == (29, ["how_far"])
    later = aimed(battle.next_turn(), "B", "A")
    assert (resolve(later).allowed, later.shooter.fired_last_turn, later.shooter.first_volley) == (1, 1, 0)


def test_losses_to_the_phasing_sides_reaction_fire_do_not_fire_back():
    assert aimed(volley(START, hits=[3], reaction=True, reaction_roll=12), "B", "A").figures == 25


def test_shots_out_of_order_are_warned_of():
    assert (warned(START), warned(START, "B", "A")) == ([], ["not_phasing"])
    assert warned(replace(START, phasing=Side.SECOND), "B", "A") == []
    assert (warned(volley(START)), warned(volley(START), "B", "A")) == (["fired"], [])
    assert warned(volley(START, "B", "A")) == ["too_late"]
    assert warned(volley(START, "B", "A").next_turn()) == []


def test_unlikely_shots_are_warned_of():
    assert warned(START, group_figures=33) == ["figures"]
    assert warned(START, target="A") == ["friend"]
    assert warned(having(START, "B", figures=0)) == ["gone"]
    assert warned(having(START, "A", kind=Kind.ARTILLERY)) == ["guns"]
    assert warned(START, target_name="Nobody") == ["stranger"]


def test_a_stranger_loses_nothing():
    battle = volley(START, hits=[2], target_name="Nobody")
    assert ([unit.figures for unit in battle.units], battle.log[0].losses) == ([32, 28], (0,))


def test_rebase_follows_memory_and_keeps_overrides():
    shot = aimed(START, "A", "B", target_cover=Cover.LIGHT)
    later = having(having(START, "B", cover=Cover.HARD, depth=3), "A", figures=20, fired_last_turn=True)
    assert rpf.rebase(shot, START, later) == aimed(later, "A", "B", target_cover=Cover.LIGHT)


def test_a_unit_is_taken_from_the_form():
    battle = having(START, "B", kind=Kind.SKIRMISHERS, weapon=Weapon.RIFLE, rested=True)
    assert rpf.unit_from(aimed(battle, "B", "A"), "B", Side.SECOND) == battle.named["B"]
