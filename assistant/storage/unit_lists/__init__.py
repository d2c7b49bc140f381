"""Unit lists as people write them (docs/formats.md). Every line is accounted for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import pairwise, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from assistant.battle.record import MAX_UNITS, with_free_names
from assistant.core.errors import InputError, within
from assistant.core.messages import Msg, _
from assistant.games import Game
from assistant.storage import spreadsheets
from assistant.storage.files import MEGABYTE, read_brought
from assistant.storage.unit_lists import cells, words
from assistant.storage.unit_lists.cells import Header, Parsed
from assistant.storage.unit_lists.words import Vocabulary

SUFFIXES = ("txt", "csv", "tsv", *spreadsheets.WORKBOOKS)
MAX_LINES = 2 * MAX_UNITS


class Role(StrEnum):
    UNIT = "unit"
    BRIGADE = "brigade"
    LEFT_OUT = "left_out"


class ListLine(NamedTuple):
    number: int
    text: str
    role: Role
    units: tuple[Any, ...] = ()
    note: Msg | None = None  # what it was taken for, or what is wrong with it
    bad: bool = False
    left_out: tuple[str, ...] = ()  # the words to name when telling what was not used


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


class _Reading:
    def __init__(self, lines: Sequence[str], vocabulary: Vocabulary, roles: Mapping[int, Role]) -> None:
        self.lines, self.vocabulary, self.roles = lines, vocabulary, roles
        self.read: dict[int, ListLine] = {}
        self.parsed: dict[int, Parsed] = {}
        self.brigade, self.unit_seen = "", False

    def leave_out(self, number: int, note: Msg, *said: str) -> None:
        text = self.lines[number - 1]
        self.read[number] = ListLine(number, text, Role.LEFT_OUT, note=note, left_out=said)

    def refuse(self, number: int, problem: Msg) -> None:
        self.read[number] = ListLine(number, self.lines[number - 1], Role.UNIT, note=problem, bad=True)

    def split_up(self, numbers: Sequence[int]) -> None:
        """Each line of one sheet by itself, under the header above it."""
        filled = {n: self.lines[n - 1] for n in numbers if re.search(r"[^\W_]", self.lines[n - 1])}
        headers = {n: found for n, text in filled.items() if (found := cells.header(text, self.vocabulary))}
        first, header = next(iter(headers), 0), None
        numbered, log = cells.numbered(list(filled.values())), False
        reported = any(" | " in text for text in filled.values())
        for number, text in filled.items():
            role = self.roles.get(number)
            log = log or (reported and words.is_log_heading(text))
            if role is Role.LEFT_OUT or (not role and (log or words.is_preamble(text))):
                self.leave_out(number, _("Left out"), cells.tidy(text))
            elif not role and number in headers:
                header = headers[number]
                self.take_header(number, header)
            elif not role and words.is_total(cells.label_of(text, header)):
                self.leave_out(number, _("A total"), cells.label_of(text, header))
            elif role is Role.BRIGADE or (number < first and not role):
                self.parsed[number] = Parsed(cells.tidy(text), {}, indent=cells.indent(text))
            else:
                try:
                    self.parsed[number] = cells.parse(text, header, self.vocabulary, numbered)
                except InputError as error:
                    if number == next(iter(filled)) and not role and re.search(r"\b(1[5-9]|20)\d\d\b", text):
                        self.leave_out(number, _("A title"), cells.tidy(text))  # its number is a year
                    else:
                        self.refuse(number, error.message)
        self.sort_out([n for n in filled if n in self.parsed], first)

    def take_header(self, number: int, header: Header) -> None:
        if "name" not in header.keys:
            self.refuse(number, _("The header needs a column “Name”."))
        elif header.unknown:
            note = _("The header. Columns left out: {columns}", columns=", ".join(header.unknown))
            self.leave_out(number, note, *header.unknown)
        else:
            self.leave_out(number, _("The header"))

    def _is_heading(self, number: int, below: list[Parsed], plain_style: bool) -> bool:
        line, vocabulary = self.parsed[number], self.vocabulary
        if role := self.roles.get(number):
            return role is Role.BRIGADE
        nested = bool(below) and below[0].indent > line.indent
        if not line.values or (line.loose and line.colon):
            return bool(vocabulary.required or line.colon or nested or words.is_formation(line.name))
        if not (nested or words.is_formation(line.name)) or len(line.values) > 1:
            return False
        # "First Brigade (56)" gives the sum of its units; "Brigade 1" is a name.
        key, total = vocabulary.required, 0
        for each in below:
            total += each.values.get(key, 0) * each.copies
            if total == line.values.get(key) and (nested or each is not below[0]):
                return True
        return line.loose and (nested or not plain_style or words.is_formation(line.name, alone=True))

    def _role_of(self, number: int, below: Parsed | None, leading: list[int], header_at: int) -> Role:
        """What a line that is no unit stands for. `leading` are the headings that have units under them."""
        line = self.parsed[number]
        marked = line.colon or line.brigade or (below and below.indent > line.indent)
        marked = marked or words.is_formation(line.whole or line.name)
        on_top = not self.unit_seen
        apart = not re.search(r"[^\W_]", self.lines[number - 2]) or number - 1 not in self.parsed
        if number in self.roles:
            return Role.BRIGADE
        if number in leading and on_top:
            return Role.BRIGADE if len(leading) > 1 or (marked and number > header_at) else Role.LEFT_OUT
        if number in leading:
            return (
                Role.BRIGADE if marked or apart or (self.brigade and self.vocabulary.required) else Role.UNIT
            )
        followed = bool(leading) and number < leading[-1]
        return (
            Role.LEFT_OUT if marked or number < header_at or (followed and (on_top or apart)) else Role.UNIT
        )

    def sort_out(self, numbers: list[int], header_at: int) -> None:
        """Tells headings from units, and brigades from titles."""
        parsed = [self.parsed[number] for number in numbers]
        plain = 2 * sum(line.loose for line in parsed) >= sum(bool(line.values) for line in parsed)
        heads = {
            number
            for at, number in enumerate(numbers)
            if (number < header_at and number not in self.roles)
            or self._is_heading(number, parsed[at + 1 : at + 60], plain)
        }
        leading = [number for number, below in pairwise(numbers) if number in heads and below not in heads]
        self.brigade, self.unit_seen = "", False
        for number, line, below in zip_longest(numbers, parsed, parsed[1:]):
            role = self._role_of(number, below, leading, header_at) if number in heads else Role.UNIT
            name = line.whole if line.loose else line.name
            if role is Role.BRIGADE:
                self.brigade, note = name, _("Brigade: {name}", name=name)
                self.read[number] = ListLine(number, self.lines[number - 1], role, note=note)
            elif role is Role.LEFT_OUT:
                self.leave_out(number, _("A title"), name)
            elif line.loose and not plain and number not in self.roles:
                self.refuse(number, _("Is the number a part of the name? Put the figures after a comma."))
            else:
                self.brigade, self.unit_seen = line.brigade or self.brigade, True
                self.make_units(number, self.brigade)

    def make_units(self, number: int, brigade: str) -> None:
        line = self.parsed[number]
        try:
            unit = replace(self.vocabulary.unit(line.name, line.values), brigade=brigade)
        except InputError as error:
            self.refuse(number, error.message)
        else:
            self.read[number] = ListLine(number, self.lines[number - 1], Role.UNIT, (unit,) * line.copies)


def read_list(
    lines: Sequence[str], game: Game, house: Any = None, roles: Mapping[int, Role] | None = None
) -> list[ListLine]:
    """How each line that is not empty reads. `roles` are the player's own word, by line number."""
    reading = _Reading(lines, Vocabulary(game, house), roles or {})
    breaks = [0, *(number for number, line in enumerate(lines, 1) if line == "\f"), len(lines) + 1]
    for start, end in pairwise(breaks):
        reading.split_up(sheet := range(start + 1, end))
        own = [reading.read[number] for number in sheet if number in reading.read]
        if len(breaks) > 2 and not any(line.units or line.number in reading.roles for line in own):
            for line in own:
                reading.leave_out(line.number, _("A sheet with no units"), cells.tidy(line.text))
    if sum(len(line.units) for line in reading.read.values()) > MAX_UNITS:
        raise _too_long()
    return [reading.read[number] for number in sorted(reading.read)]


def units_of(read: Sequence[ListLine], numbered: bool = True) -> list[Any]:
    """One bad line refuses the whole list."""
    for line in read:
        if line.bad and line.note:
            raise InputError(line.note, _("line {number}", number=line.number))
    units = [unit for line in read for unit in line.units]
    return with_free_names(units, ()) if numbered else units
