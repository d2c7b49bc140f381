"""volley-cli (docs/formats.md)."""

import os
import sys
from collections.abc import Sequence

from assistant import arguments
from assistant.cli.commands import COMMANDS, complain
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.i18n import say


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    language = arguments.start(argv)
    parser = arguments.program("volley-cli", _("Volley’s rules, without the window."), language)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (run, summary, options) in COMMANDS.items():
        command = subparsers.add_parser(name, help=say(summary, language), description=say(summary, language))
        command.set_defaults(run=run)
        for option, text, settings in (*options, ("--json", _("print JSON"), {"action": "store_true"})):
            command.add_argument(option, help=say(text, language), **settings)
        arguments.add_language(command, language)
    given = parser.parse_args(argv)
    try:
        status: int = given.run(given, language)
        sys.stdout.flush()
    except InputError as error:
        return complain(error, language)
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough; keep Python from flushing again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
