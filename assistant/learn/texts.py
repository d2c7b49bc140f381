"""A lesson's words, with every number filled in from the rules."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from assistant.core.dice import D10, D20
from assistant.core.messages import ngettext, signed
from assistant.games import Game
from assistant.games.musket_pike.exchange import SECOND_CHECK
from assistant.games.musket_pike.firing import MOVING_FIRE
from assistant.games.musket_pike.situation import PISTOLS
from assistant.games.profile import Profile
from assistant.games.rpf import tables, working
from assistant.games.rpf.modifiers import MODIFIERS
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.terms import RANGES
from assistant.games.rpf.volley import resolve
from assistant.i18n import say
from assistant.learn import tasks
from assistant.learn.lessons import LESSONS

_CONTENT = Path(__file__).parent / "content"


class Text(NamedTuple):
    title: str
    body: str
    tasks: list[tuple[str, str]]  # what to do, and what it shows once done


@cache
def content(game: Game, language: str) -> dict[str, Any]:
    return tomllib.loads((_CONTENT / language / f"{game}.toml").read_text("utf-8"))


def title(name: str, language: str) -> str:
    return str(content(LESSONS[name].game, language)[name]["title"])


def _of_rules(profile: Profile) -> dict[str, object]:
    return {
        "platoon": ngettext("{n} figure", "{n} figures", tables.PLATOON),
        "sides": D20.high,
        "arc": tables.ARC,
        "gap": tables.NARROWEST_GAP,
        "test_disorder": signed(tables.DISORDER_ON_TEST),
        "moving_fire": signed(MOVING_FIRE),
        "second_check": signed(SECOND_CHECK),
        "pistols": ngettext("{n} pistol", "{n} pistols", PISTOLS.high),
        "d10_low": D10.low,
        "d10_high": D10.high,
        **{name: signed(profile.house.value(name)) for name in MODIFIERS},
        **{f"ruling_{key}": switch.reading(profile.rulings) for key, switch in SWITCHES.items()},
    }


def _of_shot(situation: Any) -> dict[str, object]:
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


def _fill(template: str, facts: dict[str, object], language: str) -> str:
    return template.strip().format_map({name: say(value, language) for name, value in facts.items()})


def text(name: str, language: str, profile: Profile) -> Text:
    lesson, facts = LESSONS[name], _of_rules(profile)
    words, filled = content(lesson.game, language)[name], []
    for number, (goal, task) in enumerate(zip(lesson.tasks, words["tasks"], strict=True), 1):
        own = {path.rpartition(".")[2]: value for path, value in goal.items()}
        shot = _of_shot(tasks.after(lesson, number, profile)) if lesson.game is Game.RPF else {}
        known = own | facts | shot
        filled.append((_fill(task["do"], known, language), _fill(task["done"], known, language)))
    return Text(words["title"], _fill(words["text"], facts, language), filled)
