"""What a learner has been taught, and where a class is weak."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from assistant.core.messages import Msg, _
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.learn import club_test_questions, drills
from assistant.learn.parts import course_of
from assistant.learn.progress import Learner

_SOUND = 0.7  # a smaller share of right answers is a weak spot
_MOST_WEAK = 5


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
    firsts = (drills.topics_of(game, profile, each.rules) for each in lessons.values())
    return drills.topics_of(game, profile, taken) or next(filter(None, firsts))


def marks(learners: Iterable[Learner], rules: Iterable[str]) -> Marks:
    wanted = set(rules)
    tallies = [tally for each in learners for rule, tally in each.rules.items() if rule in wanted]
    return Marks(sum(each.right for each in tallies), sum(each.right + each.wrong for each in tallies))


def weak_spots(game: Game, profile: Profile, learners: Iterable[Learner]) -> tuple[str, ...]:
    """The few topics that trouble most pupils, and then have most wrong answers."""
    learners, trouble = list(learners), {}
    for rule in drills.topics_of(game, profile):
        if pupils := sum(marks([each], [rule]).weak for each in learners):
            right, asked = marks(learners, [rule])
            trouble[rule] = pupils, asked - right
    return drills.topics_of(
        game, profile, sorted(trouble, key=trouble.__getitem__, reverse=True)[:_MOST_WEAK]
    )


def slips(game: Game, learners: Iterable[Learner], profile: Profile | None = None) -> list[Slip]:
    """The commonest first. After them come the wrong answers that matched no slip, by rule."""
    course, made = course_of(game), Counter[tuple[str, str]]()
    tests = club_test_questions.topics(game, profile or Profile())
    taught_rules = {*tests, *(rule for each in course.lessons.values() for rule in each.rules)}
    names = {**club_test_questions.SLIPS, **course.slips}
    for learner in learners:
        for rule, tally in learner.rules.items():
            if rule in taught_rules:
                named = {slip: times for slip, times in tally.slips.items() if slip in names}
                made.update({(rule, slip): times for slip, times in named.items()})
                made[rule, ""] += tally.wrong - sum(named.values())
    ranked = sorted((+made).items(), key=lambda each: (not each[0][1], -each[1]))
    return [Slip(rule, names.get(slip, _("Wrong answers")), times) for (rule, slip), times in ranked]
