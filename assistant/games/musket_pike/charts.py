"""A club's own fire chart. The excerpt has none, and Volley ships none.

Once the club has said what a table's columns mean, each column's name says which shots it is for.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf
from typing import Annotated

from assistant.core.dice import D10
from assistant.core.dice_table import DRM, MAX_MODIFIERS, DiceTable, Fault, refuse
from assistant.core.dice_table import MAX_COLUMNS as MAX_COLUMNS
from assistant.core.dice_table import MAX_ROWS as MAX_ROWS
from assistant.core.dice_table import Row as Row
from assistant.core.dice_table import wrong_size as wrong_size
from assistant.core.errors import InputError, within
from assistant.core.messages import Msg, _, joined, ngettext, pgettext, verbatim
from assistant.core.odds import Spread, sum_spread
from assistant.core.values import Name, Whole, fold
from assistant.games.musket_pike.terms import Meaning, Table

HITS = Whole(0, 99)
Span = tuple[float, float]  # the distances, strengths or aspects that a column is for
ASPECT_KEYS = {"front": 0, "flank": 1}
_ASPECT_WORDS = {"front": "front|фронт", "flank": "flank|фланг"}
_MORE, _LESS = "more|over|above|higher|бол[еь]|выше", "less|under|below|lower|fewer|мен[еь]|ниже"


@dataclass(frozen=True)
class Result:
    """What a fire table gives for one shot."""

    casualties: Annotated[int, HITS] = 0
    formation: Annotated[int, HITS] = 0
    morale_check: bool = False
    note: Name = ""
    chart: Name = ""  # the edition that it was looked up in; empty if a player read it off
    pending: bool = False  # holds a reply's place in reply_results until it has a result


@dataclass(frozen=True)
class Extra:
    """A modifier from the players' own chart."""

    name: Name
    value: Annotated[int, DRM]


def _aspect(words: str) -> Span | None:
    found = [ASPECT_KEYS[key] for key, word in _ASPECT_WORDS.items() if re.search(word, words)]
    return (min(found), max(found)) if found else None


def _numbers(words: str) -> Span | None:
    parts = re.split("([0-9]{1,3})", words)
    if len(parts) == 5:
        return (int(parts[1]), int(parts[3])) if int(parts[1]) <= int(parts[3]) else None
    if len(parts) != 3:
        return None
    before, number, after = parts[0], int(parts[1]), parts[2]
    if re.search(r"≥|>=|\bот\b|\bне менее|at least", before) or re.search(rf"\+|{_MORE}", after):
        return number, inf
    if re.search(r"≤|<=|\bдо\b|\bне более|up to|at most", before) or re.search(_LESS, after):
        return -inf, number
    if re.search(f">|{_MORE}", before):
        return number + 1, inf
    return (-inf, number - 1) if re.search(f"<|{_LESS}", before) else (number, number)


def _span(name: str, meaning: Meaning) -> Span | None:
    return (_aspect if meaning is Meaning.ASPECT else _numbers)(fold(name))


def meaning_faults(names: Sequence[str], meaning: Meaning) -> Iterator[Fault]:
    """Each column whose name does not say what it is for, or says the same as an earlier one's."""
    earlier: dict[str, Span] = {}
    for number, name in enumerate(names if meaning is not Meaning.ASK else ()):
        if span := _span(name, meaning):
            same = [other for other, (low, high) in earlier.items() if low <= span[1] and span[0] <= high]
            earlier[name] = span
            if not same:
                continue
            problem = _("It overlaps column “{column}”. If that is meant, let Volley ask.", column=same[0])
        elif meaning is Meaning.ASPECT:
            problem = _("Its name must say “front” or “flank”.")
        else:
            problem = _("Its name must give its numbers, as “2”, “3 to 4” or “5+”.")
        yield Fault(InputError(problem, _("column “{column}”", column=name)), column=number)


def spans(names: Sequence[str], meaning: Meaning) -> list[Span]:
    refuse(fault.error for fault in meaning_faults(names, meaning))
    return [span for name in names if (span := _span(name, meaning))]


def recognised(names: Sequence[str]) -> Meaning:
    """Front and Flank headings speak for themselves. Numbers might be ranges or strengths."""
    speak = len(names) > 1 and not any(meaning_faults(names, Meaning.ASPECT))
    return Meaning.ASPECT if speak else Meaning.ASK


def _modified(drm: int) -> Spread:
    return sum_spread(1, D10.high - D10.low + 1, D10.low + drm)


@dataclass(frozen=True)
class FireTable(DiceTable[Result]):
    meaning: Meaning = Meaning.ASK

    def __post_init__(self) -> None:
        for row in self.rows:
            with within(_("row “{row}”", row=row.label)):
                for end in filter(None, (row.low, row.high)):
                    DRM.read(end)
        super().__post_init__()

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from meaning_faults(self.columns, self.meaning)

    def merged(self, base: object, other: "FireTable") -> "FireTable":
        """A table is replaced whole: one window's columns would not fit another's rows."""
        return self

    def column_for(self, value: int) -> str:
        """The column that is for this distance, strength or aspect; empty if there is none."""
        named = zip(self.columns, spans(self.columns, self.meaning), strict=True)
        return next((name for name, (low, high) in named if low <= value <= high), "")

    def row_odds(self, drm: int) -> list[Fraction]:
        rolls = _modified(drm)
        return [Fraction(rolls.between(row.low, row.high), rolls.total) for row in self.rows]

    def odds(self, column: int, drm: int) -> list[tuple[Result | None, Fraction]]:
        """Each result's exact probability; None stands for rolls that have no row."""
        rolls = _modified(drm)
        return [(cell, Fraction(ways, rolls.total)) for cell, ways in self.weights(column, rolls).items()]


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
            problem = _("Each modifier needs a name of its own; at most {most} of them.", most=MAX_MODIFIERS)
            raise InputError(problem, _("Modifiers"))

    def look_up(self, table: Table, column_name: str, roll: int) -> Result | None:
        fire_table = self.tables.get(table)
        if fire_table is None or (column := fire_table.column(column_name)) is None:
            return None
        result = fire_table.look_up(column, roll)
        return result and replace(result, chart=self.edition)


def describe(result: Result, morale_drm: int = 0) -> Msg:
    parts = []
    if result.casualties:
        parts.append(ngettext("{n} casualty hit", "{n} casualty hits", result.casualties))
    if result.formation:
        parts.append(ngettext("{n} formation hit", "{n} formation hits", result.formation))
    if result.morale_check:
        parts.append(_("one morale check at +{drm}", drm=morale_drm) if morale_drm else _("a morale check"))
    if result.note:
        return joined([joined(parts), f"({result.note})"], " ") if parts else verbatim(result.note)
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
