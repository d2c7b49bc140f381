"""volley-cli ask"""

from argparse import Namespace

from assistant import api
from assistant.cli import shared
from assistant.core.messages import _


def ask(given: Namespace, language: str) -> int:
    dice, profile = shared.dice_of(given), shared.profile_of(given)
    game = None if given.game is None else shared.game_named(given)
    return shared.show(api.ask(" ".join(given.words), profile, dice, language, game), given)


COMMAND = shared.Command(
    ask,
    _("work out a shot that is said in words"),
    (
        ("words", _("a shot or a question, in either language"), {"nargs": "+", "metavar": "WORDS"}),
        (*shared.GAME_OPTION[:2], {"metavar": "G"}),
        shared.PROFILE_OPTION,
        *shared.DICE_OPTIONS,
    ),
)
