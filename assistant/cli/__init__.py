"""volley-cli (docs/formats.md)."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from assistant import arguments
from assistant.cli import commands
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.i18n import say

_PROFILE = ("--profile", _("a club profile to work under"), {"type": Path, "metavar": "FILE"})
_SEED = ("--seed", _("the same seed gives the same result"), {"metavar": "N"})
_COMMANDS = (
    (
        commands.explain,
        _("work out the shots in situation files"),
        (
            ("files", _("situation files"), {"nargs": "+", "type": Path, "metavar": "FILE"}),
            ("--dice", _("the faces of real dice, such as 3,17,8"), {"metavar": "FACES"}),
            ("--roll", _("roll the dice"), {"action": "store_true"}),
            _SEED,
            _PROFILE,
        ),
    ),
    (
        commands.rule,
        _("look a rule up by its number or by words"),
        (("query", _("a number or words, in either language"), {"nargs": "+", "metavar": "QUERY"}),),
    ),
    (
        commands.drill,
        _("print practice questions with their answers"),
        (
            ("--game", _("rpf or musket_pike"), {"default": "rpf", "metavar": "G"}),
            ("--count", _("how many questions"), {"default": "10", "metavar": "N"}),
            _SEED,
            _PROFILE,
        ),
    ),
    (
        commands.report,
        _("print a saved battle’s log"),
        (("battle", _("a battle file"), {"type": Path, "metavar": "BATTLE"}),),
    ),
)


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    language = arguments.start(argv)
    parser = arguments.program("volley-cli", _("Volley’s rules, without the window."), language)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for run, summary, options in _COMMANDS:
        command = subparsers.add_parser(
            run.__name__, help=say(summary, language), description=say(summary, language)
        )
        command.set_defaults(run=run)
        for name, text, settings in (*options, ("--json", _("print JSON"), {"action": "store_true"})):
            command.add_argument(name, help=say(text, language), **settings)
        arguments.add_language(command, language)
    given = parser.parse_args(argv)
    try:
        status: int = given.run(given, language)
        sys.stdout.flush()
    except InputError as error:
        return commands.complain(error, language)
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough; keep Python from flushing again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
