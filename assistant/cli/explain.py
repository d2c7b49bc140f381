"""volley-cli explain"""

from argparse import Namespace
from pathlib import Path

from assistant.cli.shared import (
    DICE_OPTIONS,
    PROFILE_OPTION,
    Command,
    complain,
    print_json,
    profile_of,
    random_of,
)
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.games import game_of
from assistant.reports import working
from assistant.reports.parts import views_of
from assistant.storage import situations


def explain(given: Namespace, language: str) -> int:
    random_of(given)  # options that conflict are refused once, not for each file
    profile, status = profile_of(given), 0
    for path in given.files:
        try:
            situation = situations.load(path, profile)
            with within(str(path)):
                random = random_of(given)
                data, shown = views_of(game_of(situation)).explain(
                    situation, profile, language, given.dice, random
                )
        except InputError as error:
            status = complain(error, language)
            continue
        if given.json:
            print_json(data)
        else:
            text = working.as_text(shown, language)
            print(f"{path}\n{text}\n" if len(given.files) > 1 else text)
    return status


COMMAND = Command(
    explain,
    _("work out the shots in situation files"),
    (
        ("files", _("situation files"), {"nargs": "+", "type": Path, "metavar": "FILE"}),
        *DICE_OPTIONS,
        PROFILE_OPTION,
    ),
)
