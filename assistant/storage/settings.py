"""This PC's preferences. Read at every start, so it does without the slower schema library."""

import json
from pathlib import Path

from assistant.core.errors import within
from assistant.core.values import NAME, not_one_of
from assistant.games import Game
from assistant.i18n import LANGUAGES
from assistant.storage.files import Parsed, read_json, without_version, write_text

VERSION = 1
TEXT_SIZES = (100, 115, 130, 150)
# Each setting's values, the default first; None is any name.
CHOICES: dict[str, tuple[object, ...] | None] = {
    "language": ("", *LANGUAGES),
    "theme": ("system", "light", "dark"),
    "text_size": TEXT_SIZES,
    "game": tuple(game.value for game in Game),
    "club_rules": (True, False),
    "welcomed": (False, True),
    "learner": None,
}
DEFAULTS: Parsed = {key: values[0] if values else "" for key, values in CHOICES.items()}


def load(path: Path) -> Parsed:
    with within(str(path)):
        settings = without_version(read_json(path, own=True), VERSION)
        for key, value in settings.items():
            with within(key):
                if key not in CHOICES:
                    raise not_one_of(key, CHOICES)
                if (values := CHOICES[key]) is None:
                    settings[key] = NAME.read(value)
                elif value not in values or type(value) is not type(values[0]):
                    raise not_one_of(value, map(json.dumps, values))
    return DEFAULTS | settings


def save(path: Path, settings: Parsed) -> None:
    write_text(path, json.dumps({"version": VERSION, **settings}, ensure_ascii=False, indent=1))
