"""The commands, in the order of the help: each reads its options, hands them on, and prints the answer."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from assistant import api
from assistant.core.errors import InputError, within
from assistant.core.messages import Msg, _, joined
from assistant.core.values import KEY, not_one_of, read_choice
from assistant.games import Game
from assistant.games.club_tests.definition import POOL, ClubTest, Kind
from assistant.games.club_tests.use import COUNT, Use, check_counts
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.learn import drills
from assistant.learn.questions import Question, Throw
from assistant.reports import battle_report, club_tests, worksheet
from assistant.storage import battles, situations

Option = tuple[str, Msg, Mapping[str, Any]]  # its name, its help, and the rest for argparse
Run = Callable[[Namespace, str], int]  # is given the options and the language; returns the exit status


class Command(NamedTuple):
    run: Run
    summary: Msg
    options: tuple[Option, ...]


COMMANDS: dict[str, Command] = {}


def _command(summary: Msg, *options: Option) -> Callable[[Run], Run]:
    """Offers a function as the command of its name."""

    def offer(run: Run) -> Run:
        COMMANDS[run.__name__] = Command(run, summary, options)
        return run

    return offer


def _option(name: str, text: Msg, **settings: object) -> Option:
    return name, text, settings


def _file(name: str, text: Msg, **settings: object) -> Option:
    return name, text, {"type": Path, "metavar": "FILE", **settings}


_PROFILE = _("a club profile to work under")
PROFILE_OPTION = _file("--profile", _PROFILE)
SEED_OPTION = _option("--seed", _("the same seed gives the same result"), metavar="N")
GAME_OPTION = _option("--game", joined(Game, " | "), default=next(iter(Game)), metavar="G")
_ANY_GAME = _option("--game", joined(Game, " | "), metavar="G")
_DICE_OPTIONS = (
    _option("--dice", _("the faces of real dice, such as 3,17,8"), metavar="FACES"),
    _option("--roll", _("roll the dice"), action="store_true"),
    SEED_OPTION,
)
_MODIFIERS = {"action": "append", "default": [], "metavar": "MODIFIER[=N]"}


def seed_of(given: Namespace) -> int | None:
    with within("--seed"):
        return None if given.seed is None else drills.SEED.read(given.seed)


def _random(given: Namespace) -> Random | None:
    """What rolls the dice, if the options ask for that."""
    if given.roll and given.dice is not None:
        raise InputError(_("Use either --dice or --roll."))
    if seed_of(given) is not None and not given.roll:
        raise InputError(_("--seed goes with --roll."))
    return Random(seed_of(given)) if given.roll else None


def profile_of(given: Namespace) -> Profile:
    return api.read_profile(path) if (path := getattr(given, "profile", None)) else api.STANDARD


def game_named(given: Namespace) -> Game:
    with within("--game"):
        return read_choice(given.game, Game)


def complain(error: InputError, language: str) -> int:
    print(say(error.message, language), file=sys.stderr)
    return 2


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False))


def _show(result: api.Result, given: Namespace) -> int:
    for warning in result.warnings:
        print(warning, file=sys.stderr)
    if given.json:
        print_json(result.data)
    else:
        print(result.text)
    return 0


@_command(
    _("work out a shot described in words"),
    _option("words", _("a shot or a question, in either language"), nargs="+", metavar="WORDS"),
    _ANY_GAME,
    PROFILE_OPTION,
    *_DICE_OPTIONS,
)
def ask(given: Namespace, language: str) -> int:
    dice, profile = _random(given) or given.dice, profile_of(given)
    game = None if given.game is None else game_named(given)
    return _show(api.ask(" ".join(given.words), profile, dice, language, game), given)


@_command(
    _("work out the shots in situation files"),
    _file("files", _("situation files"), nargs="+"),
    *_DICE_OPTIONS,
    PROFILE_OPTION,
)
def explain(given: Namespace, language: str) -> int:
    _random(given)  # options that conflict are refused once, not for each file
    profile, status = profile_of(given), 0
    for path in given.files:
        try:
            shot = api.read_situation(path, profile)
            with within(str(path)):
                result = api.explain(shot, _random(given) or given.dice, language)
        except InputError as error:
            status = complain(error, language)
        else:
            _show(result._replace(text=f"{path}\n{result.text}\n") if len(given.files) > 1 else result, given)
    return status


def _test_named(given: Namespace) -> ClubTest:
    tests = profile_of(given).tests
    with within(str(given.profile)), within("tests"):
        if not tests:
            raise InputError(_("The profile has no tests."))
        if (key := KEY.read(given.key)) not in tests:
            raise not_one_of(given.key, tests)
    return tests[key]


def _counts(test: ClubTest, settings: Sequence[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for setting in settings:
        name, equals, count = setting.partition("=")
        with within(key := KEY.read(name)):
            if key in counts:
                raise InputError(_("It is given twice."))
            counts[key] = COUNT.read(count) if equals else 1
    check_counts(test, counts)
    return counts


def _column(test: ClubTest, name: str | None) -> int | None:
    if name is None and len(test.columns) > 1:
        raise InputError(_("Name one of the columns: {names}.", names=joined(test.columns)))
    if name is not None and not test.columns:
        raise InputError(_("The test has no such column."))
    if name is not None and test.column_called(name) is None:
        raise not_one_of(name, test.columns)
    return None if name is None else test.column_called(name)


def _use(test: ClubTest, given: Namespace) -> Use:
    with within("--set"):
        first = _counts(test, given.set)
    with within("--other"):
        if given.other and test.kind is not Kind.OPPOSED:
            raise InputError(_("Only an opposed test has another side."))
        other = _counts(test, given.other)
    with within("--column"):
        column = _column(test, given.column)
    with within("--count"):
        if (test.kind is Kind.POOL) == (given.count is None):
            raise InputError(_("Say how many dice.") if given.count is None else _("Only a pool has this."))
        return Use(test, first, other, column, None if given.count is None else POOL.read(given.count))


@_command(
    _("work out one of the club’s tests"),
    _option("key", _("the test’s key in the profile"), metavar="KEY"),
    _file("--profile", _PROFILE, required=True),
    _option("--set", _("a modifier that holds, and how many times"), **_MODIFIERS),
    _option("--other", _("the same for the other side of an opposed test"), **_MODIFIERS),
    _option("--column", _("the column of its table"), metavar="NAME"),
    _option("--count", _("how many dice a pool has"), metavar="N"),
    *_DICE_OPTIONS,
)
def test(given: Namespace, language: str) -> int:
    random, use = _random(given), _use(_test_named(given), given)
    return _show(api.Result(*club_tests.worked(use, given.dice, random, language)), given)


@_command(
    _("look a rule up by its number or by words"),
    _option("query", _("a number or words, in either language"), nargs="+", metavar="QUERY"),
    _file("--book", _("the club’s book: PDF, DOCX, a saved web page or text")),
)
def rule(given: Namespace, language: str) -> int:
    return _show(api.look_up(" ".join(given.query), language, book=getattr(given, "book", None)), given)


def _question_data(question: Question, language: str) -> dict[str, object]:
    """It holds what `test` or `explain` would be given, and what that would answer."""
    data: dict[str, object] = {"question": say(question.text, language)}
    if isinstance(about := question.situation, Throw):
        key, use, faces = about
        column = None if use.column is None else say(use.test.columns[use.column], language)
        asked = {"key": key, "set": use.first, "other": use.other, "column": column, "count": use.count}
        data |= {"test": asked | {"dice": faces}, "answer": club_tests.use_data(use, faces, language)}
    else:
        answer = api.explain(api.Shot(about, api.STANDARD), None, language)
        data |= {"situation": situations.to_data(about), "answer": answer.data}
    return data | {"solution": say(question.solution, language), "topics": question.rules}


def _drilled_game(given: Namespace, topics: Sequence[str], profile: Profile) -> Game:
    """If none is named, the first that has these topics."""
    if given.game is not None:
        return game_named(given)
    for game in Game if topics else ():
        with suppress(InputError):
            drills.read_topics(topics, game, profile)
            return game
    return next(iter(Game))


@_command(
    _("print practice questions with their answers"),
    _ANY_GAME,
    _option(
        "--topic",
        _("only this rule, such as 14.3/cover; it may be given again"),
        action="append",
        metavar="RULE",
    ),
    _option("--count", _("how many questions"), default="10", metavar="N"),
    SEED_OPTION,
    PROFILE_OPTION,
)
def drill(given: Namespace, language: str) -> int:
    profile, typed = profile_of(given), getattr(given, "topic", None) or ()
    game = _drilled_game(given, typed, profile)
    with within("--topic"):
        topics = drills.read_topics(typed, game, profile) if typed else ()
    with within("--count"):
        count = drills.COUNT.read(given.count)
    if (seed := seed_of(given)) is None:
        seed = drills.new_seed()
    questions = drills.series(game, count, seed, profile, topics)
    if given.json:
        print_json([_question_data(question, language) for question in questions])
    else:
        print(worksheet.as_text(questions, game, seed, language, topics, profile))
    return 0


@_command(
    _("print a saved battle’s report"),
    _file("battle", _("a battle file"), metavar="BATTLE"),
    _option("--html", _("print one self-contained web page"), action="store_true"),
)
def report(given: Namespace, language: str) -> int:
    if (as_page := getattr(given, "html", False)) and given.json:
        raise InputError(_("Use either --json or --html."))
    folded = battles.load_history(given.battle).folded
    if given.json:
        print_json(
            battle_report.as_data(folded.battle) | {"tests": battle_report.tests_data(folded, language)}
        )
    else:
        print((battle_report.as_page if as_page else battle_report.as_text)(folded, language))
    return 0


@_command(
    _("read a unit list"),
    _file("file", _("a text, CSV, xlsx, xls or ods file, or an army")),
    GAME_OPTION,
    PROFILE_OPTION,
)
def army(given: Namespace, language: str) -> int:
    return _show(api.read_army(given.file, game_named(given), profile_of(given), language), given)


@_command(
    _("work out the exact odds of an RPF! firefight"), _file("file", _("a forecast file")), PROFILE_OPTION
)
def forecast(given: Namespace, language: str) -> int:
    return _show(api.forecast(given.file, profile_of(given), language), given)
