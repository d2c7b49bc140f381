"""What lessons, walks and drills need from a game."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from assistant.battle.play import Play
from assistant.battle.record import Unit
from assistant.core.messages import Msg
from assistant.core.steps import Section
from assistant.games import AnySituation, Game
from assistant.games.profile import Profile
from assistant.learn.questions import Question

S = TypeVar("S", bound=AnySituation)
Goal = Mapping[str, Any]  # the value that each of the form's controls must come to
Piece = tuple[Section, Question | None]  # of a working, with the guess that comes before it
Walk = tuple[list[Piece], list[Section]]  # the pieces, and the whole working for the end
Exercise = list[tuple[Msg, Question]]  # one shot from the first look to the reply, each step named
Cues = list[tuple[Msg, bool]]  # what to do, each with whether it has been done


class Lesson(NamedTuple, Generic[S]):
    game: Game
    picture: str
    rules: tuple[str, ...]  # its topics, in the learner's progress
    start: S
    tasks: tuple[Goal, ...]
    question: Callable[[Profile], Question]
    again: Callable[[Profile, Random], Question] | None = None  # a fresh one, if it has no topic to drill


class Example(NamedTuple, Generic[S]):
    game: Game
    title: Msg
    rule: str  # the article that is read at the end
    situations: tuple[S, ...]


class Topic(NamedTuple):
    """What drills are built round."""

    level: int  # the first at which it comes up
    easy: bool  # it has no hard question
    ask: Callable[[int, Profile, Random, Collection[str]], Question]  # at a level, needing only these topics


@dataclass(frozen=True)
class Tasks(Generic[S]):
    """How a lesson's tasks are done, and told."""

    reach: Callable[[S, str, Goal], S]  # sets one of a goal's controls
    numbers: Callable[[Profile, S | None], dict[str, object]]  # what a lesson's text may name


@dataclass(frozen=True)
class Asking(Generic[S]):
    """The questions that a game sets: one at a time, on a whole shot, and along a given shot's working."""

    topics: Callable[[Profile], Mapping[str, Topic]]
    exercise: Callable[[Profile, Random], Exercise]
    walk: Callable[[S], Walk]
    slips: Mapping[str, Msg]  # what a teacher would call each, by its id


@dataclass(frozen=True)
class Practice(Generic[S]):
    """What is made up for pupils to play with. None of it may be stored, or given to a real game."""

    armies: Callable[[str], Sequence[Unit]]  # of the guided firefight, named in a language
    cues: Callable[[Play[S, Any, Any]], Cues]
    profile: Callable[[Profile, str], Profile] = lambda profile, language: profile
    for_real: Callable[[S], S] = lambda situation: situation  # without whatever was made up for it


class Course(NamedTuple, Generic[S]):
    lessons: Mapping[str, Lesson[S]]
    examples: Mapping[str, Example[S]]
    tasks: Tasks[S]
    asking: Asking[S]
    practice: Practice[S]


def controls(goal: Goal) -> list[str]:
    """Its other keys are the stage of an exchange, and a situation to start from."""
    return [path for path in goal if path not in ("stage", "from")]
