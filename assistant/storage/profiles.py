"""Club profile files (docs/formats.md)."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import tomli_w

from assistant.core.dice_table import refuse
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.games.club_tests import ties
from assistant.games.club_tests.definition import ClubTest
from assistant.games.parts import unit_facts
from assistant.games.profile import Profile
from assistant.storage.files import read_toml, without_version, write_toml
from assistant.storage.schema import spelt_out, structure, unstructure

VERSION = 3
MEGABYTES = 16  # the largest chart that the limits allow fits


def _loose_ties(profile: Profile) -> Iterator[InputError]:
    for key, test in profile.tests.items():
        if test.ties or test.effects:
            for error in ties.faults(test, [unit_facts(game, profile) for game in test.games]):
                yield InputError(error.problem, f"tests.{key}.{error.where[0]}")


def load(path: Path, own: bool = False) -> Profile:
    with within(str(path)):
        data = read_toml(path, MEGABYTES, own)
        if not data:
            raise InputError(_("The file is empty."))
        if "game" in data:
            raise InputError(_("This is a situation file, not a club profile."), "game")
        profile = structure(without_version(data, VERSION), Profile)
        refuse(_loose_ties(profile))
        return profile


def save(path: Path, profile: Profile) -> None:
    data = {"version": VERSION, **unstructure(profile), "rulings": spelt_out(profile.rulings)}
    write_toml(path, tomli_w.dumps(data))


def save_tests(path: Path, tests: Mapping[str, ClubTest]) -> None:
    """A set of tests for another club: a profile that holds nothing else."""
    write_toml(path, tomli_w.dumps({"version": VERSION, **unstructure(Profile(tests=tests))}))
