"""The commands that only hand their arguments on, and print the answer."""

from argparse import Namespace
from pathlib import Path

from assistant import api
from assistant.cli.shared import (
    DICE_OPTIONS,
    GAME_OPTION,
    PROFILE_OPTION,
    Command,
    complain,
    dice_of,
    game_named,
    print_json,
    profile_of,
    show,
)
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.reports import battle_report
from assistant.reports.battle_report import as_data, tests_data
from assistant.storage import battles


def ask(given: Namespace, language: str) -> int:
    dice, profile = dice_of(given), profile_of(given)
    game = None if given.game is None else game_named(given)
    return show(api.ask(" ".join(given.words), profile, dice, language, game), given)


ASK = Command(
    ask,
    _("work out a shot described in words"),
    (
        ("words", _("a shot or a question, in either language"), {"nargs": "+", "metavar": "WORDS"}),
        (*GAME_OPTION[:2], {"metavar": "G"}),
        PROFILE_OPTION,
        *DICE_OPTIONS,
    ),
)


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


EXPLAIN = Command(
    explain,
    _("work out the shots in situation files"),
    (
        ("files", _("situation files"), {"nargs": "+", "type": Path, "metavar": "FILE"}),
        *DICE_OPTIONS,
        PROFILE_OPTION,
    ),
)


def rule(given: Namespace, language: str) -> int:
    return show(api.look_up(" ".join(given.query), language, book=getattr(given, "book", None)), given)


RULE = Command(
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


def report(given: Namespace, language: str) -> int:
    if (as_page := getattr(given, "html", False)) and given.json:
        raise InputError(_("Use either --json or --html."))
    folded = battles.load_history(given.battle).folded
    if given.json:
        print_json(as_data(folded.battle) | {"tests": tests_data(folded, language)})
    else:
        print((battle_report.as_page if as_page else battle_report.as_text)(folded, language))
    return 0


REPORT = Command(
    report,
    _("print a saved battle’s report"),
    (
        ("battle", _("a battle file"), {"type": Path, "metavar": "BATTLE"}),
        ("--html", _("print one self-contained web page"), {"action": "store_true"}),
    ),
)


def army(given: Namespace, language: str) -> int:
    game, profile = game_named(given), profile_of(given)
    return show(api.read_army(given.file, game, profile, language), given)


ARMY = Command(
    army,
    _("read a unit list"),
    (
        ("file", _("a text, CSV, xlsx, xls or ods file, or an army"), {"type": Path, "metavar": "FILE"}),
        GAME_OPTION,
        PROFILE_OPTION,
    ),
)


def forecast(given: Namespace, language: str) -> int:
    return show(api.forecast(given.file, profile_of(given), language), given)


FORECAST = Command(
    forecast,
    _("work out the exact odds of an RPF! firefight"),
    (("file", _("a forecast file"), {"type": Path, "metavar": "FILE"}), PROFILE_OPTION),
)
