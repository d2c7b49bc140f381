"""Text that goes to and comes from spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import Path

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import excerpt, fold, one_line
from assistant.i18n import LANGUAGES, say
from assistant.storage.files import check_unpacked, read_bytes

WORKBOOKS = ("xlsx", "xlsm", "xls", "ods")
_MOST_CELLS = 500_000
_RISKY = re.compile(
    r"\s*[=+\-−@'0-9]|[\t\r]|(true|false|истина|ложь)$|[^\W\d]{3,8}[ ./-]+\d+$", re.IGNORECASE
)


def as_text(cell: str) -> str:
    """An apostrophe keeps a user's text from turning into a formula, a number or a date."""
    return "'" + cell if _RISKY.match(cell) else cell


def from_cell(cell: str) -> str:
    """Takes off the apostrophe of `as_text`, and no other."""
    return cell[1:] if cell.startswith("'") and _RISKY.match(cell[1:]) else cell


def _cell_text(value: object) -> str:
    return one_line(str(int(value) if isinstance(value, float) and value.is_integer() else value))


def read_sheets(path: Path) -> dict[str, list[list[str]]]:
    """Each sheet's rows, from its first, by its name."""
    from python_calamine import CalamineError, CalamineWorkbook

    check_unpacked(data := read_bytes(path, 5), 20)
    try:
        book, pages = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}
        for sheet in map(book.get_sheet_by_name, book.sheet_names):
            if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > _MOST_CELLS:
                raise InputError(_("A sheet has more than {most} cells.", most=_MOST_CELLS))
            pages[sheet.name] = [list(map(_cell_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    except CalamineError:
        raise InputError(_("The workbook is damaged, or locked with a password.")) from None
    return pages


def read_rows(text: str, delimiter: str = "\t") -> list[list[str]]:
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        raise InputError(_("This is not a table that a spreadsheet would write.")) from None
    return [[from_cell(cell.strip()) for cell in row] for row in rows]


def no_heading(cell: str) -> InputError:
    return InputError(_("“{value}” is under no heading.", value=excerpt(cell)))


def write_rows(rows: Iterable[Iterable[str]], delimiter: str) -> str:
    output = io.StringIO()
    csv.writer(output, delimiter=delimiter).writerows(rows)
    # Without the byte order mark, Excel reads UTF-8 as the local code page.
    return "\ufeff" + output.getvalue()


def spellings(*terms: object) -> set[str]:
    """How these terms read in every language, folded for comparison."""
    return {fold(say(term, language)) for term in terms for language in LANGUAGES}
