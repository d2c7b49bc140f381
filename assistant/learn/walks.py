"""Any shot, or a printed example, as a run of guesses."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from assistant.core.messages import Msg, _
from assistant.core.steps import Section
from assistant.games import Game
from assistant.games.musket_pike import examples as pike_examples
from assistant.games.rpf import examples
from assistant.games.rpf.situation import Situation
from assistant.learn.musket_pike import asking
from assistant.learn.questions import Question
from assistant.learn.rpf import walking


class Stop(NamedTuple):
    question: Question
    before: tuple[Section, ...]  # the working that shows while the learner guesses
    after: tuple[Section, ...]  # and once they have


class Example(NamedTuple):
    game: Game
    title: Msg
    rule: str  # the article that is read at the end
    situations: tuple[Any, ...]


EXAMPLES = {
    "example-1": Example(Game.RPF, _("Example 1"), "14.3/example-1", (examples.EXAMPLE_1,)),
    "example-2": Example(Game.RPF, _("Example 2"), "14.3/example-2", (examples.EXAMPLE_2,)),
    "steps": Example(
        Game.MUSKET_PIKE, _("Steps A to H"), "example", tuple(each for _title, each in pike_examples.EXAMPLES)
    ),
}


def _stops(situation: Any) -> list[Stop]:
    pieces, whole = walking.walk(situation) if isinstance(situation, Situation) else asking.walk(situation)
    shown = tuple(section for section, _question in pieces)
    stops = [
        Stop(question, shown[:index], shown[: index + 1])
        for index, (_section, question) in enumerate(pieces)
        if question
    ]
    return [*stops[:-1], *(last._replace(after=tuple(whole)) for last in stops[-1:])]


def walk(situations: Iterable[Any]) -> list[Stop]:
    """A reaction test must have its roll."""
    return [stop for situation in situations for stop in _stops(situation)]
