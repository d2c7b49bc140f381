"""RPF!'s side of the learning seam."""

from assistant.core.dice import D20
from assistant.core.messages import _, ngettext, signed
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.games.rpf import editing, examples, side_swap, tables, working
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.terms import RANGES
from assistant.games.rpf.volley import resolve
from assistant.learn.rpf.common_mistakes import NAMES
from assistant.learn.rpf.drills import EASY as EASY
from assistant.learn.rpf.drills import drill as drill
from assistant.learn.rpf.drills import themes
from assistant.learn.rpf.exercise import exercise as exercise
from assistant.learn.rpf.firefight import armies as armies
from assistant.learn.rpf.firefight import cues as cues
from assistant.learn.rpf.lessons import LESSONS as LESSONS
from assistant.learn.rpf.walkthrough import walk as walk
from assistant.learn.seam import Example, Goal

SLIPS = NAMES
EXAMPLES = {
    "example-1": Example(Game.RPF, _("Example 1"), "14.3/example-1", (examples.EXAMPLE_1,)),
    "example-2": Example(Game.RPF, _("Example 2"), "14.3/example-2", (examples.EXAMPLE_2,)),
}


def levels(profile: Profile) -> dict[str, int]:
    return {rule: theme.level for rule, theme in themes(profile).items()}


def practising(profile: Profile, language: str) -> Profile:
    return profile


def for_real(situation: Situation) -> Situation:
    return situation


def reach(situation: Situation, path: str, goal: Goal) -> Situation:
    """Besides the form's fields: "dice" rolls them, "return fire" swaps the sides, and "table" is a Drag."""
    if path == "table":
        return moves.on_table(situation, goal[path].solved)
    if path == "return fire":
        return side_swap.swap(situation, 0, None)
    return situation if path == "dice" else editing.change(situation, 0, path, goal[path])


def _of_shot(situation: Situation) -> dict[str, object]:
    volley = resolve(situation)
    fire = volley.groups[0]
    values = [step.value for step in fire.steps if step.value is not None and step.id != "round"]
    return {
        "answer": working.headline(volley),
        "range": RANGES[fire.aim.band] if fire.aim.band else "—",
        "base": values[0] if values else "—",
        "exact": values[-1] if values else "—",
        "chance": "—" if fire.aim.chance is None else fire.aim.chance,
        "platoons": ngettext("{n} full platoon", "{n} full platoons", fire.platoons.full),
        "spare": ngettext("{n} figure", "{n} figures", fire.platoons.left_over),
        "partial": fire.platoons.partial_chance,
    }


def numbers(profile: Profile, situation: Situation | None = None) -> dict[str, object]:
    return {
        "platoon": ngettext("{n} figure", "{n} figures", tables.PLATOON),
        "sides": D20.high,
        "arc": tables.ARC,
        "gap": tables.NARROWEST_GAP,
        "test_disorder": signed(tables.DISORDER_ON_TEST),
        **{name: signed(profile.house.value(name)) for name in MODIFIERS},
        **{f"ruling_{key}": switch.reading(profile.rulings) for key, switch in SWITCHES.items()},
        **(_of_shot(situation) if situation else {}),
    }
