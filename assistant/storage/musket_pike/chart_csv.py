"""A fire chart as a CSV file (docs/formats.md)."""

from collections.abc import Mapping
from pathlib import Path

from assistant.core.errors import InputError, within
from assistant.core.messages import _, pgettext
from assistant.core.values import NAME, fold, not_one_of
from assistant.games.musket_pike.charts import Chart
from assistant.games.musket_pike.terms import TABLES, Table
from assistant.i18n import say
from assistant.storage.files import read_text, without_version, write_text
from assistant.storage.musket_pike.chart_cells import Grid, is_span, read_modifiers, read_table, table_grid
from assistant.storage.sheets import as_text, no_heading, read_rows, spellings, write_rows

VERSION = 1
_KEYWORDS = {
    "version": _("Format version"),
    "edition": _("Edition"),
    "table": _("Table"),
    "modifiers": _("Modifiers"),
}
_SEPARATOR = pgettext("CSV separator", ",")


def from_grids(edition: str, grids: Mapping[Table, Grid], modifiers: Grid) -> Chart:
    tables = {}
    for table, grid in grids.items():
        with within(_("table “{table}”", table=TABLES[table])):
            if fire_table := read_table(grid):
                tables[table] = fire_table
    with within(_KEYWORDS["edition"]):
        edition = NAME.read(edition.strip())
    return Chart(edition, tables, read_modifiers(modifiers))


def _keyword(row: list[str], keywords: Mapping[str, str]) -> tuple[str | None, str]:
    first, second, *_rest = [*filter(None, row), "", ""]
    return keywords.get(fold(first).removesuffix(":")), second


def from_text(text: str) -> Chart:
    keywords = {word: key for key, label in _KEYWORDS.items() for word in spellings(label)}
    names = {word: table for table, label in TABLES.items() for word in spellings(label, table)}
    # The separator is the one that sets the "Table" headings apart from the tables' names.
    for delimiter in ";,\t|":
        rows = read_rows(text, delimiter)
        if any(key == "table" and value for key, value in (_keyword(row, keywords) for row in rows)):
            break
    else:
        raise InputError(_("No row begins with “Table” and a table’s name. Start from the blank template."))
    edition, modifiers = "", Grid()
    block: Grid | None = None
    grids: dict[Table, Grid] = {}
    for row in rows:
        key, value = _keyword(row, keywords)
        if key == "version":
            without_version({"version": value}, VERSION)
        elif key == "edition":
            edition = value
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
    return from_grids(edition, grids, modifiers)


def to_text(chart: Chart | None, language: str) -> str:
    """The chart, or with None the blank template."""
    word = {key: say(label, language) for key, label in _KEYWORDS.items()}
    hint = _(
        "Rows: 3, 4 to 6, 9 or more, 0 or less. Cells: 2 cas, 1 form, MC (a note), or a dash for no effect."
    )
    rows = [[say(_("Musket & Pike fire chart"), language)], [say(hint, language)]]
    rows += [[word["version"], str(VERSION)], [word["edition"], as_text(chart.edition) if chart else ""]]
    for table, label in TABLES.items():
        header, *body = table_grid(chart.tables.get(table) if chart else None, language)
        rows += [[], [word["table"], say(label, language)], [as_text(name) for name in header]]
        rows += [
            [as_text(row[0]) if row[0].startswith("-") and " " in row[0] else row[0], *row[1:]]
            for row in body
        ]
        rows += [[]] * (0 if body else 4)
    rows += [[], [word["modifiers"]]]
    rows += [[as_text(extra.name), str(extra.value)] for extra in (chart.modifiers if chart else ())]
    return write_rows(rows, say(_SEPARATOR, language))


def load(path: Path) -> Chart:
    with within(str(path)):
        return from_text(read_text(path))


def save(path: Path, chart: Chart | None, language: str) -> None:
    write_text(path, to_text(chart, language))
