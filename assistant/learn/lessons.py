"""Every game's lessons by name: their tasks, and their words with each number filled in from the rules."""

import re
import tomllib
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple, TypedDict

from assistant.core.messages import _
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn import club_test_questions, drills
from assistant.learn.parts import course_of
from assistant.learn.questions import Question
from assistant.learn.seam import Lesson, S, controls
from assistant.rulebook.articles import article

LESSONS = {name: lesson for game in Game for name, lesson in course_of(game).lessons.items()}
_CONTENT = Path(__file__).parent / "content"


class _Written(TypedDict):
    title: str
    text: str
    tasks: list[dict[str, str]]


class Text(NamedTuple):
    title: str
    body: str
    tasks: list[tuple[str, str]]  # what to do, and what it shows once done


class Chapter(NamedTuple):
    lesson: str
    title: str
    rules: tuple[str, ...]


def course(game: Game) -> list[str]:
    return list(course_of(game).lessons)


def after(lesson: Lesson[S], tasks: int, profile: Profile) -> S:
    """The situation once this many of the lesson's tasks are done."""
    situation = profile.govern(lesson.start)
    for goal in lesson.tasks[:tasks]:
        situation = profile.govern(goal["from"]) if "from" in goal else situation
        for path in controls(goal):
            situation = course_of(lesson.game).tasks.reach(situation, path, goal)
    return situation


def before(lesson: Lesson[S], task: int, profile: Profile) -> S:
    goal = lesson.tasks[task]
    return profile.govern(goal["from"]) if "from" in goal else after(lesson, task, profile)


def fresh_question(name: str, profile: Profile, random: Random) -> Question:
    """For a pupil who has been helped with the lesson's own, and could now pass it from memory."""
    lesson = LESSONS[name]
    if lesson.again:
        return lesson.again(profile, random)
    return drills.drill(lesson.game, drills.LEVELS.low, profile, random, {}, lesson.rules)


@cache
def content(game: Game, language: str) -> dict[str, _Written]:
    return tomllib.loads((_CONTENT / language / f"{game}.toml").read_text("utf-8"))


def title(name: str, language: str) -> str:
    return content(LESSONS[name].game, language)[name]["title"]


def chapters(game: Game, profile: Profile, language: str) -> list[Chapter]:
    """The lessons, and after them the club's tests if it has any."""
    found = [Chapter(name, title(name, language), LESSONS[name].rules) for name in course(game)]
    if tests := tuple(club_test_questions.topics(game, profile)):
        found.append(Chapter("", say(_("The club’s tests"), language), tests))
    return found


def topic_title(topic: str, profile: Profile, language: str) -> str:
    tests = club_test_questions.tests_among([topic], profile)
    return say(tests[0].label, language) if tests else article(topic, language).title


def _fill(template: str, facts: dict[str, object], language: str) -> str:
    return re.sub(r"\{(\w+)\}", lambda name: say(facts[name[1]], language), template.strip())


def text(name: str, language: str, profile: Profile) -> Text:
    lesson, numbers = LESSONS[name], course_of(LESSONS[name].game).tasks.numbers
    words, filled = content(lesson.game, language)[name], []
    for number, (goal, task) in enumerate(zip(lesson.tasks, words["tasks"], strict=True), 1):
        own = {path.rpartition(".")[2]: goal[path] for path in controls(goal)}
        known = own | numbers(profile, after(lesson, number, profile))
        filled.append((_fill(task["do"], known, language), _fill(task["done"], known, language)))
    return Text(words["title"], _fill(words["text"], numbers(profile, None), language), filled)
