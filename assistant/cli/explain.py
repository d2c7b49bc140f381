"""volley-cli explain"""

from argparse import Namespace
from pathlib import Path

from assistant import api
from assistant.cli.shared import (
    DICE_OPTIONS,
    PROFILE_OPTION,
    Command,
    complain,
    dice_of,
    profile_of,
    show,
)
from assistant.core.errors import InputError, within
from assistant.core.messages import _


def explain(given: Namespace, language: str) -> int:
    dice_of(given)  # options that conflict are refused once, not for each file
    profile, status = profile_of(given), 0
    for path in given.files:
        try:
            shot = api.read_situation(path, profile)
            with within(str(path)):
                result = api.explain(shot, dice_of(given), language)
        except InputError as error:
            status = complain(error, language)
        else:
            show(result._replace(text=f"{path}\n{result.text}\n") if len(given.files) > 1 else result, given)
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
