"""A shot, or a printed example, as a run of guesses."""

from collections.abc import Iterable
from typing import NamedTuple

from assistant.core.steps import Section
from assistant.games import AnySituation, Game
from assistant.learn.parts import course_of
from assistant.learn.questions import Question


class Stop(NamedTuple):
    question: Question
    before: tuple[Section, ...]  # the working that shows while the learner guesses
    after: tuple[Section, ...]  # and once they have


EXAMPLES = {name: example for game in Game for name, example in course_of(game).examples.items()}


def _stops(situation: AnySituation) -> list[Stop]:
    pieces, whole = course_of(situation.game).asking.walk(situation)
    shown = tuple(section for section, _question in pieces)
    stops = [
        Stop(question, shown[:index], shown[: index + 1])
        for index, (_section, question) in enumerate(pieces)
        if question
    ]
    return [*stops[:-1], *(last._replace(after=tuple(whole)) for last in stops[-1:])]


def walk(situations: Iterable[AnySituation]) -> list[Stop]:
    """A reaction test must have its roll."""
    return [stop for situation in situations for stop in _stops(situation)]
