"""volley-cli explain"""

from argparse import Namespace
from pathlib import Path
from random import Random

from assistant.cli.shared import (
    PROFILE_OPTION,
    SEED_OPTION,
    Command,
    complain,
    print_json,
    profile_of,
    seed_of,
)
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.games import game_of
from assistant.reports import working
from assistant.reports.seam import views_of
from assistant.storage import situations


def explain(given: Namespace, language: str) -> int:
    if given.roll and given.dice is not None:
        raise InputError(_("Use either --dice or --roll."))
    if seed_of(given) is not None and not given.roll:
        raise InputError(_("--seed goes with --roll."))
    profile, status = profile_of(given), 0
    for path in given.files:
        try:
            situation = situations.load(path, profile)
            with within(str(path)):
                random = Random(seed_of(given)) if given.roll else None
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
        ("--dice", _("the faces of real dice, such as 3,17,8"), {"metavar": "FACES"}),
        ("--roll", _("roll the dice"), {"action": "store_true"}),
        SEED_OPTION,
        PROFILE_OPTION,
    ),
)
