"""A question with its answer, and what the common slips would give instead."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from assistant.core.messages import Msg, _, joined, verbatim
from assistant.core.steps import CLUB, Section, Step
from assistant.games import AnySituation
from assistant.games.club_tests.use import Use

YES_OR_NO = {True: _("Yes"), False: _("No")}
Options = Mapping[Any, Msg]  # by the answer that each gives
Mistake = tuple[Hashable, Step]  # a wrong answer, and the slip that gives it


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
