"""A club's own fire chart. The excerpt has none, and Volley ships none."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from math import inf
from typing import Annotated

from assistant.core.dice import D10
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, ngettext, pgettext, verbatim
from assistant.core.values import Name, fold
from assistant.games.musket_pike.columns import spans
from assistant.games.musket_pike.situation import DRM, Extra, Result
from assistant.games.musket_pike.terms import Meaning, Table

MAX_COLUMNS = 30
MAX_ROWS = 60
MAX_MODIFIERS = 60


def wrong_size() -> InputError:
    return InputError(
        _(
            "A table has from 1 to {columns} columns and from 1 to {rows} rows.",
            columns=MAX_COLUMNS,
            rows=MAX_ROWS,
        )
    )


@dataclass(frozen=True)
class Row:
    """The cells for modified rolls from `low` to `high`; None leaves that end open."""

    cells: tuple[Result, ...]
    low: Annotated[int, DRM] | None = None
    high: Annotated[int, DRM] | None = None

    @property
    def span(self) -> tuple[float, float]:
        return (-inf if self.low is None else self.low, inf if self.high is None else self.high)

    @property
    def label(self) -> Msg:
        """In words, which no spreadsheet takes for a date or a formula."""
        low, high = str(self.low), str(self.high)
        if self.low is None:
            return _("{high} or less", high=high)
        if self.high is None:
            return _("{low} or more", low=low)
        return verbatim(low) if low == high else _("from {low} to {high}", low=low, high=high)


@dataclass(frozen=True)
class FireTable:
    columns: tuple[Name, ...]
    rows: tuple[Row, ...]
    meaning: Meaning = Meaning.ASK

    def __post_init__(self) -> None:
        if not (1 <= len(self.columns) <= MAX_COLUMNS and 1 <= len(self.rows) <= MAX_ROWS):
            raise wrong_size()
        if not all(self.columns) or len({fold(name) for name in self.columns}) < len(self.columns):
            raise InputError(_("Each column needs a name of its own."))
        if self.meaning is not Meaning.ASK:
            spans(self.columns, self.meaning)
        for row in self.rows:
            place = _("row “{row}”", row=row.label)
            if len(row.cells) != len(self.columns):
                raise InputError(_("The row needs one cell for each column."), place)
            if row.span[0] > row.span[1] or row.span == (-inf, inf):
                raise InputError(_("Write the lower roll first."), place)
        for below, above in pairwise(sorted(self.rows, key=lambda row: row.span)):
            place = _("row “{row}”", row=above.label)
            if above.span[0] <= below.span[1]:
                raise InputError(_("It overlaps row “{row}”.", row=below.label), place)
            if above.span[0] > below.span[1] + 1:
                raise InputError(_("There is a gap between it and row “{row}”.", row=below.label), place)

    def merged(self, base: object, other: "FireTable") -> "FireTable":
        """A table is replaced whole: one window's columns would not fit another's rows."""
        return self

    def column(self, name: str) -> int | None:
        """The column picked by name; a table with one column needs no picking."""
        if len(self.columns) == 1:
            return 0
        return self.columns.index(name) if name in self.columns else None

    def column_for(self, value: int) -> str:
        """The column that is for this distance, strength or aspect; empty if there is none."""
        named = zip(self.columns, spans(self.columns, self.meaning), strict=True)
        return next((name for name, (low, high) in named if low <= value <= high), "")

    def row_for(self, roll: int) -> Row | None:
        return next((row for row in self.rows if row.span[0] <= roll <= row.span[1]), None)

    def look_up(self, column: int, roll: int) -> Result | None:
        return row.cells[column] if (row := self.row_for(roll)) else None

    def row_odds(self, drm: int) -> list[Fraction]:
        faces = range(D10.low, D10.high + 1)
        return [
            Fraction(sum(self.row_for(face + drm) is row for face in faces), len(faces)) for row in self.rows
        ]

    def odds(self, column: int, drm: int) -> list[tuple[Result | None, Fraction]]:
        """Each result's exact probability; None stands for rolls that have no row."""
        faces = range(D10.low, D10.high + 1)
        counts = Counter(self.look_up(column, face + drm) for face in faces)
        return [(result, Fraction(count, len(faces))) for result, count in counts.items()]


@dataclass(frozen=True)
class Chart:
    edition: Name
    tables: Mapping[Table, FireTable]
    modifiers: tuple[Extra, ...] = ()

    def __post_init__(self) -> None:
        if not self.edition.strip():
            raise InputError(_("Name the edition that the chart comes from."))
        if not self.tables:
            raise InputError(_("The chart has no filled table."))
        names = {fold(extra.name) for extra in self.modifiers}
        if len(names) < len(self.modifiers) or "" in names or len(names) > MAX_MODIFIERS:
            raise InputError(
                _("Each modifier needs a name of its own; at most {most} of them.", most=MAX_MODIFIERS),
                _("Modifiers"),
            )

    def look_up(self, table: Table, column_name: str, roll: int) -> Result | None:
        fire_table = self.tables.get(table)
        if fire_table is None or (column := fire_table.column(column_name)) is None:
            return None
        result = fire_table.look_up(column, roll)
        return result and replace(result, chart=self.edition)


def describe(result: Result, morale_drm: int = 0) -> Msg:
    parts: list[object] = []
    if result.casualties:
        parts.append(ngettext("{n} casualty hit", "{n} casualty hits", result.casualties))
    if result.formation:
        parts.append(ngettext("{n} formation hit", "{n} formation hits", result.formation))
    if result.morale_check:
        parts.append(_("one morale check at +{drm}", drm=morale_drm) if morale_drm else _("a morale check"))
    if result.note:
        parts.append(result.note)
    return joined(parts) if parts else _("no effect")


def cell_text(result: Result) -> Msg:
    parts = []
    if result.casualties:
        parts.append(pgettext("chart cell", "{n} cas", n=result.casualties))
    if result.formation:
        parts.append(pgettext("chart cell", "{n} form", n=result.formation))
    if result.morale_check:
        parts.append(pgettext("chart cell", "MC"))
    text = joined(parts) if parts else verbatim("—")
    return joined([text, f"({result.note})"], " ") if result.note else text
