"""What a lesson's task starts from, and what it comes to when it is done."""

from typing import Any

from assistant.games.profile import Profile
from assistant.learn.seam import Goal, Lesson, course_of


def controls(goal: Goal) -> list[str]:
    return [path for path in goal if path != "stage"]


def after(lesson: Lesson, tasks: int, profile: Profile) -> Any:
    """The situation once this many of the lesson's tasks are done."""
    situation = profile.govern(lesson.start)
    for goal in lesson.tasks[:tasks]:
        for path in controls(goal):
            situation = course_of(lesson.game).reach(situation, path, goal)
    return situation
