"""Text that goes to and comes from spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import excerpt, fold
from assistant.i18n import LANGUAGES, say

_RISKY = re.compile(
    r"\s*[=+\-−@'0-9]|[\t\r]|(true|false|истина|ложь)$|[^\W\d]{3,8}[ ./-]+\d+$", re.IGNORECASE
)


def as_text(cell: str) -> str:
    """An apostrophe keeps a user's text from turning into a formula, a number or a date."""
    return "'" + cell if _RISKY.match(cell) else cell


def read_rows(text: str, delimiter: str = "\t") -> list[list[str]]:
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        raise InputError(_("This is not a table that a spreadsheet would write.")) from None
    return [[cell.strip().removeprefix("'") for cell in row] for row in rows]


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
