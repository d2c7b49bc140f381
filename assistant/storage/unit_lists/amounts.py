"""How many units of how many figures a line's numbers make."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, ngettext
from assistant.storage.unit_lists.words import COPIES

MOST_FIGURES = 64  # a larger number is likelier to be men or points
_ON_A_BASE = 6  # the most figures that a base usually holds
_IN_A_UNIT = 10  # the fewest figures that cannot be one base


class Amount(NamedTuple):
    counts: str  # one of words.AMOUNTS, or "bare", "times" (2 x Line) or "factor" (the 6 of 6 x 4)
    number: int
    text: str


class Size(NamedTuple):
    numbers: list[int]  # a unit's figures; several if the line leaves them in doubt
    copies: int
    guesses: list[Msg]
    left_out: list[str]


def _factor_counts(factor: Amount, figures: int) -> str:
    """Whether "6 x 4" is six bases or six units."""
    if factor.number <= 2 or (figures >= _IN_A_UNIT and factor.number < _IN_A_UNIT):
        return "times"
    if figures <= _ON_A_BASE and factor.number <= 12:
        return "bases"
    raise InputError(_("Bases or units? Write “6 bases of 4” or “2 battalions of 24”."))


def size_of(amounts: Sequence[Amount], each: bool) -> Size:
    """`each` is whether the line says that its figures are those of each unit or base."""

    def counting(*what: str) -> list[Amount]:
        return [amount for amount in amounts if amount.counts in what]

    sizes, many, guesses = counting("figures", "bare"), counting("units", "times", "bases", "factor"), []
    totals = [a for a in sizes if any(a.number == b.number * n.number for b in sizes if b != a for n in many)]
    sizes = [amount for amount in sizes if amount not in totals]
    likely = [amount for amount in sizes if amount.number <= MOST_FIGURES]
    sizes = [amount for amount in sizes if amount.counts == "figures"] or likely or sizes
    sizes = sizes or [amount for amount in counting("times") if amount.number > _ON_A_BASE - 1][-1:]
    sizes = sizes or [amount for amount in counting("men") if amount.number <= MOST_FIGURES]
    many = [amount for amount in many if amount not in sizes]
    left_out = [amount.text for amount in amounts if amount not in (*sizes, *many, *totals)]
    if len(sizes) > 1:
        return Size([amount.number for amount in sizes], 1, [], left_out)

    figures, copies = sizes[0].number if sizes else 0, 1
    for amount in many:
        counts = _factor_counts(amount, figures) if amount.counts == "factor" else amount.counts
        if counts != "bases":
            copies *= amount.number
        elif figures < amount.number or (each and (figures < _IN_A_UNIT or len(many) == 1)):
            figures *= amount.number
    if sizes and (counting("factor") or (copies > 1 and counting("units") and not each)) and not totals:
        guesses.append(
            ngettext("{n} unit of {figures}", "{n} units of {figures} each", copies, figures=figures)
        )
    elif figures > MOST_FIGURES:
        guesses.append(_("{number} figures, not men or points", number=figures))
    return Size([figures] * len(sizes), COPIES.read(copies), guesses, left_out)
