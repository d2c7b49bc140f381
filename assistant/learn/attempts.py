"""What a pupil's tries at a question deserve."""

import re
import unicodedata
from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import DASHES, excerpt
from assistant.learn.questions import Question

_TRIES = 2
_NEAR = Fraction(1, 10)  # 7⅞ may be typed as 7,9
_NUMBER = re.compile(r"([+-]?) *(?:(\d+) +(?=\d+/))?(\d+/[1-9]\d*|\d+\.?\d*|\.\d+)")


def read_number(typed: str) -> Fraction:
    """As players write one: 15, 14,25, 14¼, 14 1/4 or 57/4."""
    spelt = unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", excerpt(typed)))
    found = _NUMBER.fullmatch(spelt.translate(DASHES | str.maketrans(",⁄", "./")).strip())
    if not found:
        raise InputError(_("Type a number, such as 12 or 10½."))
    sign, whole, rest = found.groups()
    return (int(whole or 0) + Fraction(rest)) * (-1 if sign == "-" else 1)


class Verdict(Enum):
    RIGHT = auto()
    UNROUNDED = auto()  # right, but for the rounding
    UNFINISHED = auto()  # an earlier number on the way to the answer
    WRONG = auto()


def _stands_for(given: Fraction | int, value: Fraction) -> bool:
    return bool(value) and (given == value or (bool(given % 1 and value % 1) and abs(given - value) < _NEAR))


def judge(question: Question, given: Hashable) -> Verdict:
    if given == question.answer:
        return Verdict.RIGHT
    if question.options or not isinstance(given, int | Fraction):
        return Verdict.WRONG
    reached = [value for value in question.running if _stands_for(given, value)]
    if not reached:
        return Verdict.WRONG
    return Verdict.UNROUNDED if given % 1 and reached[-1] == question.running[-1] else Verdict.UNFINISHED


@dataclass
class Attempt:
    question: Question
    tries: list[Hashable] = field(default_factory=list)

    @property
    def verdicts(self) -> list[Verdict]:
        return [judge(self.question, given) for given in self.tries]

    @property
    def right(self) -> bool:
        return self.question.answer in self.tries

    @property
    def answered(self) -> bool:
        """Rightly, or wrongly so often that the answer is shown. What is right so far uses up no try."""
        return self.right or self.verdicts.count(Verdict.WRONG) >= _TRIES

    @property
    def marked(self) -> list[Hashable]:
        """The try that counts, once there is one: the first, unless that lacked only its rounding."""
        return [given for given in self.tries if judge(self.question, given) is not Verdict.UNROUNDED][:1]

    @property
    def unaided(self) -> bool:
        """Right before any hint."""
        return self.marked == [self.question.answer]
