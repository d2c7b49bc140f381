"""What a lesson's task starts from, and what it comes to when it is done."""

from assistant.games.profile import Profile
from assistant.learn.parts import course_of
from assistant.learn.seam import NOT_CONTROLS, Goal, Lesson, S


def controls(goal: Goal) -> list[str]:
    return [path for path in goal if path not in NOT_CONTROLS]


def after(lesson: Lesson[S], tasks: int, profile: Profile) -> S:
    """The situation once this many of the lesson's tasks are done."""
    situation = profile.govern(lesson.start)
    for goal in lesson.tasks[:tasks]:
        situation = profile.govern(goal["from"]) if "from" in goal else situation
        for path in controls(goal):
            situation = course_of(lesson.game).reach(situation, path, goal)
    return situation


def before(lesson: Lesson[S], task: int, profile: Profile) -> S:
    goal = lesson.tasks[task]
    return profile.govern(goal["from"]) if "from" in goal else after(lesson, task, profile)
