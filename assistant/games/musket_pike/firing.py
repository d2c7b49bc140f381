"""One shot of an exchange: its table, its modifiers, its roll and its result."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from assistant.core.messages import Msg, _, mixed, ngettext, percent, signed, verbatim
from assistant.core.steps import Note, Source, Step, absent, ruling
from assistant.games.musket_pike.charts import ASPECT_KEYS, Chart, FireTable, describe
from assistant.games.musket_pike.situation import Result, Throw
from assistant.games.musket_pike.terms import TABLES, Kind, Meaning, Table

MOVING_FIRE = -3


class Slot(NamedTuple):
    """Where a shot's throw is kept in the situation: shots[number], or a target's reply `number`."""

    replier: str | None
    number: int


class Firing(NamedTuple):
    slot: Slot
    by: str
    at: str
    table: Table
    printed: tuple[Step, ...]  # the excerpt's modifiers
    drm: int  # and their sum
    aspect: str | None
    throw: Throw
    result: Result | None = None
    distance: int = 1
    strength: int | None = None

    def measure(self, meaning: Meaning) -> int | None:
        """What a table with columns of this meaning goes by; None if that is not known."""
        known = {
            Meaning.ASPECT: ASPECT_KEYS.get(self.aspect or ""),
            Meaning.RANGE: self.distance,
            Meaning.STRENGTH: self.strength,
        }
        return known.get(meaning)

    def table_in(self, chart: Chart | None) -> FireTable | None:
        return chart.tables.get(self.table) if chart else None

    @property
    def total_drm(self) -> int:
        return self.drm + sum(extra.value for extra in self.throw.modifiers)

    @property
    def modified_roll(self) -> int | None:
        return None if self.throw.roll is None else self.throw.roll + self.total_drm

    def modified(self, step: Step) -> Step:
        """The step with all of this shot's modifiers. On a reply, a penalty is good for the firer."""
        change = signed(self.total_drm) if self.total_drm else ""
        return step._replace(change=change, lower_is_better=self.slot.replier is not None, sums_up=True)


def table_for(kind: Kind, regimental_guns: bool) -> Table:
    with_guns = kind is Kind.HEAVY_INFANTRY and regimental_guns
    return Table.HEAVY_INFANTRY_WITH_GUNS if with_guns else Table(kind.value)


def _with_column(firing: Firing, chart: Chart | None) -> Firing:
    """A column that the player picked wins over the one that the table's meaning gives."""
    throw, table = firing.throw, firing.table_in(chart)
    if table is None or (throw.column_by is Meaning.ASK and throw.column in table.columns):
        return firing
    if table.meaning is Meaning.ASK:
        column = table.columns[0] if len(table.columns) == 1 else ""
    else:
        column = "" if (value := firing.measure(table.meaning)) is None else table.column_for(value)
    column_by = table.meaning if column else Meaning.ASK
    return firing._replace(throw=replace(throw, column=column, column_by=column_by))


def with_result(firing: Firing, given: Result | None, chart: Chart | None) -> Firing:
    """A result that the player gave wins over the chart's."""
    if given and not given.pending:
        return (firing if given.chart else _with_column(firing, chart))._replace(result=given)
    firing = _with_column(firing, chart)
    if chart and firing.throw.column and firing.modified_roll is not None:
        return firing._replace(result=chart.look_up(firing.table, firing.throw.column, firing.modified_roll))
    return firing


def column_steps(firing: Firing) -> list[Step]:
    name, by = firing.throw.column, firing.throw.column_by
    if by is Meaning.ASK or not name:
        return [Step("column", "charts", _("Column “{name}”", name=name))] if name else []
    why = _("it fires into a flank hex") if firing.aspect == "flank" else _("it fires into a front hex")
    notes: tuple[Note, ...] = ()
    if by is Meaning.RANGE:
        why = ngettext("{n} hex", "{n} hexes", firing.distance)
    elif by is Meaning.STRENGTH:
        why = _("strength {strength}", strength=firing.strength)
        notes = ruling(_("We count the printed strength less the casualty hits"))
        if firing.table in (Table.HEAVY_INFANTRY, Table.HEAVY_INFANTRY_WITH_GUNS):
            notes += Source.CHART.note(_("In the printed example, heavy infantry’s strength plays no part"))
    return [Step("column", "charts", _("Column “{name}”: {why}", name=name, why=why), notes=notes)]


def modifier_steps(firing: Firing, chart: Chart | None) -> Iterator[Step]:
    guns = firing.table is Table.HEAVY_INFANTRY_WITH_GUNS
    yield Step("table", "10.1.5" if guns else "charts", _("Table: {table}", table=TABLES[firing.table]))
    yield from column_steps(firing)
    reply = firing.slot.replier is not None
    yield from (step._replace(lower_is_better=reply) for step in firing.printed)
    for extra in firing.throw.modifiers:
        notes = absent(_("Added by the player"))
        if chart and extra in chart.modifiers:
            notes = Source.CHART.note(verbatim(chart.edition))
        label = verbatim(extra.name) if extra.name else _("Other modifiers")
        yield Step("extra", "charts", label, change=signed(extra.value), notes=notes, lower_is_better=reply)


def wanted(firing: Firing, chart: Chart | None) -> Msg | None:
    """What the player must still do to give this shot a result."""
    table, roll = firing.table_in(chart), firing.modified_roll
    if firing.result:
        return None
    if table and firing.throw.column not in table.columns:
        return _("Pick the column of the club’s chart.")
    if roll is None:
        return _("Roll a d10, or type its face.")
    if table:
        return _("The club’s chart has no row for {roll}. Enter the result.", roll=roll)
    name = TABLES[firing.table]
    return _("Look up {roll} in your table “{table}” and enter the result.", roll=roll, table=name)


def roll_steps(firing: Firing) -> Iterator[Step]:
    if firing.modified_roll is not None:
        text = _("The d10 shows {roll} (typed); modified roll", roll=firing.throw.roll)
        if firing.throw.rolled:
            text = _("The d10 shows {roll} (rolled); modified roll", roll=firing.throw.roll)
        yield firing.modified(Step("roll", "charts", text, result=mixed(firing.modified_roll)))
    if result := firing.result:
        notes = Source.CHART.note(verbatim(result.chart)) if result.chart else ()
        yield Step("result", "charts", _("Result: {result}", result=describe(result)), notes=notes)


def odds_steps(firing: Firing, chart: Chart | None) -> tuple[Step, ...]:
    table = firing.table_in(chart)
    if table is None or not firing.throw.column or (column := table.column(firing.throw.column)) is None:
        return ()
    return tuple(
        Step("odds", "charts", describe(result) if result else _("not on the chart"), result=percent(odds))
        for result, odds in table.odds(column, firing.total_drm)
    )
