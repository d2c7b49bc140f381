"""A battle's sums: strength by turn, and luck."""

from fractions import Fraction

from assistant.battle import events as ev
from assistant.battle.fold import Folded
from assistant.battle.record import Side
from assistant.battle.seam import rules_of


def strength_by_turn(folded: Folded) -> dict[Side, list[int]]:
    """Of the units now in the battle: at the start, then at the end of each turn."""
    battle, units = folded.battle, rules_of(folded.battle.game).units
    chief, sign = next(iter(units.STRENGTHS)), units.LOSS_SIGN
    changes = {side: [0] * (battle.turn + 1) for side in Side}
    of_unit = {unit.id: changes[unit.side] for unit in battle.units}
    for record in folded.records:
        if type(event := record.event) is ev.Joined and not record.struck and event.unit.id in of_unit:
            of_unit[event.unit.id][record.turn * (record.turn > 1)] += event.unit.get(chief)
        for each, lost in record.losses:
            if each in of_unit:
                of_unit[each][record.turn] += lost * sign
    for steps in changes.values():
        for turn in range(1, len(steps)):
            steps[turn] += steps[turn - 1]
    return changes


def luck(folded: Folded) -> dict[Side, tuple[int, Fraction]]:
    """Each side's hits scored and hits expected; empty where the rules give no odds."""
    telling, found = rules_of(folded.battle.game).telling, dict[Side, tuple[int, Fraction]]()
    for entry in folded.battle.log:
        if own := telling.luck(entry):
            scored, expected = found.get(entry.side, (0, Fraction(0)))
            found[entry.side] = (scored + own[0], expected + own[1])
    return {side: found[side] for side in Side if side in found}
