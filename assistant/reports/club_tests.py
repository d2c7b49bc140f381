"""A club's test: its answer as plain data (docs/formats.md) and as text, and its tables as HTML."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from random import Random

from assistant.core.dice import read_numbers, roll
from assistant.core.errors import within
from assistant.core.messages import _, joined, percent, pgettext
from assistant.core.steps import CLUB
from assistant.games.club_tests.definition import ClubTest, Kind
from assistant.games.club_tests.use import Use
from assistant.games.club_tests.working import amount_said, answer, dice_step, natural_said
from assistant.i18n import say
from assistant.reports.html import Html
from assistant.reports.palette import GAPS
from assistant.reports.reference_sheet import PADDING, beside
from assistant.reports.working import Data, Working, all_cited, as_text

_COLUMNS_BESIDE = 3  # a test with more has its results under its modifiers
# Qt gives a heading no margin after a table.
_SPACE = f'<p style="margin:0; font-size:{GAPS["tight"]}px">&nbsp;</p>'
_ACROSS, _ACROSS_NARROW = 8, 3  # more columns than these go on in another table


def use_data(use: Use, faces: Sequence[int], language: str, rolled: bool = False) -> Data:
    sections = answer(use, faces, rolled).sections
    steps = (
        step._replace(rule=step.rule.removeprefix(CLUB)) for section in sections for step in section.steps
    )
    weights = Counter[str]()
    for result, weight in use.odds().items():
        weights[say(result or "", language)] += weight
    total = weights.total()
    data: Data = {
        "modifier": use.modifier,
        "steps": all_cited(steps, language),
        "odds": {result: str(Fraction(weight, total)) for result, weight in weights.items()},
    }
    if faces:
        score = use.score(faces)
        data |= {"faces": list(faces), "score": score, "result": say(use.result(score) or "", language)}
    return data


def _faces(use: Use, typed: str | None, random: Random | None) -> tuple[int, ...]:
    if typed is None:
        return roll(use.test.die, use.dice, random) if random else ()
    with within("--dice"):
        use.score(faces := read_numbers(typed, use.test.die))
    return faces


def worked(use: Use, typed: str | None, random: Random | None, language: str) -> tuple[Data, str]:
    """The answer as data and as text; with typed faces, or rolled."""
    faces, rolled = _faces(use, typed, random), random is not None
    shown = answer(use, faces, rolled)
    lines = [as_text(Working.of(use.test.games[0], shown), language), ""]
    if odds := shown.outcomes:
        for name, weight in zip(odds.names, odds.odds.weights, strict=True):
            lines.append(f"  {percent(Fraction(weight, odds.odds.total)):>4}  {say(name, language)}")
    return use_data(use, faces, language, rolled), "\n".join(lines)


def _table(header: Sequence[object], rows: Iterable[Sequence[object]], html: Html) -> str:
    """Unlike a printed table's, its cells are the club's words, and may be long enough to wrap."""
    lines = [[html.fine_print(each) for each in header]]
    lines += [[html.text(each) for each in row] for row in rows]
    cells = ((html.cell(text, "center" if n else "left") for n, text in enumerate(line)) for line in lines)
    head, *body = map("".join, cells)
    return html.table(body, PADDING, head)


def results(test: ClubTest, html: Html) -> str:
    if not test.table:
        return ""
    first = _("Successes") if test.kind is Kind.POOL else _("Score")
    names, across = test.columns or (pgettext("chart", "Result"),), _ACROSS_NARROW if html.narrow else _ACROSS
    parts = (slice(start, start + across) for start in range(0, len(names), across))
    rows = test.table.rising
    return "".join(
        _table([first, *names[part]], ([row.label, *row.cells[part]] for row in rows), html) for part in parts
    )


def _modifiers(test: ClubTest, html: Html) -> str:
    rows = []
    for each in test.modifiers.values():
        group = each.one_of and _("{group}: one only", group=each.one_of)
        rows.append([joined(filter(None, (each.label, group, each.rule)), " · "), amount_said(each)])
    return _table([_("Condition"), _("Modifier")], rows, html) if rows else ""


def as_html(tests: Iterable[ClubTest], html: Html) -> str:
    """As a player looks them up: on the reference sheet, and beside a question."""
    parts = []
    for test in tests:
        lines = [dice_step(test).text, *(natural_said(*each) for each in test.natural.items())]
        left, right = _modifiers(test, html), results(test, html)
        fits = left and right and len(test.columns) <= _COLUMNS_BESIDE
        parts.append(f"{_SPACE}{html.heading(test.title)}{html.text(joined(lines, '. '))}.")
        parts.append(beside(left, right, html) if fits else left + right)
    return "".join(parts)
