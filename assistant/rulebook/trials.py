"""Shots that show a rule at work: the articles' "Try it", and one for each of the club's switches."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from assistant.games.musket_pike import examples as pike
from assistant.games.musket_pike import situation as mp
from assistant.games.musket_pike.terms import Action, Half, Hex, Order, Position
from assistant.games.musket_pike.terms import Kind as Arm
from assistant.games.rpf import editing
from assistant.games.rpf.examples import BLANK, EXAMPLE_1, EXAMPLE_2
from assistant.games.rpf.situation import Group, Situation, Target
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality, Weapon


def shot(**changes: Any) -> Situation:
    """The blank RPF! shot with fields set, each named as part_key: shooter_quality, group_band."""
    situation = BLANK
    for name, value in changes.items():
        situation = editing.change(situation, 0, name.replace("_", ".", 1), value)
    return situation


def _action(action: Action, firer: mp.Firer, place: Hex = Hex.FRONT_LEFT, distance: int = 1) -> mp.Situation:
    targets = {"X": mp.Target(Arm.HEAVY_INFANTRY, replies=int(distance == 1))}
    return mp.Situation(
        action, firer, targets, (mp.Shot("X", place, distance=distance),), bool(firer.position)
    )


_CHECKED = mp.Result(casualties=1, morale_check=True)
_FOOT = mp.Firer(Arm.HEAVY_INFANTRY, Order.MAKE_READY)

TRIALS: dict[str, Situation | mp.Situation] = {
    "14.1/order": BLANK,
    "14.1/return-fire": BLANK,
    "14.2/restrictions": shot(shooter_fired_in_charge_phase=True),
    "14.2/measuring": replace(
        BLANK, groups=(Group(16, distance_cm=Decimal(4)), Group(8, distance_cm=Decimal(6)))
    ),
    "14.2/arc": shot(group_out_of_arc=True),
    "14.2/split-fire": replace(
        shot(target_stationary=True),
        groups=(Group(12, Band.CLOSE), Group(10, Band.CLOSE, target=Target(Kind.SKIRMISHERS))),
    ),
    "14.2/sight": shot(group_sight_partial=True),
    "14.2/gap": shot(group_gap_cm=Decimal(8)),
    "14.2/partial-cover": shot(target_cover=Cover.LIGHT),
    "14.2/built-up": shot(shooter_built_up=True),
    "14.3/platoon": BLANK,
    "14.3/over-20": shot(
        shooter_quality=Quality.ELITE, shooter_first_volley=True, group_band=Band.POINT_BLANK
    ),
    "14.3/partial": shot(group_figures=27),
    "14.3/example-1": EXAMPLE_1,
    "14.3/example-2": EXAMPLE_2,
    "14.3/ranges": shot(shooter_weapon=Weapon.RIFLE, group_distance_cm=Decimal(12)),
    "14.3/base": shot(shooter_quality=Quality.VETERAN, group_band=Band.MEDIUM),
    "14.3/modifiers": shot(
        shooter_first_volley=True, shooter_moved=Moved.UP_TO_HALF, target_cover=Cover.HARD
    ),
    "14.3/first-volley": shot(shooter_first_volley=True),
    "14.3/depth": shot(target_depth=3),
    "14.3/flank": shot(target_kind=Kind.SQUARE, target_flank=True),
    "14.3/cavalry": shot(target_kind=Kind.CAVALRY),
    "14.3/rested": shot(shooter_rested=True),
    "14.3/stationary": shot(target_stationary=True),
    "14.3/movement": shot(shooter_moved=Moved.OVER_HALF),
    "14.3/cover": shot(target_cover=Cover.HARD),
    "14.3/mounted": shot(shooter_mounted=True, shooter_weapon=Weapon.CARBINE, group_figures=12),
    "14.3/retreating": shot(shooter_retreating=True, shooter_moved=Moved.UP_TO_HALF),
    "14.3/open-order": shot(target_kind=Kind.SKIRMISHERS),
    "14.3/disordered": shot(shooter_disordered=True),
    "14.3/fired-last-turn": shot(shooter_fired_last_turn=True, target_fired_last_turn=True),
    "reaction": shot(reaction=True, reaction_op=3, reaction_dp=1, target_kind=Kind.CAVALRY),
    "scenario": shot(scenario_points=-2),
    "10.1.1": replace(pike.BLANK, targets={"X": mp.Target(Arm.WAGON)}),
    "10.1.2": _action(Action.ARTILLERY, mp.Firer(Arm.ARTILLERY, range=4), distance=3),
    "10.1.3": _action(Action.SKIRMISHING, _FOOT, Hex.FLANK_RIGHT),
    "10.1.4": replace(
        pike.BLANK,
        shots=(
            mp.Shot("X", Hex.FRONT_LEFT, Half.LEFT, result=_CHECKED),
            mp.Shot("X", Hex.FRONT_CENTRE, Half.RIGHT, result=_CHECKED),
        ),
    ),
    "10.1.5": _action(Action.SKIRMISHING, replace(_FOOT, regimental_guns=True)),
    "pistols": _action(
        Action.PISTOL, mp.Firer(Arm.CAVALRY, pistols_loaded=1, fired_this_action=True, won_interception=True)
    ),
    "example": pike.STEPS_A_B,
    "10.3.1": _action(Action.SKIRMISHING, replace(_FOOT, already_acted=True)),
    "10.3.2": pike.STEPS_A_B,
    "10.3.3": pike.STEPS_C_F,
    "10.3.4": pike.STEPS_G_H,
    "10.3.5": _action(Action.ADVANCING, replace(_FOOT, position=Position.BENEATH)),
    "charts": pike.BLANK,
}

# For each switch that changes a chance, a shot on which its two readings differ.
SWITCH_TRIALS = {
    "penalties": shot(shooter_moved=Moved.OVER_HALF, target_cover=Cover.HARD),
    "flat_bonuses": shot(target_flank=True, target_stationary=True),
    "flat_penalty": shot(shooter_disordered=True, target_fired_last_turn=True),
    "depth": shot(target_depth=3),
    "extreme_bonuses": EXAMPLE_2,
}
