"""A firefight in icepool, from the printed tables: the independent check of a forecast, and its baseline."""

from fractions import Fraction
from functools import cache
from math import ceil

import icepool

BANDS = ["point_blank", "close", "medium", "long", "extreme"]
BASE = {
    "elite": (19, 15, 11, 5, 1),
    "veteran": (18, 15, 10, 4, 1),
    "regular": (18, 14, 10, 2, 1),
    "recruit": (16, 12, 8, 2, None),
}
REACH = {"musket": (1.5, 5, 10, 15, 20), "carbine": (1, 3, 5, 10), "rifle": (3, 7, 13, 18, 25)}
KEPT = {
    "no": 1,
    "none": 1,
    "up_to_half": Fraction(3, 4),
    "light": Fraction(3, 4),
    "over_half": Fraction(1, 2),
    "hard": Fraction(1, 2),
}


def chance(turn, side, other, plan, spent, fired):
    """None if the side does not fire."""
    unit, order, reach = plan[side], turn.get(side, {}), REACH[plan[side].get("weapon", "musket")]
    band = BANDS.index(turn["band"]) if "band" in turn else sum(turn["distance_cm"] > top for top in reach)
    if order.get("holds") or band >= len(reach) or (base := BASE[unit["quality"]][band]) is None:
        return None
    value = Fraction(base)
    if band < 4 and unit.get("built_up"):
        value += Fraction(base, 4)
    if band < 3:
        value += 0 if side in spent else 1 if band == 2 else Fraction(base, 4)
        value += 2 * (turn.get(other, {}).get("moved", "no") == "no")
        value += (plan[other].get("depth", 1) - 1) * (1 if band == 2 else 2)
    value *= KEPT[order.get("moved", "no")] * KEPT[plan[other].get("cover", "none")]
    value *= Fraction(3, 4) if side in fired else 1
    return max(ceil(value - (other in fired)), 0)


def play(plan):
    """After each turn, a die of the figures that both sides have left."""

    @cache
    def hits(side, figures, need):
        full, rest = divmod(figures // 2 if plan[side].get("built_up") else figures, 4)
        one, last = (each // 20 + (icepool.d20 <= each % 20) for each in (need, need * rest // 4))
        return (full @ one + last).simplify()

    @cache
    def left(side, figures, need, enemy):
        return hits(side, figures, need).map(lambda lost: max(enemy - lost, 0))

    fire_back = plan.get("rulings", {}).get("casualties_fire_back", True)
    state, spent, fired = icepool.Die([(plan["first"]["figures"], plan["second"]["figures"])]), set(), set()
    for turn in plan["turns"]:
        needs = {
            s: chance(turn, s, o, plan, spent, fired) for s, o in (("first", "second"), ("second", "first"))
        }

        def exchange(first, second, needs=needs):
            if not first or not second:
                return first, second
            standing = left("first", first, needs["first"] or 0, second)
            if fire_back:
                return icepool.tupleize(left("second", second, needs["second"] or 0, first), standing)
            return standing.map(lambda n: icepool.tupleize(left("second", n, needs["second"] or 0, first), n))

        state = state.map(exchange, star=True)
        fired = {side for side, need in needs.items() if need is not None}
        spent |= fired
        yield state


def loss_odds(state, place, figures):
    left = state.marginals[place]
    return [float(left.probability(figures - lost)) for lost in range(figures + 1)]


def better_odds(state, figures):
    """Of each side's being the only one left or, with both left, having lost fewer."""

    def winner(first, second):
        if not first or not second:
            return bool(first) - bool(second)
        lead = (figures[1] - second) - (figures[0] - first)
        return (lead > 0) - (lead < 0)

    return [float(state.map(winner, star=True).probability(side)) for side in (1, -1)]
