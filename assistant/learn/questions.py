"""A question with its answer, what the common slips would give instead, and what a pupil's tries deserve."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, verbatim
from assistant.core.steps import CLUB, Section, Step
from assistant.core.values import DASHES, excerpt
from assistant.games import AnySituation
from assistant.games.club_tests.use import Use

YES_OR_NO = {True: _("Yes"), False: _("No")}
Options = Mapping[Any, Msg]  # by the answer that each gives
Mistake = tuple[Hashable, Step]  # a wrong answer, and the slip that gives it
_TRIES = 2
_NEAR = Fraction(1, 10)  # 7⅞ may be typed as 7,9
_NUMBER = re.compile(r"([+-]?) *(?:(\d+) +(?=\d+/))?(\d+/[1-9]\d*|\d+\.?\d*|\.\d+)")


class Throw(NamedTuple):
    """One of the club's tests, with its dice thrown."""

    key: str
    use: Use
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Deferred:
    """A working that is worked out when it is first read, as it takes as long as the rest of a question."""

    work: Callable[[], Sequence[Section]] = field(compare=False)  # it follows from the question's situation

    @cached_property
    def _sections(self) -> tuple[Section, ...]:
        return tuple(self.work())

    def __getitem__(self, index: int) -> Section:
        return self._sections[index]

    def __len__(self) -> int:
        return len(self._sections)


class Question(NamedTuple):
    ask: str  # the kind of question
    situation: AnySituation | Throw
    story: Msg
    prompt: Msg
    answer: Hashable
    options: Options | None = None  # None asks for a whole number
    slips: tuple[Mistake, ...] = ()
    working: tuple[Section, ...] | Deferred = ()
    rules: tuple[str, ...] = ()  # the rules that it exercises
    hint: Msg | None = None  # after a first wrong answer
    reasons: tuple[Step, ...] = ()  # the way to the answer, as one would go it in the head
    scene: Msg | None = None  # if facts are to be read from a picture: that picture in words
    tables: tuple[str, ...] = ()  # the rules whose tables it needs
    given: Msg | None = None  # a table of its own, in words
    running: tuple[Fraction, ...] = ()  # the numbers on the way to the answer, before its last rounding

    @property
    def text(self) -> Msg:
        """Complete without a picture or a table of its own."""
        return joined(filter(None, (self.story, self.scene, self.given, self.prompt)), " ")

    @property
    def solution(self) -> Msg:
        return self.options[self.answer] if self.options else verbatim(self.answer)

    def diagnose(self, given: Hashable) -> tuple[Step, ...]:
        """The slips that would lead to this answer; none if it is right, or matches no slip."""
        return tuple(slip for value, slip in self.slips if value == given != self.answer)

    def topic_of(self, slip: Step) -> str:
        """A slip that cites the club's book is charged to the test that was asked about."""
        return self.rules[0] if slip.rule.startswith(CLUB) else slip.rule

    def missed(self, given: Hashable) -> tuple[str, ...]:
        """The rules to practise after this answer."""
        slipped = tuple(dict.fromkeys(map(self.topic_of, self.diagnose(given))))
        return () if given == self.answer else slipped or self.rules


def rules_of(steps: Iterable[Step]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(step.rule for step in steps))


def misread_column(read: object, right: object | None) -> Msg:
    said = [_("You read the column “{name}”.", name=read)]
    return joined(said + [_("The one to read is “{name}”.", name=right)] * bool(right), " ")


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
