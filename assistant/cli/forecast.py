"""volley-cli forecast"""

from argparse import Namespace
from pathlib import Path

from assistant import api
from assistant.cli.shared import PROFILE_OPTION, Command, profile_of, show
from assistant.core.messages import _


def forecast(given: Namespace, language: str) -> int:
    return show(api.forecast(given.file, profile_of(given), language), given)


COMMAND = Command(
    forecast,
    _("work out the exact odds of an RPF! firefight"),
    (("file", _("a forecast file"), {"type": Path, "metavar": "FILE"}), PROFILE_OPTION),
)
