"""A club's own fire chart. The excerpt has none, and Volley ships none."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from assistant.core.dice import D10
from assistant.core.dice_table import DRM, MAX_MODIFIERS, DiceTable, Fault
from assistant.core.dice_table import MAX_COLUMNS as MAX_COLUMNS
from assistant.core.dice_table import MAX_ROWS as MAX_ROWS
from assistant.core.dice_table import Row as Row
from assistant.core.dice_table import wrong_size as wrong_size
from assistant.core.errors import InputError, within
from assistant.core.messages import Msg, _, joined, ngettext, pgettext, verbatim
from assistant.core.odds import Spread, sum_spread
from assistant.core.values import Name, Whole, fold
from assistant.games.musket_pike.columns import meaning_faults, spans
from assistant.games.musket_pike.terms import Meaning, Table

HITS = Whole(0, 99)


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
