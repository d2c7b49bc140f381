"""An argument parser that speaks the language given by --lang."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from assistant import __version__
from assistant.core.messages import Msg, _
from assistant.i18n import LANGUAGES, say, system_language

# argparse's own phrases, listed so that Babel extracts them.
_PHRASES = (
    _("usage: "),
    _("options"),
    _("positional arguments"),
    _("show this help message and exit"),
    _("%(prog)s: error: %(message)s\n"),
    _("argument %(argument_name)s: %(message)s"),
    _("the following arguments are required: %s"),
    _("unrecognized arguments: %s"),
    _("invalid choice: %(value)r (choose from %(choices)s)"),
    _("invalid %(type)s value: %(value)r"),
    _("expected one argument"),
    _("not allowed with argument %s"),
)


def start(argv: Sequence[str]) -> str:
    """Makes the console speak UTF-8 and argparse the wanted language, and returns that language."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", type=str.lower, nargs="?")
    asked = early.parse_known_args(argv)[0].lang
    language = asked if asked in LANGUAGES else system_language()
    phrases = {phrase.text: say(phrase, language) for phrase in _PHRASES}
    vars(argparse)["_"] = lambda text: phrases.get(text, text)
    return language


def add_language(parser: argparse.ArgumentParser, language: str) -> None:
    parser.add_argument(
        "--lang", type=str.lower, choices=list(LANGUAGES), help=say(_("the language"), language)
    )


def program(name: str, description: Msg, language: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(name, description=say(description, language))
    parser.add_argument(
        "--version",
        action="version",
        version=f"Volley {__version__}",
        help=say(_("show the version"), language),
    )
    add_language(parser, language)
    return parser


def for_window() -> tuple[Path | None, str | None]:
    """The file to open, and the language."""
    language = start(sys.argv[1:])
    parser = program("volley", _("A rules assistant for RPF! and Musket & Pike."), language)
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=say(_("a situation or a battle"), language)
    )
    given = parser.parse_args()
    return given.file, given.lang
