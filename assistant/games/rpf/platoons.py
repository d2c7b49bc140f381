"""From figures and a chance to dice (14.2, 14.3)."""

from fractions import Fraction
from typing import NamedTuple

from assistant.core.messages import _, joined, mixed, ngettext
from assistant.core.steps import Step, misprint, ruling
from assistant.games.rpf.tables import BUILT_UP_RATIO, PLATOON, SIDES


class Platoons(NamedTuple):
    automatic_hits: int = 0
    dice: tuple[int, ...] = ()  # the number that each d20 needs, full platoons first
    steps: tuple[Step, ...] = ()
    full: int = 0
    left_over: int = 0
    partial_chance: int = 0


def _over_twenty(step_id: str, chance: int, each: bool) -> list[Step]:
    sure, rest = divmod(chance, SIDES)
    if not sure:
        return []
    parts = [ngettext("{n} automatic hit", "{n} automatic hits", sure)]
    parts.append(_("a die at {need}", need=rest) if rest else _("no die"))
    text = (
        _("Each platoon at {chance}: {what}", chance=chance, what=joined(parts))
        if each
        else _("The partial platoon at {chance}: {what}", chance=chance, what=joined(parts))
    )
    notes = misprint(_("The source subtracts 100; its own example subtracts 20")) if rest and each else ()
    return [Step(step_id, "14.3/over-20", text, notes=notes)]


def throws(figures: int, chance: int, built_up: bool = False) -> tuple[int, tuple[int, ...]]:
    """The automatic hits, and the number that each die needs."""
    full, left_over = divmod(figures // BUILT_UP_RATIO if built_up else figures, PLATOON)
    (sure, need), (last_sure, last_need) = divmod(chance, SIDES), divmod(chance * left_over // PLATOON, SIDES)
    return sure * full + last_sure, (need,) * (full if need else 0) + (last_need,) * bool(last_need)


def form_platoons(figures: int, chance: int, built_up: bool) -> Platoons:
    steps = []
    if built_up:
        text = ngettext(
            "Built-up area: {n} figure, two count as one",
            "Built-up area: {n} figures, two count as one",
            figures,
        )
        figures, odd = divmod(figures, BUILT_UP_RATIO)
        notes = ruling(_("The odd figure is dropped")) if odd else ()
        steps.append(Step("built_up", "14.2/built-up", text, change="2:1", result=str(figures), notes=notes))
    full, left_over = divmod(figures, PLATOON)
    partial = chance * left_over // PLATOON
    if full:
        text = ngettext("{n} full platoon", "{n} full platoons", full)
        steps.append(Step("platoons", "14.3/platoon", text, result=str(chance)))
        steps += _over_twenty("over_20", chance, each=True)
    if left_over:
        text = ngettext(
            "{n} figure left over, rounded down", "{n} figures left over, rounded down", left_over
        )
        share = "×" + mixed(Fraction(left_over, PLATOON))
        steps.append(Step("partial", "14.3/partial", text, change=share, result=str(partial)))
        steps += _over_twenty("partial_over_20", partial, each=False)
    if (full and not chance) or (left_over and not partial):
        steps.append(Step("no_die", "14.3/platoon", _("At chance 0 no die is thrown")))
    return Platoons(*throws(figures, chance), tuple(steps), full, left_over, partial)
