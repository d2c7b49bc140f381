"""Picks the next drill: harder as the level rises, and more often on rules that were missed."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.core.values import Whole, excerpt, fold
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.learn import club_test_questions
from assistant.learn.parts import course_of
from assistant.learn.questions import Question
from assistant.learn.seam import Topic

LEVELS = Whole(1, 5)
COUNT = Whole(1, 10_000)
SEED = Whole(-(10**19), 10**19)
_PER_MISS = 3  # what each outstanding miss adds to a rule's weight of 1
_HARD = 4  # from this level on, the rules that have only easy questions are left out
_PER_SCENE = 5  # at least one question in so many is read from a picture
_FEW = 8
_DRAWS = 30


def _known(game: Game, profile: Profile) -> dict[str, Topic]:
    """The rules in the course's order, then the club's tests."""
    course = course_of(game)
    topics = {**course.asking.topics(profile), **club_test_questions.topics(game, profile)}
    taught = (rule for each in course.lessons.values() for rule in each.rules if rule in topics)
    return {rule: topics[rule] for rule in (*taught, *topics)}


def topics_of(game: Game, profile: Profile, wanted: Collection[str] | None = None) -> tuple[str, ...]:
    """All that can be drilled, or those that are wanted."""
    return tuple(rule for rule in _known(game, profile) if wanted is None or rule in wanted)


def read_topics(typed: Iterable[str], game: Game, profile: Profile) -> tuple[str, ...]:
    """A paragraph's number stands for all of its rules, and a rule may go without its number."""
    known, wanted = topics_of(game, profile), set[str]()
    for word in " ".join(typed).replace(",", " ").replace(";", " ").split() or [""]:
        name = fold(word).rstrip("./")
        meant = {rule for rule in known if name in (rule, *rule.split("/")) or rule.startswith(f"{name}.")}
        if not meant:
            problem = _(
                "There are no drills on “{topic}”. The topics are: {topics}.",
                topic=excerpt(word),
                topics=joined(known),
            )
            raise InputError(problem)
        wanted |= meant
    return topics_of(game, profile, wanted)


def drill(
    game: Game,
    level: int,
    profile: Profile,
    random: Random,
    due: Mapping[str, int],
    topics: Collection[str] = (),
) -> Question:
    """A missed rule comes back even if it is above the level. With no `topics`, any rule may come up."""
    known = _known(game, profile)
    topics = [rule for rule in known if not topics or rule in topics]
    level = max(level, min(known[rule].level for rule in topics))
    fitting = [rule for rule in topics if known[rule].level <= level]
    fitting = [rule for rule in fitting if level < _HARD or not known[rule].easy] or fitting
    rules = [rule for rule in topics if rule in fitting or due.get(rule)]
    rule = random.choices(rules, [1 + _PER_MISS * due.get(rule, 0) for rule in rules])[0]
    question = known[rule].ask(max(level, known[rule].level), profile, random, topics)
    # A refusal speaks for itself, whichever rule the drill was built round.
    own = () if question.answer is False and question.ask == "allowed" else (rule,)
    return question._replace(rules=tuple(dict.fromkeys((*own, *question.rules))))


def new_seed() -> int:
    """Short enough to copy from a sheet of paper."""
    return Random().randrange(1000, 10_000)


def series(
    game: Game, count: int, seed: int, profile: Profile, topics: Collection[str] = ()
) -> list[Question]:
    """From the first level to the last. The same seed and topics give the same questions."""
    random, questions, scenes = Random(seed), list[Question](), 0
    # A few topics all come up, and early.
    waiting = dict.fromkeys(topics if len(topics) * 2 <= count and len(topics) <= _FEW else (), _DRAWS)
    draws = _DRAWS
    while len(questions) < count:
        level = 1 + len(questions) * LEVELS.high // count
        question = drill(game, level, profile, random, waiting, topics)
        if questions and question.rules == questions[-1].rules:
            question = drill(game, level, profile, random, waiting, topics)  # one more draw, for variety
        if scenes * _PER_SCENE <= len(questions):
            others = (drill(game, level, profile, random, {}, topics) for _draw in range(draws))
            question = question if question.scene else next((q for q in others if q.scene), question)
            draws = draws if question.scene else draws // 2  # these topics may have no scene at all
        waiting.pop(question.rules[0], None)
        scenes += bool(question.scene)
        questions.append(question)
    return questions
