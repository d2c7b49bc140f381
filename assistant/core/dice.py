"""Dice. The rules never roll: typed and rolled faces reach them the same way."""

import re
from random import Random
from typing import NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.core.values import Whole, excerpt, fold, misread

D20 = Whole(1, 20)
D10 = Whole(0, 9)
MOST_DICE = 10
MOST_SIDES = 100


class Dice(NamedTuple):
    """Like dice that are thrown together: 2d6."""

    number: int
    sides: int

    def __str__(self) -> str:
        return f"{self.number if self.number > 1 else ''}d{self.sides}"

    def plain(self) -> str:
        return str(self)


class _DiceReader:
    def read(self, value: object) -> Dice:
        found = re.fullmatch(r"([0-9]{0,3}) ?[dдкk] ?([0-9]{1,3})", fold(excerpt(value)))
        dice = Dice(int(found[1] or 1), int(found[2])) if found else Dice(0, 0)
        if not (1 <= dice.number <= MOST_DICE and 2 <= dice.sides <= MOST_SIDES):
            problem = _(
                "“{value}” is not dice such as d20 or 2d6: up to {dice} dice of up to {sides} faces.",
                dice=MOST_DICE,
                sides=MOST_SIDES,
            )
            raise misread(value, problem)
        return dice


DICE = _DiceReader()


def roll(die: Whole, count: int, random: Random) -> tuple[int, ...]:
    return tuple(random.randint(die.low, die.high) for _die in range(count))


def read_numbers(text: str, limits: Whole) -> tuple[int, ...]:
    """Whole numbers with spaces, commas or semicolons between them."""
    return tuple(limits.read(word) for word in re.findall(r"[^\s,;]+", text))


def wrong_count(needed: int, given: int) -> InputError:
    return InputError(_("Dice needed: {needed}. Faces given: {given}.", needed=needed, given=given))


def faces_said(faces: tuple[int, ...], rolled: bool) -> Msg:
    listed = " ".join(map(str, faces))
    return _("Dice rolled: {faces}", faces=listed) if rolled else _("Dice typed: {faces}", faces=listed)
