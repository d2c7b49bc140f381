"""What lessons, walks and drills need from a game."""

from collections.abc import Callable, Collection, Mapping
from random import Random
from typing import Any, NamedTuple, Protocol

from assistant.battle.play import Play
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
    @property
    def EASY(self) -> Collection[str]:
        """The rules that have no hard question."""

    @property
    def SLIPS(self) -> Mapping[str, Msg]:
        """What a teacher would call each slip, by its id."""

    def levels(self, profile: Profile) -> Mapping[str, int]:
        """The rules that drills are built round, each with the first level at which it comes up."""

    def drill(
        self, rule: str, level: int, profile: Profile, random: Random, topics: Collection[str] = ()
    ) -> Question:
        """With `topics`, it needs no rule but those."""

    def exercise(self, profile: Profile, random: Random) -> list[tuple[Msg, Question]]:
        """One shot from the first look to the reply: each step's name and question."""

    def armies(self, language: str) -> list[Any]:
        """The units of the guided firefight."""

    def cues(self, play: Play) -> list[tuple[Msg, bool]]:
        """What to do in the guided firefight, each with whether it has been done."""

    def practising(self, profile: Profile, language: str) -> Profile:
        """What lessons are played under. It must never be stored, or given to a real game."""

    def for_real(self, situation: Any) -> Any:
        """A question's situation, without whatever was made up for it."""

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
