"""volley-cli forecast"""

from argparse import Namespace
from pathlib import Path

from assistant.cli.shared import PROFILE_OPTION, Command, print_json, profile_of
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import read_choice
from assistant.games import Game
from assistant.reports import working
from assistant.reports.parts import forecast_of
from assistant.storage.files import read_toml


def forecast(given: Namespace, language: str) -> int:
    profile = profile_of(given)
    with within(str(given.file)):
        keys = read_toml(given.file)
        with within("game"):
            if "game" not in keys:
                raise InputError(_("This key is required."))
            game = read_choice(keys["game"], Game)
        data, shown = forecast_of(game, keys, profile, language)
    if given.json:
        print_json(data)
    else:
        print(working.as_text(shown, language))
    return 0


COMMAND = Command(
    forecast,
    _("work out the exact odds of an RPF! firefight"),
    (("file", _("a forecast file"), {"type": Path, "metavar": "FILE"}), PROFILE_OPTION),
)
