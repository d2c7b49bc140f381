"""A battle's sums: strength by turn, and luck."""

from fractions import Fraction

from assistant.battle import events as ev
from assistant.battle.fold import Folded
from assistant.battle.parts import rules_of
from assistant.battle.record import E, Side, U
from assistant.reports.parts import roster_of


def strength_by_turn(folded: Folded[U, E]) -> dict[Side, list[int]]:
    """Of the units now in the battle: at the start, then at the end of each turn."""
    battle, roster = folded.battle, roster_of(folded.battle.game)
    chief, sign = next(iter(rules_of(battle.game).units.STRENGTHS)), roster.LOSS_SIGN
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


def luck(folded: Folded[U, E]) -> dict[Side, tuple[int, Fraction]]:
    """Each side's hits scored and hits expected; empty where the rules give no odds."""
    roster, found = roster_of(folded.battle.game), dict[Side, tuple[int, Fraction]]()
    for entry in folded.battle.log:
        if own := roster.luck(entry):
            scored, expected = found.get(entry.side, (0, Fraction(0)))
            found[entry.side] = (scored + own[0], expected + own[1])
    return {side: found[side] for side in Side if side in found}
