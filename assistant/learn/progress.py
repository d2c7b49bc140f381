"""What each learner has done, and where a class is weak. The records' fields are the progress file's keys."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple, Self

from assistant.core.messages import Msg, _
from assistant.core.values import Name, Whole
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.learn import club_test_questions
from assistant.learn.drills import LEVELS, topics_of
from assistant.learn.parts import course_of
from assistant.learn.questions import Question

Count = Annotated[int, Whole(0, 10**9)]
STREAK = 5  # right answers in a row that raise the level
PASSED, SEEN = "✓", "○"
_MOST_DUE = 4
_SOUND = 0.7  # a smaller share of right answers is a weak spot
_MOST_WEAK = 5


@dataclass(frozen=True)
class Tally:
    right: Count = 0
    wrong: Count = 0
    due: Count = 0  # right answers still owed, for which the rule comes up more often
    slips: Mapping[Name, Count] = field(default_factory=dict)  # how often each was made, by its id

    def after(self, right: bool, slips: Iterable[str]) -> Self:
        if right:
            return replace(self, right=self.right + 1, due=max(self.due - 1, 0))
        made = dict(Counter(self.slips) + Counter(slips))
        return replace(self, wrong=self.wrong + 1, due=min(self.due + 2, _MOST_DUE), slips=made)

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
        rules, missed, likeliest = dict(self.rules), question.missed(given), question.diagnose(given)[:1]
        for rule in missed or question.rules:
            slips = [slip.id for slip in likeliest if question.topic_of(slip) == rule]
            rules[rule] = rules.get(rule, Tally()).after(not missed, slips)
        return replace(self, rules=rules)

    def drilled(self, game: Game, question: Question, given: Hashable) -> Self:
        streak = self.streak + 1 if given == question.answer else 0
        learner = replace(self.answered(question, given), streak=streak)
        return learner.at_level(game, self.level(game) + 1) if learner.streak >= STREAK else learner


@dataclass(frozen=True)
class Progress:
    learners: Mapping[Name, Learner] = field(default_factory=dict)  # the guest's name is empty


class Marks(NamedTuple):
    right: int
    asked: int

    @property
    def weak(self) -> bool:
        return self.right < self.asked * _SOUND


class Slip(NamedTuple):
    rule: str
    name: Msg
    times: int


def taught(game: Game, profile: Profile, learner: Learner) -> tuple[str, ...]:
    """The topics of the lessons taken; until there are any, those of the first lesson that has some."""
    lessons = course_of(game).lessons
    taken = [rule for name, each in lessons.items() if learner.mark(name) for rule in each.rules]
    firsts = (topics_of(game, profile, each.rules) for each in lessons.values())
    return topics_of(game, profile, taken) or next(filter(None, firsts))


def marks(learners: Iterable[Learner], rules: Iterable[str]) -> Marks:
    wanted = set(rules)
    tallies = [tally for each in learners for rule, tally in each.rules.items() if rule in wanted]
    return Marks(sum(each.right for each in tallies), sum(each.right + each.wrong for each in tallies))


def weak_spots(game: Game, profile: Profile, learners: Iterable[Learner]) -> tuple[str, ...]:
    """The few topics that trouble most pupils, and then have most wrong answers."""
    learners, trouble = list(learners), {}
    for rule in topics_of(game, profile):
        if pupils := sum(marks([each], [rule]).weak for each in learners):
            right, asked = marks(learners, [rule])
            trouble[rule] = pupils, asked - right
    return topics_of(game, profile, sorted(trouble, key=trouble.__getitem__, reverse=True)[:_MOST_WEAK])


def slips(game: Game, learners: Iterable[Learner], profile: Profile | None = None) -> list[Slip]:
    """The commonest first. After them come the wrong answers that matched no slip, by rule."""
    course, made = course_of(game), Counter[tuple[str, str]]()
    tests = club_test_questions.topics(game, profile or Profile())
    taught_rules = {*tests, *(rule for each in course.lessons.values() for rule in each.rules)}
    names = {**club_test_questions.SLIPS, **course.asking.slips}
    for learner in learners:
        for rule, tally in learner.rules.items():
            if rule in taught_rules:
                named = {slip: times for slip, times in tally.slips.items() if slip in names}
                made.update({(rule, slip): times for slip, times in named.items()})
                made[rule, ""] += tally.wrong - sum(named.values())
    ranked = sorted((+made).items(), key=lambda each: (not each[0][1], -each[1]))
    return [Slip(rule, names.get(slip, _("Wrong answers")), times) for (rule, slip), times in ranked]
