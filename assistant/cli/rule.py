"""volley-cli rule"""

from argparse import Namespace
from pathlib import Path

from assistant import api
from assistant.cli.shared import Command, show
from assistant.core.messages import _


def rule(given: Namespace, language: str) -> int:
    return show(api.look_up(" ".join(given.query), language, book=getattr(given, "book", None)), given)


COMMAND = Command(
    rule,
    _("look a rule up by its number or by words"),
    (
        ("query", _("a number or words, in either language"), {"nargs": "+", "metavar": "QUERY"}),
        (
            "--book",
            _("the club’s book: PDF, DOCX, a saved web page or text"),
            {"type": Path, "metavar": "FILE"},
        ),
    ),
)
