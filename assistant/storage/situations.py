"""Situation files (docs/formats.md)."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli_w

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import read_choice
from assistant.games import Game
from assistant.games.musket_pike import situation as musket_pike
from assistant.games.profile import Profile
from assistant.games.rpf import situation as rpf
from assistant.storage.files import read_toml, without_version, write_text
from assistant.storage.schema import spelt_out, structure, unstructure

VERSION = 1
Situation = rpf.Situation | musket_pike.Situation


def from_data(data: dict[str, Any], profile: Profile | None = None) -> Situation:
    """The file's rulings win over the profile's one by one; its [house] replaces the profile's whole."""
    data = without_version(data, VERSION)
    with within("game"):
        if "game" not in data:
            raise InputError(_("This key is required."))
        game = read_choice(data.pop("game"), Game)
    if game is Game.MUSKET_PIKE:
        return structure(data, musket_pike.Situation)
    situation = structure(data, rpf.Situation)
    if profile is None:
        return situation
    own = {key: getattr(situation.rulings, key) for key in data.get("rulings", {})}
    house = situation.house if "house" in data else profile.house
    return replace(situation, rulings=replace(profile.rulings, **own), house=house)


def to_data(situation: Situation) -> dict[str, Any]:
    """Leaves out the keys that the situation does not set."""
    game = Game.RPF if isinstance(situation, rpf.Situation) else Game.MUSKET_PIKE
    return {"game": game.value, **unstructure(situation)}


def to_record(situation: Situation) -> dict[str, Any]:
    """With every switch and house rule, so that it gives the same answer under any profile."""
    data = to_data(situation)
    if isinstance(situation, rpf.Situation):
        data |= {"rulings": spelt_out(situation.rulings), "house": unstructure(situation.house)}
    return data


def load(path: Path, profile: Profile | None = None) -> Situation:
    with within(str(path)):
        return from_data(read_toml(path), profile)


def save(path: Path, situation: Situation) -> None:
    write_text(path, tomli_w.dumps({"version": VERSION, **to_record(situation)}))
