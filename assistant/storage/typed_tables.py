"""Dice tables and their modifiers as people type or paste them, in either language.

Reading never stops at a fault: each is marked with its cell, so that all can be shown together.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise
from typing import Generic, NamedTuple, TypeVar

from assistant.core.dice_table import (
    DRM,
    MAX_COLUMNS,
    MAX_MODIFIERS,
    MAX_ROWS,
    SCORE,
    Fault,
    Row,
    column_faults,
    row_faults,
    wrong_size,
)
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.core.values import DASHES, NAME, excerpt, fold, one_line

C = TypeVar("C")
Cells = tuple[tuple[str, ...], ...]
AnyCells = Sequence[Sequence[str]]
Place = tuple[int, int]  # a row and a column, from 0

_N = r"([+-]?[0-9]{1,4})(?:[.,]0+)?"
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
_NATURAL = re.compile(rf"(?:nat(?:ural)?|unmodified|(?:чист|натур)\w*(?: бросок)?)\.? ?{_N}")
_MODIFIERS = re.compile(r"(?:(?:die roll |dice )?modifiers?|drms|модификаторы?(?: броска)?|поправки):?")
_VALUE = re.compile(
    r"(?:value|drms?|mod(?:ifier)?s?|effect|значение|мод(?:ификатор)?ы?|поправка|\+/-|±)[.:]?"
)
_SIGNED_END = re.compile(r"(.+?):? \(?([+−–-][0-9]+)\)?")
_SIGNED_START = re.compile(r"([+−–-][0-9]+):? (.+)")


class Mark(NamedTuple):
    error: InputError
    place: Place | None = None


class Marks(list[Mark]):
    @contextmanager
    def at(self, place: Place | None, *where: Msg) -> Iterator[None]:
        """Marks an InputError raised inside, and goes on."""
        try:
            yield
        except InputError as error:
            self.append(Mark(InputError(error.problem, *where, *error.where), place))


def read_span(text: str) -> tuple[int | None, int | None]:
    """The modified rolls of a row: "3", "4-6", "9+" or "0 or less"."""
    words = fold(text).translate(DASHES)
    if found := _ONE.fullmatch(words):
        return SCORE.read(found[1]), SCORE.read(found[1])
    if found := _RANGE.fullmatch(words):
        return SCORE.read(found[1]), SCORE.read(found[2])
    if found := _AT_MOST.fullmatch(words):
        return None, SCORE.read(found[1] or found[2])
    if found := _AT_LEAST.fullmatch(words):
        return SCORE.read(found[1] or found[2]), None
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


def _natural(text: str) -> int | None:
    return int(found[1]) if (found := _NATURAL.fullmatch(fold(text))) else None


def _first(row: Sequence[str]) -> int:
    return next(index for index, cell in enumerate(row) if cell)


def _is_title(row: list[str], below: list[str]) -> bool:
    """A lone cell is a title, unless it is the header of a one-column table or a row that lacks its cells."""
    if sum(map(bool, row)) > 1 or is_span(row[_first(row)]):
        return False
    return _first(row) <= _first(below) or not is_span(below[_first(below)])


def cleaned(cell: str) -> str:
    """As typed, unless it came with a spreadsheet's odd spaces or control characters."""
    return cell.strip() if cell.isprintable() else one_line(cell)


def _filled(cells: AnyCells) -> dict[int, list[str]]:
    return {n: texts for n, row in enumerate(cells) if any(texts := list(map(cleaned, row)))}


@dataclass
class TypedTable(Generic[C]):
    """What could be read of a table. It is whole only if nothing is marked."""

    title: str = ""
    corner: str = ""
    header: int | None = None  # the row that names the columns
    columns: list[str] = field(default_factory=list)
    rows: list[Row[C]] = field(default_factory=list)
    natural: dict[int, tuple[C, Place]] = field(default_factory=dict)
    marks: Marks = field(default_factory=Marks)
    lines: list[int] = field(default_factory=list)  # where each of the rows was typed
    places: list[int] = field(default_factory=list)  # and the rolls, then each column

    def mark(self, fault: Fault) -> None:
        line = (self.header or 0) if fault.row is None else self.lines[fault.row]
        self.marks.append(
            Mark(fault.error, (line, self.places[0 if fault.column is None else fault.column + 1]))
        )


def _read_row(table: TypedTable[C], line: int, texts: list[str], read: Callable[[str], C]) -> None:
    (label, *texts), marks, cells = texts, table.marks, []
    row, total, width = _("row “{row}”", row=excerpt(label)), _natural(label), len(table.columns)
    if extra := next((place for place in range(width, len(texts)) if texts[place]), 0):
        problem = _(
            "The row has more cells than there are column names. "
            "In a CSV file, put a cell with a comma in quotes."
        )
        marks.append(Mark(InputError(problem, row), (line, table.places[extra + 1])))
    for number, (name, text) in enumerate(zip(table.columns, texts, strict=False)):
        if text or total is None or not any(texts):
            with marks.at(
                (line, table.places[number + 1]), row, *[_("column “{column}”", column=name)] * bool(name)
            ):
                cells.append(read(text))
    with marks.at(start := (line, table.places[0]), row):
        if total is None:
            table.rows.append(Row(tuple(cells), *read_span(label)))
            table.lines.append(line)
        elif total in table.natural or len(set(cells)) > 1:
            raise InputError(_("A natural roll has one result, whatever the column."))
        elif cells:
            table.natural[total] = cells[0], start


def read_typed(cells: AnyCells, read: Callable[[str], C], header_needed: bool = True) -> TypedTable[C]:
    """A header of column names, then a row for each span of rolls or each natural roll.

    Titles and empty rows and columns are passed over. A table with no filled cell has no rows and no faults.
    """
    table, filled = TypedTable[C](), _filled(cells)
    titles = next((n for n, pair in enumerate(pairwise(filled.values())) if not _is_title(*pair)), 0)
    for line in list(filled)[:titles]:
        row = filled.pop(line)
        table.title = table.title or row[_first(row)]
    table.places = sorted({place for row in filled.values() for place, cell in enumerate(row) if cell})
    rows = {
        n: [row[place] if place < len(row) else "" for place in table.places] for n, row in filled.items()
    }
    spans = [row for row in rows.values() if _natural(row[0]) is None]
    if len(table.places) > MAX_COLUMNS + 1 or len(spans) > MAX_ROWS + 1:
        table.marks.append(Mark(wrong_size()))
    elif len(table.places) > 1:
        _read_rows(table, rows, read, header_needed)
    return table


def _read_rows(
    table: TypedTable[C], rows: dict[int, list[str]], read: Callable[[str], C], header_needed: bool
) -> None:
    line, (corner, *names) = next(iter(rows.items()))
    if is_span(corner) or _natural(corner) is not None:
        table.columns = [""] * len(names)
    else:
        table.header, table.corner = line, rows.pop(line)[0]
        table.columns = [*dropwhile(lambda name: not name, reversed(names))][::-1] or [""]
    if not any(any(row[1:]) for row in rows.values()):
        return
    if any(table.columns):
        for fault in column_faults(table.columns):
            table.mark(fault)
    elif header_needed or len(table.columns) > 1:
        table.marks.append(
            Mark(InputError(_("The first row must name the columns.")), (line, table.places[1]))
        )
    for name, place in zip(table.columns, table.places[1:], strict=False):
        with table.marks.at((line, place)):
            NAME.read(name)
    for line, texts in rows.items():
        _read_row(table, line, texts, read)
    for fault in row_faults([Row((), row.low, row.high) for row in table.rows], 0):
        table.mark(fault)


class TypedModifier(NamedTuple):
    name: str
    value: int
    place: Place  # of its name
    rest: list[str]  # the cells after its value


def _name_first(cells: list[str]) -> list[str]:
    """A printed chart may give the value first, or both in one cell."""
    if not any(cells[1:]) and (found := _SIGNED_END.fullmatch(cells[0]) or _SIGNED_START.fullmatch(cells[0])):
        cells = [found[1], found[2]]
    name, value, *rest = cells + [""] * (len(cells) < 2)
    is_number = [bool(_ONE.fullmatch(text.translate(DASHES))) for text in (name, value)]
    return [value, name, *rest] if is_number == [True, False] else [name, value, *rest]


def read_typed_modifiers(cells: AnyCells, more: int = 0) -> tuple[list[TypedModifier], Marks]:
    """A name and a whole number in each row, and up to `more` other cells. Headings are passed over."""
    modifiers, marks, names = list[TypedModifier](), Marks(), set[str]()
    for line, row in _filled(cells).items():
        left = _first(row)
        name, value, *rest = _name_first(row[left:] if more else [*filter(None, row)])
        headings = _VALUE.fullmatch(fold(value)) or (_VALUE.fullmatch(fold(name)) and not is_span(value))
        if not names and (headings or (not value and _MODIFIERS.fullmatch(fold(name)))):
            continue
        where = _("Modifiers"), _("row “{row}”", row=excerpt(name or value))
        with marks.at((line, left), *where):
            if not name or fold(NAME.read(name)) in names or len(names) == MAX_MODIFIERS:
                raise InputError(
                    _("Each modifier needs a name of its own; at most {most} of them.", most=MAX_MODIFIERS)
                )
        names.add(fold(name))
        with marks.at((line, left + 1), *where):
            if not value or any(rest[more:]):
                raise InputError(_("A modifier is a name and a whole number."))
            modifiers.append(TypedModifier(name, DRM.read(value), (line, left), (rest + [""] * more)[:more]))
    return modifiers, marks


def trimmed(cells: AnyCells) -> Cells:
    """Without the empty cells that end each row, or the empty rows that end the grid."""
    rows = [
        tuple(dropwhile(lambda cell: not cell, (cell.strip() for cell in reversed(row))))[::-1]
        for row in cells
    ]
    return tuple(dropwhile(lambda row: not row, reversed(rows)))[::-1]


def parted(cells: AnyCells) -> tuple[Cells, Cells]:
    """A pasted table, and the modifiers that stand below it under their heading."""
    headings = (n for n, row in _filled(cells).items() if _MODIFIERS.fullmatch(fold(row[_first(row)])))
    line = next(headings, len(cells))
    return trimmed(cells[:line]), trimmed(cells[line + 1 :])
