"""From a text or a file to how each of its lines reads."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from assistant.battle.record import MAX_UNITS, Unit, with_free_names
from assistant.core.errors import InputError, within
from assistant.core.messages import Msg, _
from assistant.games import Game
from assistant.games.profile import House
from assistant.storage import spreadsheets
from assistant.storage.files import MEGABYTE, read_brought
from assistant.storage.unit_lists import cells, words
from assistant.storage.unit_lists.cells import Header, Parsed
from assistant.storage.unit_lists.lines import parse_all
from assistant.storage.unit_lists.outline import Item, ListLine, Outline, Role
from assistant.storage.unit_lists.words import Vocabulary

SUFFIXES = ("txt", "csv", "tsv", *spreadsheets.WORKBOOKS)
MAX_LINES = 2 * MAX_UNITS


def _too_long() -> InputError:
    return InputError(_("The list is longer than the {most} units that a battle holds.", most=MAX_UNITS))


def lines_of(text: str) -> list[str]:
    if len(text) > MEGABYTE or len(lines := re.split("\r\n|[\r\n]", text.removeprefix("\ufeff"))) > MAX_LINES:
        raise _too_long()
    return cells.rejoined(lines)


def file_lines(path: Path) -> list[str]:
    """A workbook's sheets follow one another."""
    with within(str(path)):
        if path.suffix.lower().removeprefix(".") not in spreadsheets.WORKBOOKS:
            return lines_of(read_brought(path))
        pages = [
            "\n".join("\t".join(row) for row in rows) for rows in spreadsheets.read_sheets(path).values()
        ]
        return lines_of("\n\f\n".join(page for page in pages if page.strip()))


def _left_out(number: int, text: str, note: Msg, said: str = "") -> ListLine:
    return ListLine(number, text, Role.LEFT_OUT, note=note, left_out=(said or cells.tidy(text),))


def _header_line(number: int, text: str, header: Header) -> ListLine:
    if "name" not in header.keys:
        return ListLine(number, text, Role.UNIT, note=_("The header needs a column “Name”."), bad=True)
    unknown = _("The header. Columns left out: {columns}", columns=", ".join(header.unknown))
    note = unknown if header.unknown else _("The header")
    return ListLine(number, text, Role.LEFT_OUT, note=note, left_out=tuple(header.unknown))


def _sheet(lines: Mapping[int, str], vocabulary: Vocabulary, roles: Mapping[int, Role]) -> Iterator[ListLine]:
    """Each line that is not empty, read under the header above it."""
    filled = {number: text for number, text in lines.items() if re.search(r"[^\W_]", text)}
    headers = {n: found for n, text in filled.items() if (found := cells.header(text, vocabulary))}
    counted, reported = cells.numbered(list(filled.values())), any(" | " in text for text in filled.values())
    items, header, log = list[Item](), None, False
    for number, text in filled.items():
        role = roles.get(number)
        log = log or (reported and words.is_log_heading(text))
        if role is Role.LEFT_OUT or (not role and (log or words.is_preamble(text))):
            yield _left_out(number, text, _("Left out"))
        elif not role and number in headers:
            yield _header_line(number, text, header := headers[number])
        elif not role and words.is_total(label := cells.label_of(text, header)):
            yield _left_out(number, text, _("A total"), label)
        else:
            name = cells.tidy(text)
            parts = [
                Parsed(name, {}, indent=cells.indent(text), colon=text.rstrip().endswith(":"), whole=name)
            ]
            if not role and number < min(headers, default=0):
                if not words.is_formation(name) or any(words.has_word("title", name)):
                    yield _left_out(number, text, _("A title"))
                    continue
            elif role is not Role.BRIGADE:
                try:
                    parts = parse_all(text, header, vocabulary, counted)
                except InputError as error:
                    parts = [parts[0]._replace(problem=error.message)]
            items.append(Item(number, text, parts, not items or items[-1].number < number - 1, role))
    yield from Outline(items, vocabulary).read()


def read_list(
    lines: Sequence[str], game: Game, house: House | None = None, roles: Mapping[int, Role] | None = None
) -> list[ListLine]:
    """How each line that is not empty reads. `roles` are the player's own word, by line number."""
    vocabulary, roles, read = Vocabulary(game, house), roles or {}, []
    breaks = [0, *(number for number, line in enumerate(lines, 1) if line == "\f"), len(lines) + 1]
    for start, end in pairwise(breaks):
        own = list(_sheet({number: lines[number - 1] for number in range(start + 1, end)}, vocabulary, roles))
        if len(breaks) > 2 and not any(line.units or line.number in roles for line in own):
            own = [_left_out(line.number, line.text, _("A sheet with no units")) for line in own]
        read += own
    if sum(len(line.units) for line in read) > MAX_UNITS:
        raise _too_long()
    return sorted(read, key=lambda line: line.number)


def units_of(read: Sequence[ListLine], numbered: bool = True) -> list[Unit]:
    """One bad line refuses the whole list."""
    for line in read:
        if line.bad and line.note:
            raise InputError(line.note, _("line {number}", number=line.number))
    units = [unit for line in read for unit in line.units]
    return with_free_names(units, ()) if numbered else units
