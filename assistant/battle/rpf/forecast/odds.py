"""Plays a plan through every way that the dice can fall, with the memory that a battle would give its units.

Who fires, and at what chance, does not depend on the losses, so each volley is worked out once.
"""

from collections.abc import Generator, Iterator, Mapping
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from assistant.battle.record import Side, Values
from assistant.battle.rpf.forecast.exchange import CERTAIN, Grid, Throws, exchange
from assistant.battle.rpf.forecast.plan import Fighter, Order, Plan, Turn
from assistant.battle.rpf.units import ONE_VOLLEY
from assistant.core.messages import _
from assistant.core.steps import Step
from assistant.games.facts import Lasts
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.situation import Group, Shooter, Situation, Target
from assistant.games.rpf.terms import Moved, Weapon
from assistant.games.rpf.volley import Aim, take_aim, throws

_PLACES = 12
_HOLDS = Step("holds", "14.3/first-volley", _("Holds its fire"))
_NONE_BEAR = Step("none_bear", "14.2/arc", _("None of its figures can fire, by the player’s choice"))
_HAS_FIRED = Step("fired", "14.1/order", _("Has already fired this turn"), notes=ONE_VOLLEY)


class Fire(NamedTuple):
    """One side's volley, as if at the figures that it has at the start."""

    situation: Situation
    aim: Aim
    fallen: int  # lost before the forecast begins, and still firing back


class Losses(NamedTuple):
    odds: tuple[float, ...]  # of 0, 1, 2, … figures lost in all, up to every figure
    mean: float

    @property
    def figures(self) -> int:
        return len(self.odds) - 1

    def spread(self, tail: float = 0.1) -> tuple[int, int]:
        """The fewest and the most, without this share of the outcomes at either end."""
        so_far = list(accumulate(self.odds))
        fewest, most = (next(n for n, odds in enumerate(so_far) if odds >= at) for at in (tail, 1 - tail))
        return fewest, most


class Round(NamedTuple):
    fires: dict[Side, Fire]
    losses: dict[Side, Losses]  # since the start


class Forecast(NamedTuple):
    """A side comes off better if it alone has figures left or, failing that, if it has lost fewer."""

    plan: Plan
    rounds: tuple[Round, ...]
    better: Mapping[Side, float] = {}  # the odds of that

    @property
    def losses(self) -> dict[Side, Losses]:
        return self.rounds[-1].losses


def _recalled(whose: str, unit: Fighter) -> Values:
    facts = (fact for fact in FACTS.values() if fact.whose == whose and fact.lasts is not Lasts.SHOT)
    return {fact.key: unit.recalled(fact.path) for fact in facts}


def _fire(plan: Plan, turn: Turn, order: Order, unit: Fighter, enemy: Fighter) -> Fire:
    able = unit.able_to_fire(plan.rulings)
    own = plan.house.owned(unit.conditions, Whose.SHOOTER) + plan.house.owned(enemy.conditions, Whose.TARGET)
    situation = Situation(
        replace(Shooter(**_recalled("shooter", unit)), weapon=unit.weapon or Weapon.MUSKET),
        (Group(min(able, unit.firing or able), turn.band, turn.distance_cm),),
        Target(**_recalled("target", enemy), flank=order.flank),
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


def _silent(_lost: int) -> tuple[int, tuple[int, ...]]:
    return 0, ()


def _throws(fire: Fire, figures: int) -> Throws:
    chance, built_up = fire.aim.chance, fire.situation.shooter.built_up
    able, most = figures + fire.fallen, fire.situation.figures
    return (lambda lost: throws(min(able - lost, most), chance, built_up)) if chance else _silent


def _losses(grids: list[Grid], figures: tuple[int, int]) -> Iterator[Losses]:
    """Each side's."""
    first, second = ([0] * (count + 1) for count in figures)
    for lost, row in (each for grid in grids for each in grid.items()):
        first[lost] += sum(row.values())
        for other, odds in row.items():
            second[other] += odds
    for weights in (first, second):
        mean = sum(lost * weight for lost, weight in enumerate(weights)) / sum(weights)
        yield Losses(tuple(round(weight / CERTAIN, _PLACES) for weight in weights), round(mean, _PLACES))


def _better(grids: list[Grid], figures: tuple[int, int]) -> dict[Side, float]:
    weights, wiped_out = [0, 0], max(figures)  # which counts as more than any side that stands has lost
    for lost, row in (each for grid in grids for each in grid.items()):
        first = wiped_out if lost == figures[0] else lost
        for other, odds in row.items():
            if first != (second := wiped_out if other == figures[1] else other):
                weights[first > second] += odds
    return {side: round(weight / CERTAIN, _PLACES) for side, weight in zip(Side, weights, strict=True)}


def _parted(grid: Grid, figures: tuple[int, int]) -> tuple[Grid, Grid]:
    """The states in which the fight goes on, and those in which a side has no figures."""
    over = {figures[0]: grid.pop(figures[0])} if figures[0] in grid else {}
    over |= {lost: {figures[1]: row.pop(figures[1])} for lost, row in grid.items() if figures[1] in row}
    return {lost: row for lost, row in grid.items() if row}, over


def working_out(plan: Plan) -> Generator[float, None, Forecast]:
    """Yields, every few milliseconds, the share of the work that is done."""
    figures = plan.first.figures, plan.second.figures
    grid: Grid = {0: {0: CERTAIN}}
    ended, rounds = list[Grid](), list[Round]()
    for fires in volleys(plan):
        first, second = (_throws(fires[side], plan.unit(side).figures) for side in Side)
        at_once = plan.rulings.casualties_fire_back
        stages = [(first, second)] if at_once else [(first, _silent), (_silent, second)]
        for number, stage in enumerate(stages):
            if grid and stage != (_silent, _silent):
                steps = exchange(grid, *stage, figures)
                try:
                    while True:
                        yield (len(rounds) + (number + next(steps)) / len(stages)) / len(plan.turns)
                except StopIteration as end:
                    grid, over = _parted(end.value, figures)
                ended.append(over)
        rounds.append(Round(fires, dict(zip(Side, _losses([grid, *ended], figures), strict=True))))
    return Forecast(plan, tuple(rounds), _better([grid, *ended], figures))


def forecast(plan: Plan) -> Forecast:
    steps = working_out(plan)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        made: Forecast = end.value
        return made
