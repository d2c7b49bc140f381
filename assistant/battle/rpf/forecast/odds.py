"""Plays a plan through every way that the dice can fall."""

from collections.abc import Generator, Mapping
from itertools import accumulate
from typing import NamedTuple

from assistant.battle.record import Side
from assistant.battle.rpf.forecast.exchange import CERTAIN, Grid, Throws, exchange
from assistant.battle.rpf.forecast.plan import Plan
from assistant.battle.rpf.forecast.turns import Fire, volleys
from assistant.games.rpf.volley import throws

_PLACES = 12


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


def _silent(_lost: int) -> tuple[int, tuple[int, ...]]:
    return 0, ()


def _throws(fire: Fire, figures: int) -> Throws:
    chance, built_up = fire.aim.chance, fire.situation.shooter.built_up
    able, most = figures + fire.fallen, fire.situation.figures
    return (lambda lost: throws(min(able - lost, most), chance, built_up)) if chance else _silent


def _losses(weights: list[int]) -> Losses:
    mean = sum(lost * weight for lost, weight in enumerate(weights)) / sum(weights)
    return Losses(tuple(round(weight / CERTAIN, _PLACES) for weight in weights), round(mean, _PLACES))


def _add(grid: Grid, first: list[int], second: list[int]) -> None:
    for lost, row in grid.items():
        first[lost] += sum(row.values())
        for other, odds in row.items():
            second[other] += odds


def _better(grids: list[Grid], figures: tuple[int, int]) -> dict[Side, float]:
    weights = dict.fromkeys(Side, 0)
    for lost, row in (each for grid in grids for each in grid.items()):
        first = (lost == figures[0], lost)
        for other, odds in row.items():
            if first != (second := (other == figures[1], other)) and not (first[0] and second[0]):
                weights[Side.FIRST if first < second else Side.SECOND] += odds
    return {side: round(weight / CERTAIN, _PLACES) for side, weight in weights.items()}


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
        stages = (
            [(first, second)] if plan.rulings.casualties_fire_back else [(first, _silent), (_silent, second)]
        )
        for number, stage in enumerate(stages):
            if grid and stage != (_silent, _silent):
                steps = exchange(grid, *stage, figures)
                try:
                    while True:
                        yield (len(rounds) + (number + next(steps)) / len(stages)) / len(plan.turns)
                except StopIteration as end:
                    grid, over = _parted(end.value, figures)
                ended.append(over)
        weights = [[0] * (count + 1) for count in figures]
        for each in (grid, *ended):
            _add(each, *weights)
        rounds.append(Round(fires, dict(zip(Side, map(_losses, weights), strict=True))))
    return Forecast(plan, tuple(rounds), _better([grid, *ended], figures))


def forecast(plan: Plan) -> Forecast:
    steps = working_out(plan)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        made: Forecast = end.value
        return made
