"""Every game's lessons, by name."""

from assistant.games import Game
from assistant.learn.seam import Goal as Goal
from assistant.learn.seam import Lesson as Lesson
from assistant.learn.seam import course_of

LESSONS = {name: lesson for game in Game for name, lesson in course_of(game).LESSONS.items()}


def course(game: Game) -> list[str]:
    return list(course_of(game).LESSONS)
