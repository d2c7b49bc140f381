"""Musket & Pike's side of the learning seam."""

from dataclasses import replace

from assistant.core.dice import D10
from assistant.core.messages import _, ngettext, signed
from assistant.games import Game
from assistant.games.musket_pike import editing as pike
from assistant.games.musket_pike import examples
from assistant.games.musket_pike.exchange import SECOND_CHECK, resolve
from assistant.games.musket_pike.firing import MOVING_FIRE
from assistant.games.musket_pike.situation import PISTOLS, Result, Situation
from assistant.games.profile import Profile
from assistant.learn.musket_pike.asking import walk as walk
from assistant.learn.musket_pike.drills import THEMES
from assistant.learn.musket_pike.drills import drill as drill
from assistant.learn.musket_pike.lessons import LESSONS as LESSONS
from assistant.learn.seam import Example, Goal

EXAMPLES = {
    "steps": Example(
        Game.MUSKET_PIKE, _("Steps A to H"), "example", tuple(each for _title, each in examples.EXAMPLES)
    ),
}


def levels(profile: Profile) -> dict[str, int]:
    return {rule: theme.level for rule, theme in THEMES.items()}


def reach(situation: Situation, path: str, goal: Goal) -> Situation:
    """Besides the form's fields: "hex", "action", and "stage", the step that a result is set on."""
    value, stage = goal[path], goal.get("stage", 0)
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


def numbers(profile: Profile, situation: Situation | None = None) -> dict[str, object]:
    return {
        "moving_fire": signed(MOVING_FIRE),
        "second_check": signed(SECOND_CHECK),
        "pistols": ngettext("{n} pistol", "{n} pistols", PISTOLS.high),
        "d10_low": D10.low,
        "d10_high": D10.high,
    }
