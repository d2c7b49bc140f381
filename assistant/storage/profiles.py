"""Club profile files (docs/formats.md)."""

from pathlib import Path

import tomli_w

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.games.profile import Profile
from assistant.storage.files import read_toml, without_version, write_toml
from assistant.storage.schema import spelt_out, structure, unstructure

VERSION = 2
MEGABYTES = 16  # the largest chart that the limits allow fits


def load(path: Path, own: bool = False) -> Profile:
    with within(str(path)):
        data = read_toml(path, MEGABYTES, own)
        if not data:
            raise InputError(_("The file is empty."))
        if "game" in data:
            raise InputError(_("This is a situation file, not a club profile."), "game")
        return structure(without_version(data, VERSION), Profile)


def save(path: Path, profile: Profile) -> None:
    data = {"version": VERSION, **unstructure(profile), "rulings": spelt_out(profile.rulings)}
    write_toml(path, tomli_w.dumps(data))
