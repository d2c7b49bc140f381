"""A table that is read by a score: a row for each span of scores, and a cell for each column.

A fire chart's tables and a club's tests are such tables, with cells of their own kinds.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Annotated, Generic, NamedTuple, TypeVar

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, verbatim
from assistant.core.odds import Spread
from assistant.core.values import Name, Whole, fold

C = TypeVar("C")
MAX_COLUMNS = 30
MAX_ROWS = 60
MAX_MODIFIERS = 60
SCORE = Whole(-9999, 9999)
DRM = Whole(-100, 100)  # what one modifier adds to the roll


def wrong_size(*where: str) -> InputError:
    problem = _(
        "A table has from 1 to {columns} columns and from 1 to {rows} rows.",
        columns=MAX_COLUMNS,
        rows=MAX_ROWS,
    )
    return InputError(problem, *where)


def span_label(low: int | None, high: int | None) -> Msg:
    """In words, which no spreadsheet takes for a date or a formula."""
    if low is None:
        return _("{high} or less", high=str(high))
    if high is None:
        return _("{low} or more", low=str(low))
    return verbatim(str(low)) if low == high else _("from {low} to {high}", low=str(low), high=str(high))


@dataclass(frozen=True)
class Row(Generic[C]):
    """The cells for scores from `low` to `high`; None leaves that end open."""

    cells: tuple[C, ...]
    low: Annotated[int, SCORE] | None = None
    high: Annotated[int, SCORE] | None = None

    @property
    def span(self) -> tuple[float, float]:
        return (-inf if self.low is None else self.low, inf if self.high is None else self.high)

    @property
    def label(self) -> Msg:
        return span_label(self.low, self.high)


class Fault(NamedTuple):
    """What is wrong with a table, and in which of its rows or columns, counted from 0."""

    error: InputError
    row: int | None = None
    column: int | None = None


def refuse(errors: Iterable[InputError]) -> None:
    """Raises one error that tells of them all, if there are any."""
    if found := list(errors):
        raise found[0] if len(found) == 1 else InputError(joined((each.message for each in found), " "))


def column_faults(columns: Sequence[str]) -> Iterator[Fault]:
    names = [fold(name) for name in columns]
    for number, name in enumerate(names):
        if not name or name in names[:number]:
            place = _("column “{column}”", column=columns[number] or number + 1)
            yield Fault(InputError(_("Each column needs a name of its own."), place), column=number)


def row_faults(rows: Sequence[Row[C]], width: int) -> Iterator[Fault]:
    """Every row of the wrong width or written backwards, and every overlap and gap."""
    highest: Row[C] | None = None
    for number, row in sorted(enumerate(rows), key=lambda each: each[1].span):
        (low, high), problems = row.span, []
        if len(row.cells) != width:
            problems.append(_("The row needs one cell for each column."))
        if low > high or row.span == (-inf, inf):
            problems.append(_("Write the lower roll first."))
        elif highest and low <= highest.span[1]:
            problems.append(_("It overlaps row “{row}”.", row=highest.label))
        elif highest and low > highest.span[1] + 1:
            problems.append(_("There is a gap between it and row “{row}”.", row=highest.label))
        if highest is None or max(low, high) > max(highest.span):
            highest = row
        for problem in problems:
            yield Fault(InputError(problem, _("row “{row}”", row=row.label)), number)


@dataclass(frozen=True)
class DiceTable(Generic[C]):
    columns: tuple[Name, ...]
    rows: tuple[Row[C], ...]

    def __post_init__(self) -> None:
        if not (1 <= len(self.columns) <= MAX_COLUMNS and 1 <= len(self.rows) <= MAX_ROWS):
            raise wrong_size()
        refuse(fault.error for fault in self.faults())

    def faults(self) -> Iterator[Fault]:
        yield from column_faults(self.columns)
        yield from row_faults(self.rows, len(self.columns))

    @cached_property
    def rising(self) -> list[Row[C]]:
        return sorted(self.rows, key=lambda row: row.span)

    def column(self, name: str) -> int | None:
        """The column picked by name; a table with one column needs no picking."""
        if len(self.columns) == 1:
            return 0
        return self.columns.index(name) if name in self.columns else None

    def row_for(self, roll: int) -> Row[C] | None:
        return next((row for row in self.rows if row.span[0] <= roll <= row.span[1]), None)

    def look_up(self, column: int, roll: int) -> C | None:
        return row.cells[column] if (row := self.row_for(roll)) else None

    def weights(self, column: int, scores: Spread) -> dict[C | None, int]:
        """How many of the throws give each result, lowest scores first. None is for those with no row."""
        weights: dict[C | None, int] = {}
        first, counted = self.rising[0].low, 0
        if first is not None and (counted := scores.at_most(first - 1)):
            weights[None] = counted
        for row in self.rising:
            reached = scores.at_most(row.high)
            if reached > counted:
                cell = row.cells[column]
                weights[cell] = weights.get(cell, 0) + reached - counted
                counted = reached
        if counted < scores.total:
            weights[None] = weights.get(None, 0) + scores.total - counted
        return weights

    def missing(self, lowest: int, highest: int) -> list[tuple[int, int]]:
        """The spans of these scores that have no row."""
        first, last = self.rising[0].low, self.rising[-1].high
        below = [(lowest, min(first - 1, highest))] if first is not None and lowest < first else []
        return below + ([(max(last + 1, lowest), highest)] if last is not None and last < highest else [])
