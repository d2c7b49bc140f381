"""What a lesson's task starts from, and what it comes to when it is done."""

from typing import Any

from assistant.games.profile import Profile
from assistant.learn.seam import Goal, Lesson, course_of


def controls(goal: Goal) -> list[str]:
    """Two keys are no controls: "stage", of an exchange; and "from", a situation to start the task from."""
    return [path for path in goal if path not in ("stage", "from")]


def after(lesson: Lesson, tasks: int, profile: Profile) -> Any:
    """The situation once this many of the lesson's tasks are done."""
    situation = profile.govern(lesson.start)
    for goal in lesson.tasks[:tasks]:
        situation = profile.govern(goal["from"]) if "from" in goal else situation
        for path in controls(goal):
            situation = course_of(lesson.game).reach(situation, path, goal)
    return situation


def before(lesson: Lesson, task: int, profile: Profile) -> Any:
    goal = lesson.tasks[task]
    return profile.govern(goal["from"]) if "from" in goal else after(lesson, task, profile)
