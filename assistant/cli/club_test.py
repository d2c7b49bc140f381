"""volley-cli test"""

from argparse import Namespace
from collections.abc import Sequence

from assistant import api
from assistant.cli.shared import DICE_OPTIONS, PROFILE_OPTION, Command, profile_of, random_of, show
from assistant.core.errors import InputError, within
from assistant.core.messages import _, joined
from assistant.core.values import KEY, not_one_of
from assistant.games.club_tests.definition import POOL, ClubTest, Kind
from assistant.games.club_tests.use import COUNT, Use, check_counts
from assistant.reports.club_tests import worked


def _test(given: Namespace) -> ClubTest:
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
    if name is None:
        if len(test.columns) > 1:
            raise InputError(_("Name one of the columns: {names}.", names=joined(test.columns)))
        return None
    if (column := test.column_called(name)) is None:
        raise (
            not_one_of(name, test.columns) if test.columns else InputError(_("The test has no such column."))
        )
    return column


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


def test(given: Namespace, language: str) -> int:
    random = random_of(given)
    return show(api.Result(*worked(_use(_test(given), given), given.dice, random, language)), given)


_SETTING = {"action": "append", "default": [], "metavar": "MODIFIER[=N]"}
COMMAND = Command(
    test,
    _("work out one of the club’s tests"),
    (
        ("key", _("the test’s key in the profile"), {"metavar": "KEY"}),
        (*PROFILE_OPTION[:2], {**PROFILE_OPTION[2], "required": True}),
        ("--set", _("a modifier that holds, and how many times"), _SETTING),
        ("--other", _("the same for the other side of an opposed test"), _SETTING),
        ("--column", _("the column of its table"), {"metavar": "NAME"}),
        ("--count", _("how many dice a pool has"), {"metavar": "N"}),
        *DICE_OPTIONS,
    ),
)
