"""What each learner has done. The field names are the keys of the progress file."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from assistant.core.values import Name, Whole
from assistant.games import Game
from assistant.learn.drills import LEVELS
from assistant.learn.questions import Question

Count = Annotated[int, Whole(0, 10**9)]
STREAK = 5  # right answers in a row that raise the level
PASSED, SEEN = "✓", "○"
_MOST_DUE = 4


@dataclass(frozen=True)
class Tally:
    right: Count = 0
    wrong: Count = 0
    due: Count = 0  # right answers still owed, for which the rule comes up more often
    slips: Mapping[Name, Count] = field(default_factory=dict)  # how often each was made, by its id

    def merged(self, base: "Tally | None", other: Self) -> Self:
        """Answers given in two windows add up."""
        base = base or Tally()
        right, wrong = self.right + other.right - base.right, self.wrong + other.wrong - base.wrong
        slips = dict(Counter(self.slips) + Counter(other.slips) - Counter(base.slips))
        return replace(self, right=max(right, 0), wrong=max(wrong, 0), slips=slips)


@dataclass(frozen=True)
class Learner:
    lessons: tuple[Name, ...] = ()  # those passed
    levels: Mapping[Game, Annotated[int, LEVELS]] = field(default_factory=dict)
    streak: Count = 0
    rules: Mapping[Name, Tally] = field(default_factory=dict)
    seen: tuple[Name, ...] = ()  # the lessons that took a hint, or the answer, at some time

    @property
    def due(self) -> dict[str, int]:
        return {rule: tally.due for rule, tally in self.rules.items() if tally.due}

    def level(self, game: Game) -> int:
        return self.levels.get(game, LEVELS.low)

    def at_level(self, game: Game, level: int) -> Self:
        return replace(self, levels={**self.levels, game: min(level, LEVELS.high)}, streak=0)

    def finished(self, lesson: str, unaided: bool = True) -> Self:
        """A lesson once passed stays passed."""
        if unaided:
            return replace(self, lessons=tuple(dict.fromkeys((*self.lessons, lesson))))
        return replace(self, seen=tuple(dict.fromkeys((*self.seen, lesson))))

    def mark(self, lesson: str) -> str:
        return PASSED if lesson in self.lessons else SEEN if lesson in self.seen else ""

    def answered(self, question: Question, given: Hashable) -> Self:
        rules, missed = dict(self.rules), question.missed(given)
        likeliest = question.diagnose(given)[:1]
        for rule in missed or question.rules:
            old = rules.get(rule, Tally())
            slips = Counter(old.slips) + Counter(
                slip.id for slip in likeliest if question.topic_of(slip) == rule
            )
            rules[rule] = (
                Tally(old.right, old.wrong + 1, min(old.due + 2, _MOST_DUE), dict(slips))
                if missed
                else replace(old, right=old.right + 1, due=max(old.due - 1, 0))
            )
        return replace(self, rules=rules)

    def drilled(self, game: Game, question: Question, given: Hashable) -> Self:
        learner = replace(
            self.answered(question, given), streak=self.streak + 1 if given == question.answer else 0
        )
        return learner.at_level(game, self.level(game) + 1) if learner.streak >= STREAK else learner


@dataclass(frozen=True)
class Progress:
    learners: Mapping[Name, Learner] = field(default_factory=dict)  # the guest's name is empty
