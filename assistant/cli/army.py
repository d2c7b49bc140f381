"""volley-cli army"""

from argparse import Namespace
from pathlib import Path

from assistant import api
from assistant.cli import shared
from assistant.core.messages import _


def army(given: Namespace, language: str) -> int:
    game, profile = shared.game_named(given), shared.profile_of(given)
    return shared.show(api.read_army(given.file, game, profile, language), given)


COMMAND = shared.Command(
    army,
    _("read a unit list"),
    (
        ("file", _("a text, CSV, xlsx, xls or ods file, or an army"), {"type": Path, "metavar": "FILE"}),
        shared.GAME_OPTION,
        shared.PROFILE_OPTION,
    ),
)
