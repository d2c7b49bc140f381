"""The club's tests as a player looks them up: on the reference sheet, and beside a question."""

from collections.abc import Iterable, Sequence

from assistant.core.messages import _, joined, pgettext
from assistant.games.club_tests.definition import ClubTest, Kind
from assistant.games.club_tests.working import amount_said, dice_step, natural_said
from assistant.reports.digests import PADDING, beside
from assistant.reports.html import Html
from assistant.reports.palette import GAPS

_COLUMNS_BESIDE = 3  # a test with more has its results under its modifiers
# Qt gives a heading no margin after a table.
_SPACE = f'<p style="margin:0; font-size:{GAPS["tight"]}px">&nbsp;</p>'
_ACROSS, _ACROSS_NARROW = 8, 3  # more columns than these go on in another table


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
    parts = []
    for test in tests:
        lines = [dice_step(test).text, *(natural_said(*each) for each in test.natural.items())]
        left, right = _modifiers(test, html), results(test, html)
        fits = left and right and len(test.columns) <= _COLUMNS_BESIDE
        parts.append(f"{_SPACE}{html.heading(test.title)}{html.text(joined(lines, '. '))}.")
        parts.append(beside(left, right, html) if fits else left + right)
    return "".join(parts)
