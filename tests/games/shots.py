"""Shots written as in situation files, and answered in the public format."""

import json
from pathlib import Path

from assistant.games.musket_pike import exchange
from assistant.games.musket_pike.charts import Chart, FireTable, Row
from assistant.games.musket_pike.situation import Extra, Result
from assistant.games.musket_pike.terms import Table
from assistant.games.rpf import volley
from assistant.reports import answers
from assistant.storage import situations

DATA = Path(__file__).parent.parent / "data"

# No edition of the game has these values.
MADE_UP = Chart(
    "Made up for tests",
    {
        Table.HEAVY_INFANTRY: FireTable(
            ("Teapots", "Spoons"),
            (
                Row((Result(), Result()), None, 0),
                Row((Result(morale_check=True), Result(formation=7)), 1, 3),
                Row((Result(11), Result(22, 1, True)), 4, 8),
                Row((Result(33, 2, True, "tea is spilt"), Result(44)), 9, None),
            ),
        ),
        Table.CAVALRY: FireTable(("Ponies",), (Row((Result(),), 0, 4), Row((Result(55),), 5, 7))),
    },
    (Extra("Full moon", 2), Extra("Hiccups", -1)),
)


def situation(shooter=(), target=(), group=(), **rest):
    """Four regulars with muskets, at close range unless the shot says otherwise."""
    group = dict(group)
    reach = {} if "distance_cm" in group or "reaction" in rest else {"band": "close"}
    data = {
        "game": "rpf",
        "shooter": {"quality": "regular", **dict(shooter)},
        "target": dict(target),
        "groups": [{"figures": 4, **reach, **group}],
    }
    return situations.from_data(data | rest)


def answer(shot, language="en", chart=None):
    if hasattr(shot, "shooter"):
        data = answers.volley_data(volley.resolve(shot), language)
    else:
        data = answers.exchange_data(exchange.resolve(shot, chart), language)
    return json.loads(json.dumps(data))


def fire(*parts, **keys):
    """The first group's answer."""
    return answer(situation(*parts, **keys))["groups"][0]


def action(name="skirmishing", firer=(), shot=(), target=(), **rest):
    """One hex of heavy infantry fires at X, which is in a front hex and replies once."""
    data = {
        "game": "musket_pike",
        "action": name,
        "firer": {"kind": "heavy_infantry", "order": "make_ready", **dict(firer)},
        "targets": {"X": {"kind": "heavy_infantry", "replies": 1, **dict(target)}},
        "shots": [{"target": "X", "hex": "front_left", **dict(shot)}],
    }
    return situations.from_data(data | rest)


def ids(steps):
    return [step["id"] for step in steps]


def sources(steps):
    return {note["source"] for step in steps for note in step.get("notes", ())}


def without_text(data):
    if isinstance(data, dict):
        return {key: without_text(value) for key, value in data.items() if key != "text"}
    return [without_text(item) for item in data] if isinstance(data, list) else data
