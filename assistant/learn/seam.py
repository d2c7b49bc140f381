"""What lessons, walks and drills need from a game."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple, Protocol

from assistant.core.messages import Msg
from assistant.core.steps import Section
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.learn.questions import Question

Goal = Mapping[str, Any]  # the value that each of the form's controls must come to; see tasks.py


class Lesson(NamedTuple):
    game: Game
    picture: str
    rules: tuple[str, ...]  # its topic, in the learner's progress
    start: Any
    tasks: tuple[Goal, ...]
    question: Callable[[Profile], Question]


class Example(NamedTuple):
    game: Game
    title: Msg
    rule: str  # the article that is read at the end
    situations: tuple[Any, ...]


class Course(Protocol):
    @property
    def LESSONS(self) -> Mapping[str, Lesson]: ...
    @property
    def EXAMPLES(self) -> Mapping[str, Example]: ...
    def levels(self, profile: Profile) -> Mapping[str, int]:
        """The rules that drills are built round, each with the first level at which it comes up."""

    def drill(self, rule: str, level: int, profile: Profile, random: Random) -> Question: ...
    def walk(self, situation: Any) -> tuple[list[tuple[Section, Question | None]], list[Section]]: ...
    def reach(self, situation: Any, path: str, goal: Goal) -> Any:
        """The situation with one of a goal's controls set."""

    def numbers(self, profile: Profile, situation: Any = None) -> dict[str, object]:
        """What a lesson's text may name: the rules' numbers, and this shot's."""


def course_of(game: Game) -> Course:
    match game:
        case Game.RPF:
            from assistant.learn.rpf import course as rpf

            return rpf
        case Game.MUSKET_PIKE:
            from assistant.learn.musket_pike import course as musket_pike

            return musket_pike
