"""Forecast files (docs/formats.md)."""

from pathlib import Path

import tomli_w

from assistant.battle.rpf.forecast.plan import Plan
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.storage.files import without_version, write_text
from assistant.storage.schema import spelt_out, structure, unstructure
from assistant.storage.situations import under

VERSION = 1
_BATTLES = ("id", "side", "brigade", "losses")  # of a unit's keys, those that matter only in its battle


def from_data(data: dict[str, object], profile: Profile) -> Plan:
    """Whoever read the file has checked its game."""
    keys = {key: value for key, value in without_version(data, VERSION).items() if key != "game"}
    return structure(under(profile, keys), Plan)


def save(path: Path, plan: Plan) -> None:
    """With every switch and house rule, so that it gives the same answer under any profile."""
    data = unstructure(plan) | {"rulings": spelt_out(plan.rulings), "house": unstructure(plan.house)}
    for side in ("first", "second"):
        data[side] = {
            key: value for key, value in data[side].items() if value is not None and key not in _BATTLES
        }
    write_text(path, tomli_w.dumps({"version": VERSION, "game": Game.RPF.value, **data}))
