"""A fire chart's rows and cells as people write them, in either language."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import DASHES, NAME, excerpt, fold
from assistant.games.musket_pike.charts import MAX_COLUMNS, MAX_ROWS, FireTable, Row, wrong_size
from assistant.games.musket_pike.charts import cell_text as cell_text
from assistant.games.musket_pike.situation import DRM, HITS, Extra, Result
from assistant.games.musket_pike.terms import Meaning
from assistant.i18n import say

Grid = list[list[str]]
Cursor = Callable[[tuple[int, int] | None], object]

_N = r"([+-]?[0-9]{1,3})(?:[.,]0+)?"
_ONE = re.compile(_N)
_RANGE = re.compile(rf"(?:from |от |с )?{_N} ?(?:-|\.\.\.?|…|to|до|по) ?{_N}")
_AT_MOST = re.compile(
    rf"(?:≤|<=|up to|до) ?{_N}|{_N} ?"
    r"(?:-|(?:or|and|и|или) (?:less|lower|below|under|менее|меньше|ниже))"
)
_AT_LEAST = re.compile(
    rf"(?:≥|>=|от) ?{_N}|{_N} ?"
    r"(?:\+|(?:or|and|и|или) (?:more|higher|above|over|более|больше|выше))"
)
_DATE = re.compile(
    r"\d+[./-]\d+[./-]\d+.*|\d+[ ./-][^\W\d]{3,}\.?([ -]\d+)?|[^\W\d]{3,}[ .-]\d+|\d+[./]\d+|\d{5}"
)
_TOKEN = re.compile(
    r"[ ,;+/]*(?:(?P<morale>morale checks?|morale|mc|m|проверка морали|мораль|пм|м)"
    r"|(?P<count>[0-9]+)? ?"
    r"(?:(?P<formation>formation hits?|formation|form|fh|f|(?:хит\w* )?(?:постр|стро)\w*)"
    r"|(?P<casualties>casualty hits?|casualt\w+|cas|ch|c|hits?|(?:хит\w* )?пот\w*))"
    r"|(?P<bare>[0-9]+)(?![.,/][0-9]))\.?(?![^\W\d])[ ,;+/]*"
)


def read_span(text: str) -> tuple[int | None, int | None]:
    """The modified rolls of a row: "3", "4-6", "9+" or "0 or less"."""
    words = fold(text).translate(DASHES)
    if found := _ONE.fullmatch(words):
        return DRM.read(found[1]), DRM.read(found[1])
    if found := _RANGE.fullmatch(words):
        return DRM.read(found[1]), DRM.read(found[2])
    if found := _AT_MOST.fullmatch(words):
        return None, DRM.read(found[1] or found[2])
    if found := _AT_LEAST.fullmatch(words):
        return DRM.read(found[1] or found[2]), None
    if _DATE.fullmatch(words):
        raise InputError(
            _("This looks like a range that a spreadsheet turned into a date. Write it as “4 to 6”.")
        )
    raise InputError(_("Write a row’s rolls as “3”, “4-6”, “9+” or “0 or less”."))


def is_span(text: str) -> bool:
    try:
        read_span(text)
    except InputError:
        return False
    return True


def _unreadable(text: str) -> InputError:
    return InputError(
        _("“{value}” cannot be read. Write a cell as “2 cas, 1 form, MC (a note)”.", value=excerpt(text))
    )


def read_cell(text: str) -> Result:
    """ "2 cas, 1 form, MC (a note)", or a dash for no effect. A bare first number is casualty hits."""
    body, bracket, note = text.strip().partition("(")
    words = re.sub(r"^([0-9]+)[.,]00?$", r"\1", fold(body).translate(DASHES))
    if not words and not bracket:
        raise InputError(_("The cell is empty. Put a dash for no effect."))
    if ")" in note and not note.endswith(")"):
        raise _unreadable(text)
    found: dict[str, int] = {}
    position = len(words) if words in ("-", "--", "ne", "no effect", "нет", "без эффекта") else 0
    while position < len(words):
        token = _TOKEN.match(words, position)
        kind = token and (
            "morale" if token["morale"] else "formation" if token["formation"] else "casualties"
        )
        # The number in "MC+1" or "form 2" is no casualty hit.
        if not token or not kind or kind in found or (token["bare"] and position):
            raise _unreadable(text)
        found[kind] = HITS.read(token["count"] or token["bare"] or 1)
        position = token.end()
    return Result(
        found.get("casualties", 0),
        found.get("formation", 0),
        "morale" in found,
        NAME.read(note.removesuffix(")").strip()),
    )


def _is_title(row: list[str], below: list[str]) -> bool:
    """A lone cell is a title, unless it is the header of a one-column table."""
    if sum(map(bool, row)) > 1:
        return False
    column, start = (next(index for index, cell in enumerate(each) if cell) for each in (row, below))
    return column <= start or not is_span(below[start])


def _filled(grid: Sequence[Sequence[str]]) -> tuple[list[int], list[int], Grid]:
    """Without empty rows and columns, or titles above the header; and where each row and column was."""
    rows = {
        n: [cell.strip() for cell in row] for n, row in enumerate(grid) if any(cell.strip() for cell in row)
    }
    kept = list(rows)[
        next((n for n, pair in enumerate(pairwise(rows.values())) if not _is_title(*pair)), 0) :
    ]
    used = sorted({index for number in kept for index, cell in enumerate(rows[number]) if cell})
    if len(used) > MAX_COLUMNS + 1 or len(kept) > MAX_ROWS + 1:
        raise wrong_size()
    return kept, used, [[rows[n][index] if index < len(rows[n]) else "" for index in used] for n in kept]


def read_table(
    grid: Sequence[Sequence[str]], meaning: Meaning = Meaning.ASK, at: Cursor = lambda place: None
) -> FireTable | None:
    """A header of column names, then a row for each span of rolls. None if nothing is filled in.

    `at` is told of each cell before it is read, and None after the last.
    """
    lines, places, filled = _filled(grid)
    header, *body = filled or [[]]
    if any(header[1:]) and is_span(header[0]):
        raise InputError(_("The first row must name the columns."))
    if not any(any(row[1:]) for row in body):
        return None
    named = max((index for index, name in enumerate(header) if name), default=0)
    columns, rows = tuple(NAME.read(name) for name in header[1 : named + 1]), []
    if not columns:
        raise InputError(_("The first row must name the columns."))
    for line, (label, *cells) in zip(lines[1:], body, strict=True):
        with within(_("row “{row}”", row=excerpt(label))):
            at((line, places[0]))
            low, high = read_span(label)
            if any(cells[named:]):
                at((line, places[named + 1]))
                raise InputError(
                    _(
                        "The row has more cells than there are column names. "
                        "In a CSV file, put a cell with a comma in quotes."
                    )
                )
            results = []
            for place, name, cell in zip(places[1:], columns, cells, strict=False):
                with within(_("column “{column}”", column=name)):
                    at((line, place))
                    results.append(read_cell(cell))
        rows.append(Row(tuple(results), low, high))
    at(None)
    return FireTable(columns, tuple(rows), meaning)


def table_grid(table: FireTable | None, language: str) -> Grid:
    header = [say(_("Modified roll"), language), *(table.columns if table else ())]
    rows = table.rows if table else ()
    return [
        header,
        *([say(each, language) for each in (row.label, *map(cell_text, row.cells))] for row in rows),
    ]


def read_modifiers(grid: Sequence[Sequence[str]], at: Cursor = lambda place: None) -> tuple[Extra, ...]:
    extras = []
    for line, row in enumerate(grid):
        if cells := [cell.strip() for cell in row if cell.strip()]:
            at((line, max(place for place, cell in enumerate(row) if cell.strip())))
            with within(_("Modifiers")), within(_("row “{row}”", row=excerpt(cells[0]))):
                if len(cells) != 2:
                    raise InputError(_("A modifier is a name and a whole number."))
                extras.append(Extra(NAME.read(cells[0]), DRM.read(cells[1])))
    at(None)
    return tuple(extras)
