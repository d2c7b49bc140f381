"""Musket & Pike's side of the learning seam."""

from dataclasses import replace

from assistant.core.dice import D10
from assistant.core.messages import _, ngettext, signed
from assistant.games import Game
from assistant.games.musket_pike import editing as pike
from assistant.games.musket_pike import examples, form, layout, placing
from assistant.games.musket_pike.exchange import SECOND_CHECK, resolve
from assistant.games.musket_pike.firing import MOVING_FIRE
from assistant.games.musket_pike.situation import PISTOLS, Place, Situation
from assistant.games.profile import Profile
from assistant.learn.musket_pike.drills import EASY as EASY
from assistant.learn.musket_pike.drills import THEMES
from assistant.learn.musket_pike.drills import drill as drill
from assistant.learn.musket_pike.exercise import exercise as exercise
from assistant.learn.musket_pike.fire_questions import SLIPS as SLIPS
from assistant.learn.musket_pike.fire_questions import walk as walk
from assistant.learn.musket_pike.firefight import armies as armies
from assistant.learn.musket_pike.firefight import cues as cues
from assistant.learn.musket_pike.lessons import LESSONS as LESSONS
from assistant.learn.musket_pike.practice import for_real as for_real
from assistant.learn.musket_pike.practice import practising as practising
from assistant.learn.seam import Example, Goal
from assistant.learn.tasks import controls

EXAMPLES = {
    "steps": Example(
        Game.MUSKET_PIKE, _("Steps A to H"), "example", tuple(each for _title, each in examples.LAID_OUT)
    ),
}


def levels(profile: Profile) -> dict[str, int]:
    return {rule: theme.level for rule, theme in THEMES.items()}


def reach(situation: Situation, path: str, goal: Goal) -> Situation:
    """Besides the form's fields: the enemy's "hex" and "facing"; and the "roll" of the shot at "stage"."""
    value, enemy = goal[path], situation.shots[0].target
    if path == "hex":
        return placing.move(situation, enemy, layout.cell_of(Place(value), situation.firer.two_hex))
    if path == "facing":
        while not met(situation, {path: value}):
            situation = placing.turn(situation, enemy, 1)
        return situation
    if path == "roll":
        firing = resolve(situation).firings[goal["stage"]]
        return pike.with_throw(situation, firing.slot, replace(firing.throw, roll=value))
    return form.changed(situation, enemy, path, value)


def _value(situation: Situation, path: str, goal: Goal) -> object:
    enemy = situation.shots[0].target
    if path in ("hex", "facing"):
        return getattr(situation.targets[enemy].stands, path, None)
    if path == "roll":
        return next((each.throw.roll for each in resolve(situation).firings[goal["stage"] :]), None)
    return form.value(situation, enemy, path)


def met(situation: Situation, goal: Goal) -> bool:
    return all(_value(situation, path, goal) == goal[path] for path in controls(goal))


def numbers(profile: Profile, situation: Situation | None = None) -> dict[str, object]:
    return {
        "moving_fire": signed(MOVING_FIRE),
        "second_check": signed(SECOND_CHECK),
        "pistols": ngettext("{n} pistol", "{n} pistols", PISTOLS.high),
        "d10_low": D10.low,
        "d10_high": D10.high,
    }
