"""volley-cli report"""

from argparse import Namespace
from pathlib import Path

from assistant.cli.shared import Command, print_json
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.reports import battle_report
from assistant.reports.battles import as_data, tests_data
from assistant.storage import battles


def report(given: Namespace, language: str) -> int:
    if (as_page := getattr(given, "html", False)) and given.json:
        raise InputError(_("Use either --json or --html."))
    folded = battles.load_history(given.battle).folded
    if given.json:
        print_json(as_data(folded.battle) | {"tests": tests_data(folded, language)})
    else:
        print((battle_report.as_page if as_page else battle_report.as_text)(folded, language))
    return 0


COMMAND = Command(
    report,
    _("print a saved battle’s report"),
    (
        ("battle", _("a battle file"), {"type": Path, "metavar": "BATTLE"}),
        ("--html", _("print one self-contained web page"), {"action": "store_true"}),
    ),
)
