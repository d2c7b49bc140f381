"""Situation files (docs/formats.md)."""

from pathlib import Path

import tomli_w

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import read_choice
from assistant.games import AnySituation, Game
from assistant.games.parts import situation_type
from assistant.games.profile import Profile
from assistant.storage.files import read_toml, without_version, write_toml
from assistant.storage.schema import Plain, spelt_out, structure, unstructure

VERSION = 2


def _clubs_parts(kind: type[AnySituation]) -> list[str]:
    """What a situation of this kind takes from a profile."""
    return [key for key in ("rulings", "house") if key in kind.__annotations__]


def under(profile: Profile, data: Plain) -> Plain:
    """The file's rulings win over the profile's one by one; its [house] replaces the profile's whole."""
    own = data.get("rulings", {})
    rulings = unstructure(profile.rulings) | own if isinstance(own, dict) else own
    return {"house": unstructure(profile.house), **data, "rulings": rulings}


def take_game(data: Plain) -> Game:
    """Takes the game out of any file's keys."""
    with within("game"):
        if "game" not in data:
            raise InputError(_("This key is required."))
        return read_choice(data.pop("game"), Game)


def from_data(data: Plain, profile: Profile | None = None) -> AnySituation:
    data = without_version(data, VERSION)
    kind = situation_type(take_game(data))
    for source, derived in kind.DERIVED.items():
        if source in data and derived in data:
            raise InputError(_("Give either {one} or {other}, not both.", one=source, other=derived), derived)
        if source not in data and derived not in data:
            raise InputError(_("This key is required."), derived)
    return structure(under(profile, data) if profile and _clubs_parts(kind) else data, kind)


def to_data(situation: AnySituation) -> Plain:
    """Leaves out the keys that the situation does not set."""
    data = {"game": situation.game.value, **unstructure(situation)}
    derived = [key for source, key in situation.DERIVED.items() if source in data]
    return {key: value for key, value in data.items() if key not in derived}


def to_record(situation: AnySituation) -> Plain:
    """With every switch and house rule, so that it gives the same answer under any profile."""
    whole = {"rulings": spelt_out, "house": unstructure}
    return to_data(situation) | {
        key: whole[key](getattr(situation, key)) for key in _clubs_parts(type(situation))
    }


def load(path: Path, profile: Profile | None = None) -> AnySituation:
    with within(str(path)):
        return from_data(read_toml(path), profile)


def save(path: Path, situation: AnySituation) -> None:
    write_toml(path, tomli_w.dumps({"version": VERSION, **to_record(situation)}))
