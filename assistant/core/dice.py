"""Dice. The rules never roll: typed and rolled faces reach them the same way."""

import re
from random import Random

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.core.values import Whole

D20 = Whole(1, 20)
D10 = Whole(0, 9)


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
