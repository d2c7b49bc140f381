"""Shots that show a rule at work: the articles' "Try it", and one for each of the club's switches."""

from dataclasses import replace
from decimal import Decimal

from assistant.games.rpf import editing
from assistant.games.rpf.examples import BLANK, EXAMPLE_1, EXAMPLE_2
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.situation import Group, Situation, Target
from assistant.games.rpf.table.pieces import Base, Enemy, Stand, Table
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality, Weapon


def shot(**changes: object) -> Situation:
    """The blank RPF! shot with fields set, each named as part_key: shooter_quality, group_band."""
    situation = BLANK
    for name, value in changes.items():
        situation = editing.change(situation, 0, name.replace("_", ".", 1), value)
    return situation


TRIALS = {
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
}
TRIALS |= {
    fact.worth[0]: editing.change(BLANK, 0, path, True)
    for path, fact in FACTS.items()
    if fact.worth and fact.worth[0] not in TRIALS
}

# For each switch that changes a chance, a shot on which its two readings differ.
SWITCH_TRIALS = {
    "penalties": shot(shooter_moved=Moved.OVER_HALF, target_cover=Cover.HARD),
    "flat_bonuses": shot(target_flank=True, target_stationary=True),
    "flat_penalty": shot(shooter_disordered=True, target_fired_last_turn=True),
    "depth": shot(target_depth=3),
    "extreme_bonuses": EXAMPLE_2,
    "arc": Situation(BLANK.shooter, table=Table(Base(3, 2), Stand(0, 0, 0, 24), (Enemy(12, 7, 180, 16),))),
}
