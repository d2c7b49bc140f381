"""A unit list's punctuation, and its tables: cells, headers and the rows under them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.core.values import NAME, one_line
from assistant.games.facts import Value
from assistant.storage.spreadsheets import from_cell, no_heading
from assistant.storage.unit_lists.amounts import Amount, size_of
from assistant.storage.unit_lists.words import Vocabulary

QUOTED = r'"(?:[^"]|"")*"'
LONGEST = 4_000
_MARKS = re.compile(r"\s*(?:[•·▪◦‣●○■►]\s*|[-–—*+>]\s+|-(?=[^\W\d])|#+\s+|(?:\d+|[a-zа-я])\)\s+)*")
_NUMBERING = re.compile(r"\s*(\d+)\.\s+")
_BREAK = re.compile(r"([,;\t|·]| [—–-] |[—–]|: )")
_SPANNING = 5  # the most lines that one quoted cell runs over
_COUNTING = ("figures", "men", "bases", "per_base", "units")  # the columns whose numbers make a unit's size
_ALIGNED = " "  # the mark of a table whose columns are lined up with spaces


class Header(NamedTuple):
    mark: str
    keys: list[str | None]
    unknown: list[str]


class Parsed(NamedTuple):
    """What a line says, before it is known to be a unit or a heading."""

    name: str
    values: dict[str, Value]
    copies: int = 1
    brigade: str = ""  # from a column of its own, or from before a colon
    indent: int = 0
    colon: bool = False
    loose: bool = False  # only a space parts its number from its name, so it may belong to the name
    whole: str = ""  # the name with that number
    division: str = ""
    number_first: bool = False
    hint: str = ""  # other words of the line that may tell its troops: "2 squadrons"
    guesses: tuple[Msg, ...] = ()
    left_out: tuple[str, ...] = ()
    problem: Msg | None = None  # why it cannot be a unit


def rejoined(lines: list[str]) -> list[str]:
    """A spreadsheet's cell may hold a line break. A quotation mark that is never closed holds nothing."""
    lines = list(lines)
    for at, line in enumerate(lines):
        if line.count('"') % 2 and (opened := re.search(r'(?:^|[;,\t])"(?:[^"]|"")*$', line[-LONGEST:])):
            rest = "\n".join([opened[0].partition('"')[2], *lines[at + 1 : at + _SPANNING]])
            closed = re.match(r'(?:[^"]|"")*"(?=[;,\t\n]|$)', rest)
            if closed and not re.search(r"\n.*[;,\t] ?\d", closed[0]):
                more = closed[0].count("\n")
                lines[at : at + more + 1] = [" ".join(lines[at : at + more + 1]), *[""] * more]
    return lines


def unquoted(cell: str) -> str:
    cell = one_line(cell)
    return from_cell(one_line(cell[1:-1].replace('""', '"')) if re.fullmatch(QUOTED, cell) else cell)


def split(text: str, mark: str) -> list[str]:
    if mark == _ALIGNED:
        return re.split(" {2,}", text.strip())
    cell = rf"(?: *{QUOTED} *(?=[{mark}]|$)|[^{mark}]*)"
    return [unquoted(found) for found in re.findall(rf"({cell})(?:[{mark}]|$)", text[:LONGEST])][
        : -1 if text[-1:] != mark else None
    ]


def indent(text: str) -> int:
    marks = found[0] if (found := _MARKS.match(text)) else ""
    return 0 if "#" in marks else len(marks.expandtabs(4))


def tidy(text: str) -> str:
    """A line as a name: without bullets, emphasis, empty cells or a closing colon."""
    bare = _MARKS.sub("", text, count=1).strip("\t ;,|").strip("*_=+ ").removesuffix(":").strip("*_ ")
    return unquoted(bare)[: NAME.longest]


def numbered(lines: Sequence[str]) -> bool:
    """Whether "1. " counts the lines. In "1. Garde, 2. Garde" it is a part of the name."""
    found = [(int(m[1]), _BREAK.split(line[m.end() :])[0]) for line in lines if (m := _NUMBERING.match(line))]
    counts = all(
        number in (1, before + 1)
        for (before, _a), (number, _b) in zip([(0, ""), *found], found, strict=False)
    )
    return counts and len({name for _number, name in found}) == len(found) > 1


def unmarked(text: str, counted: bool) -> str:
    """A line without its bullet, or its number if the lines are `counted`."""
    return _MARKS.sub(
        "", text[found.end() :] if counted and (found := _NUMBERING.match(text)) else text, count=1
    )


def header(text: str, vocabulary: Vocabulary) -> Header | None:
    for mark in (mark for mark in "\t;|," + _ALIGNED if mark in text):
        names = split(text, mark)
        if len(names) < 2 or any(name.isdigit() for name in names):
            continue
        keys = [vocabulary.heading(name) for name in names]
        # With no column of figures, the strength or else the count is one. Beside it, the strength is men.
        for other in ("men", "units") if vocabulary.required else ():
            if other in keys and not {"figures", "per_base", "bases"} & set(keys):
                keys[keys.index(other)] = "figures"
        keys = [None if key == "men" else key for key in keys]
        # A flag's heading may also stand in a unit's own row; no other heading does.
        telling = {
            key for key in keys if key and (key not in vocabulary.fields or vocabulary.fields[key].values)
        }
        if len(telling) > 1 or ("name" in keys and len(set(filter(None, keys))) > 1):
            return Header(
                mark, keys, [name for name, key in zip(names, keys, strict=True) if name and not key]
            )
    return None


def label_of(text: str, above: Header | None) -> str:
    """The words that a line begins with."""
    parts = split(text, above.mark) if above else [unquoted(p) for p in _BREAK.split(tidy(text))[::2]]
    if above and (name := dict(zip(above.keys, parts, strict=False)).get("name")):
        return name
    return re.sub(r"[\s(]*\d.*$", "", re.sub(r"^\d\S* ", "", next(filter(None, parts), "")))


def under_header(text: str, above: Header, vocabulary: Vocabulary) -> Parsed:
    row, fields = split(text, above.mark), vocabulary.fields
    if stray := max(row[len(above.keys) :], default=""):
        raise no_heading(stray)
    if above.mark == _ALIGNED and 1 < len(row) < len(above.keys):
        raise InputError(_("A cell is missing, so the columns cannot be told apart."))
    given = [(key, cell) for key, cell in zip(above.keys, row, strict=False) if key and cell]
    name, brigade, division = (
        NAME.read(", ".join(cell for key, cell in given if key == wanted))
        for wanted in ("name", "brigade", "division")
    )
    if sum(map(bool, row)) == 1 and not max(row).isdigit():
        return Parsed(tidy(max(row)), {}, colon=max(row).endswith(":") or bool(brigade or division))
    number = fields.get("figures") or fields["strength"]
    amounts = [
        Amount(key.replace("per_base", "figures"), int(str(vocabulary.under_heading(number, cell))), cell)
        for key, cell in given
        if key in _COUNTING
    ]
    if times := re.fullmatch(r"(?P<n>\d+) ?[x×х] +(?P<name>.+)", name) or re.fullmatch(
        r"(?P<name>.+) [x×х] ?(?P<n>\d+)", name
    ):
        name, amounts = times["name"], [*amounts, Amount("units", int(times["n"]), times["n"])]
    size = size_of(amounts, "per_base" in above.keys)
    said = [
        (k, vocabulary.under_heading(fields[k], cell))
        for k, cell in given
        if k in fields and k not in _COUNTING
    ]
    values = vocabulary.settled([*said, *(("", number) for number in size.numbers)])
    return Parsed(name, values, size.copies, brigade, division=division, guesses=tuple(size.guesses))
