"""Picks the next drill: harder as the level rises, and more often on rules that were missed."""

from collections.abc import Mapping
from random import Random

from assistant.core.values import Whole
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.learn.questions import Question
from assistant.learn.seam import course_of

LEVELS = Whole(1, 5)
COUNT = Whole(1, 10_000)
SEED = Whole(-(10**19), 10**19)
_PER_MISS = 3  # what each outstanding miss adds to a rule's weight of 1


def drill(game: Game, level: int, profile: Profile, random: Random, due: Mapping[str, int]) -> Question:
    """A missed rule comes back even if it is above the level."""
    levels = course_of(game).levels(profile)
    rules = [rule for rule, first in levels.items() if first <= level or due.get(rule)]
    rule = random.choices(rules, [1 + _PER_MISS * due.get(rule, 0) for rule in rules])[0]
    question = course_of(game).drill(rule, max(level, levels[rule]), profile, random)
    # A refusal speaks for itself, whichever rule the drill was built round.
    own = () if question.answer is False else (rule,)
    return question._replace(rules=tuple(dict.fromkeys((*own, *question.rules))))


def covers(game: Game, rule: str) -> bool:
    return rule in course_of(game).levels(Profile())


def new_seed() -> int:
    """Short enough to copy from a sheet of paper."""
    return Random().randrange(1000, 10_000)


def series(game: Game, count: int, seed: int, profile: Profile) -> list[Question]:
    """From the first level to the last. The same seed gives the same questions."""
    random, questions = Random(seed), list[Question]()
    while len(questions) < count:
        level = 1 + len(questions) * LEVELS.high // count
        question = drill(game, level, profile, random, {})
        if questions and question.rules == questions[-1].rules:
            question = drill(game, level, profile, random, {})  # one more draw, for variety
        questions.append(question)
    return questions
