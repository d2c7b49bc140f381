"""Club profile files (docs/formats.md)."""

from pathlib import Path

import tomli_w

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.games.profile import Profile
from assistant.storage.files import read_toml, without_version, write_text
from assistant.storage.schema import spelt_out, structure, unstructure

VERSION = 2


def load(path: Path) -> Profile:
    with within(str(path)):
        data = read_toml(path)
        if not data:
            raise InputError(_("The file is empty."))
        if "game" in data:
            raise InputError(_("This is a situation file, not a club profile."), "game")
        return structure(without_version(data, VERSION), Profile)


def save(path: Path, profile: Profile) -> None:
    data = {"version": VERSION, **unstructure(profile), "rulings": spelt_out(profile.rulings)}
    write_text(path, tomli_w.dumps(data))
