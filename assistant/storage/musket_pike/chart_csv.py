"""A fire chart as a CSV file or a workbook (docs/formats.md)."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from assistant.core.errors import InputError, within
from assistant.core.messages import _, joined, pgettext
from assistant.core.values import fold, not_one_of
from assistant.games.musket_pike.charts import Chart
from assistant.games.musket_pike.terms import MEANINGS, TABLES, Meaning, Table
from assistant.i18n import say
from assistant.storage.files import read_brought, without_version, write_text
from assistant.storage.musket_pike.typed_chart import Grid, TypedChart, table_grid
from assistant.storage.spreadsheets import (
    WORKBOOKS,
    as_text,
    from_cell,
    no_heading,
    read_rows,
    read_sheets,
    spellings,
    write_rows,
)
from assistant.storage.typed_tables import is_span, trimmed

VERSION = 2
_MEGABYTES = 8  # the largest chart that the limits allow fits
_KEYWORDS = {
    "version": _("Format version"),
    "edition": _("Edition"),
    "table": _("Table"),
    "columns": _("Columns mean"),
    "modifiers": _("Modifiers"),
}
_SEPARATOR = pgettext("CSV separator", ",")


def _typed(
    edition: str, grids: Mapping[Table, Grid], modifiers: Grid, meanings: Mapping[Table, Meaning]
) -> TypedChart:
    return TypedChart(
        edition, {name: trimmed(grid) for name, grid in grids.items()}, trimmed(modifiers), meanings
    )


def from_grids(
    edition: str,
    grids: Mapping[Table, Grid],
    modifiers: Grid,
    meanings: Mapping[Table, Meaning] | None = None,
) -> Chart:
    return _typed(edition, grids, modifiers, meanings or {}).chart()


@cache
def _words() -> tuple[dict[str, str], dict[str, Table], dict[str, Meaning]]:
    return (
        {word: key for key, label in _KEYWORDS.items() for word in spellings(label)},
        {word: table for table, label in TABLES.items() for word in spellings(label, table)},
        {word: meaning for meaning, label in MEANINGS.items() for word in spellings(label, meaning)},
    )


def _keyword(row: list[str]) -> tuple[str | None, str]:
    first, second, *_rest = [*filter(None, row), "", ""]
    return _words()[0].get(fold(first).removesuffix(":")), second


def _has_table(rows: Grid) -> bool:
    return any(key == "table" and value for key, value in map(_keyword, rows))


def _no_table() -> InputError:
    return InputError(_("No row begins with “Table” and a table’s name. Start from the blank template."))


def from_text(text: str) -> Chart:
    return _from_text(text).chart()


def _from_text(text: str) -> TypedChart:
    # The separator is the one that sets the "Table" headings apart from the tables' names.
    for delimiter in ";,\t|":
        if _has_table(rows := read_rows(text, delimiter)):
            return _from_rows(rows, delimiter if delimiter in ",;" else "")
    raise _no_table()


def _from_workbook(path: Path) -> TypedChart:
    """A sheet that is named after a table, or "Modifiers", needs no such heading."""
    rows = Grid()
    for name, sheet in read_sheets(path).items():
        if fold(name) in _words()[1] and not _has_table(sheet):
            rows.append(["Table", name])
        elif _keyword([name])[0] == "modifiers":
            rows.append([name])
        rows += [[from_cell(cell) for cell in row] for row in sheet]
    if not _has_table(rows):
        raise _no_table()
    return _from_rows(rows, "")


def _from_rows(rows: Grid, delimiter: str) -> TypedChart:
    _keywords, names, meaning_words = _words()
    edition, modifiers = "", Grid()
    block: Grid | None = None
    grids: dict[Table, Grid] = {}
    meanings: dict[Table, Meaning] = {}
    for row in rows:
        key, value = _keyword(row)
        if key == "version":
            without_version({"version": value}, VERSION)
        elif key == "edition":
            edition = f"{delimiter} ".join([*filter(None, row)][1:])
        elif key == "columns" and grids:
            if value and fold(value) not in meaning_words:
                raise not_one_of(value, MEANINGS.values())
            meanings |= {[*grids][-1]: meaning_words[fold(value)]} if value else {}
        elif key == "modifiers":
            block = modifiers
        elif key == "table":
            if fold(value) not in names:
                raise not_one_of(value, TABLES.values())
            if names[fold(value)] in grids:
                raise InputError(_("The table “{table}” is given twice.", table=value))
            block = grids[names[fold(value)]] = []
        elif block is not None:
            block.append(row)
        elif value and is_span(first := next(filter(None, row))):
            # Titles are passed over, but not a table whose heading is mistyped.
            raise no_heading(first)
    return _typed(edition, grids, modifiers, meanings)


def to_text(chart: Chart | None, language: str) -> str:
    """The chart, or with None the blank template."""
    word = {key: say(label, language) for key, label in _KEYWORDS.items()}
    hint = _(
        "Rows: 3, 4 to 6, 9 or more, 0 or less. Cells: 2 cas, 1 form, MC (a note), or a dash for no effect."
    )
    choices = _("Columns may mean: {choices}.", choices=joined(MEANINGS.values()))
    rows = [[say(line, language)] for line in (_("Musket & Pike fire chart"), hint, choices)]
    rows += [[word["version"], str(VERSION)], [word["edition"], as_text(chart.edition) if chart else ""]]
    for table, label in TABLES.items():
        filled = chart.tables.get(table) if chart else None
        header, *body = table_grid(filled, language)
        meaning = say(MEANINGS[filled.meaning], language) if filled else ""
        rows += [[], [word["table"], say(label, language)], [word["columns"], meaning]]
        rows.append([as_text(name) for name in header])
        rows += [
            [as_text(row[0]) if row[0].startswith("-") and " " in row[0] else row[0], *row[1:]]
            for row in body
        ]
        rows += [[]] * (0 if body else 4)
    rows += [[], [word["modifiers"]]]
    rows += [[as_text(extra.name), str(extra.value)] for extra in (chart.modifiers if chart else ())]
    return write_rows(rows, say(_SEPARATOR, language))


def load_typed(path: Path) -> TypedChart:
    """Its tables are found, but their cells are not read yet."""
    with within(str(path)):
        workbook = path.suffix[1:].lower() in WORKBOOKS
        return _from_workbook(path) if workbook else _from_text(read_brought(path, _MEGABYTES))


def load(path: Path) -> Chart:
    typed = load_typed(path)
    with within(str(path)):
        return typed.chart()


def save(path: Path, chart: Chart | None, language: str) -> None:
    write_text(path, to_text(chart, language))
