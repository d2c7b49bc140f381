"""Each turn's two volleys, with the memory that a battle would give them.

Who fires, and at what chance, does not depend on the losses, so each volley is worked out once.
"""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import NamedTuple

from assistant.battle.record import Side, Values
from assistant.battle.rpf.forecast.plan import Fighter, Order, Plan, Turn
from assistant.battle.rpf.units import DERIVED
from assistant.core.messages import _
from assistant.core.steps import Step, ruling
from assistant.games.facts import Lasts
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.situation import Group, Shooter, Situation, Target
from assistant.games.rpf.terms import Moved, Weapon
from assistant.games.rpf.volley import Aim, take_aim

_HOLDS = Step("holds", "14.3/first-volley", _("Holds its fire"))
_NONE_BEAR = Step("none_bear", "14.2/arc", _("None of its figures can fire, by the player’s choice"))
_HAS_FIRED = Step(
    "fired",
    "14.1/order",
    _("Has already fired this turn"),
    notes=ruling(_("The text implies one volley a turn")),
)


class Fire(NamedTuple):
    """One side's volley, as if at the figures that it has at the start."""

    situation: Situation
    aim: Aim
    fallen: int  # lost before the forecast begins, and still firing back


def _recalled(kind: type, whose: str, unit: Fighter) -> Values:
    paths = {each.name: f"{whose}.{each.name}" for each in fields(kind)}
    return {
        key: DERIVED[path](unit) if path in DERIVED else unit.get(key)
        for key, path in paths.items()
        if path in FACTS and FACTS[path].lasts is not Lasts.SHOT
    }


def _fire(plan: Plan, turn: Turn, order: Order, unit: Fighter, enemy: Fighter) -> Fire:
    able = unit.able_to_fire(plan.rulings)
    own = plan.house.owned(unit.conditions, Whose.SHOOTER) + plan.house.owned(enemy.conditions, Whose.TARGET)
    situation = Situation(
        replace(Shooter(**_recalled(Shooter, "shooter", unit)), weapon=unit.weapon or Weapon.MUSKET),
        (Group(min(able, unit.firing or able), turn.band, turn.distance_cm),),
        Target(**_recalled(Target, "target", enemy), flank=order.flank),
        rulings=plan.rulings,
        house=plan.house,
        conditions=(*plan.conditions, *own),
    )
    if order.holds or (unit.fired_this_turn and not unit.fired_in_charge_phase):
        return Fire(situation, Aim(None, None, (_HAS_FIRED if unit.fired_this_turn else _HOLDS,)), 0)
    if unit.firing == 0:
        return Fire(situation, Aim(None, None, (_NONE_BEAR,)), 0)
    return Fire(situation, take_aim(situation, situation.groups[0]), able - unit.figures)


def _next_turn(plan: Plan, unit: Fighter, fire: Fire) -> Fighter:
    lasting = tuple(key for key in unit.conditions if plan.house.conditions[key].lasts is Lasts.UNIT)
    fired = {} if fire.aim.chance is None else {"fired_this_turn": True, "first_volley": False}
    return unit.with_values({**fired, "conditions": lasting}).next_turn(plan.house)


def volleys(plan: Plan) -> Iterator[dict[Side, Fire]]:
    units = {side: plan.unit(side) for side in Side}
    for turn in plan.turns:
        for side in Side:
            if moved := turn.order(side).moved:
                units[side] = replace(units[side], moved=moved, seen_moving=False)
            elif units[side].seen_moving:
                units[side] = replace(units[side], moved=Moved.UP_TO_HALF)
        fires = {side: _fire(plan, turn, turn.order(side), units[side], units[side.other]) for side in Side}
        yield fires
        units = {side: _next_turn(plan, units[side], fires[side]) for side in Side}
