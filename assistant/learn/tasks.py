"""What a lesson's task starts from, and what it comes to when it is done.

A goal's keys are the form's fields, and also: "dice" (roll them), "return fire" (swap the sides), "hex",
"action", and "stage", which is no control but the step of the exchange that the others are set on.
"""

from dataclasses import replace
from typing import Any

from assistant.games import Game
from assistant.games.musket_pike import editing as pike
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.situation import Result, Situation
from assistant.games.profile import Profile
from assistant.games.rpf import editing, sides
from assistant.learn.lessons import Goal, Lesson


def _set_rpf(situation: Any, path: str, value: Any) -> Any:
    if path == "return fire":
        return sides.swap(situation, 0, None)
    return situation if path == "dice" else editing.change(situation, 0, path, value)


def _set_pike(situation: Situation, path: str, value: Any, stage: int) -> Situation:
    part, _dot, key = path.partition(".")
    match part:
        case "firer":
            return pike.change_firer(situation, key, value)
        case "enemy" | "eliminated":
            return pike.change_target(situation, situation.shots[0].target, key or part, value)
        case "action":
            return pike.with_action(situation, *value)
        case "hex":
            return pike.aim(situation, value, None)
        case "result" if firing := resolve(situation).stages[stage].firing:
            return pike.with_throw(situation, firing.slot, firing.throw, replace(Result(), **{key: value}))
    return situation


def controls(goal: Goal) -> list[str]:
    return [path for path in goal if path != "stage"]


def after(lesson: Lesson, tasks: int, profile: Profile) -> Any:
    """The situation once this many of the lesson's tasks are done."""
    rpf = lesson.game is Game.RPF
    situation: Any = profile.govern(lesson.start) if rpf else lesson.start
    for goal in lesson.tasks[:tasks]:
        for path in controls(goal):
            value = goal[path]
            situation = (
                _set_rpf(situation, path, value)
                if rpf
                else _set_pike(situation, path, value, goal.get("stage", 0))
            )
    return situation
