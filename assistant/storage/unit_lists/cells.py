"""One line of a unit list, taken apart. A name stays as it was typed."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import NAME, fold, one_line
from assistant.storage.spreadsheets import from_cell, no_heading
from assistant.storage.unit_lists.words import COPIES, Vocabulary, unknown

_QUOTED = r'"(?:[^"]|"")*"'
_MARKS = re.compile(r"\s*(?:[•·▪◦‣●○■►]\s*|[-–—*+>]\s+|#+\s+|\d+\)\s+)*")
_NUMBERING = re.compile(r"\s*(\d+)\.\s+")
_BREAK = re.compile(r"([,;\t|·]| [—–-] |[—–]|: )")
_TRAILING = re.compile(r"(.*?\S)\s+[x×х]? ?(\d+(?: ?[^\W\d]+\.?)?)")  # "Fusiliers 32", "Fusiliers x32"
_SPANNING = 5  # the most lines that one quoted cell runs over
_LONGEST = 4_000


class Header(NamedTuple):
    mark: str
    keys: list[str | None]
    unknown: list[str]


class Parsed(NamedTuple):
    name: str
    values: dict[str, Any]
    copies: int = 1
    brigade: str = ""  # from a column of its own
    indent: int = 0
    colon: bool = False
    loose: bool = False  # its number follows the name with only a space between
    whole: str = ""  # the name with that number


def rejoined(lines: list[str]) -> list[str]:
    """A spreadsheet's cell may hold a line break. A quotation mark that is never closed holds nothing."""
    lines = list(lines)
    for at, line in enumerate(lines):
        if line.count('"') % 2 and (opened := re.search(r'(?:^|[;,\t])"(?:[^"]|"")*$', line[-_LONGEST:])):
            rest = "\n".join([opened[0].partition('"')[2], *lines[at + 1 : at + _SPANNING]])
            closed = re.match(r'(?:[^"]|"")*"(?=[;,\t\n]|$)', rest)
            if closed and not re.search(r"\n.*[;,\t] ?\d", closed[0]):
                more = closed[0].count("\n")
                lines[at : at + more + 1] = [" ".join(lines[at : at + more + 1]), *[""] * more]
    return lines


def _unquoted(cell: str) -> str:
    cell = one_line(cell)
    return from_cell(one_line(cell[1:-1].replace('""', '"')) if re.fullmatch(_QUOTED, cell) else cell)


def split(text: str, mark: str) -> list[str]:
    cell = rf"(?: *{_QUOTED} *(?=[{mark}]|$)|[^{mark}]*)"
    return [_unquoted(found) for found in re.findall(rf"({cell})(?:[{mark}]|$)", text[:_LONGEST])][
        : -1 if text[-1:] != mark else None
    ]


def indent(text: str) -> int:
    marks = found[0] if (found := _MARKS.match(text)) else ""
    return 0 if "#" in marks else len(marks.expandtabs(4))


def tidy(text: str) -> str:
    """A line as a name: without bullets, emphasis, empty cells or a closing colon."""
    bare = _MARKS.sub("", text, count=1).strip("\t ;,|").strip("*_= ").removesuffix(":").strip("*_ ")
    return _unquoted(bare)[: NAME.longest]


def numbered(lines: Sequence[str]) -> bool:
    """Whether "1. " counts the lines. In "1. Garde, 2. Garde" it is a part of the name."""
    found = [(int(m[1]), _BREAK.split(line[m.end() :])[0]) for line in lines if (m := _NUMBERING.match(line))]
    counts = all(
        number in (1, before + 1)
        for (before, _a), (number, _b) in zip([(0, ""), *found], found, strict=False)
    )
    return counts and len({name for _number, name in found}) == len(found) > 1


def header(text: str, vocabulary: Vocabulary) -> Header | None:
    for mark in (mark for mark in "\t;|," if mark in text):
        names = split(text, mark)
        keys = [vocabulary.headings.get(re.sub(r"\s*\(.*\)|[:.*]", "", fold(name))) for name in names]
        if "count" in keys and vocabulary.required and vocabulary.required not in keys:
            keys[keys.index("count")] = vocabulary.required
        # A flag's heading may also stand in a unit's own row; no other heading does.
        telling = {
            key for key in keys if key and (key not in vocabulary.fields or vocabulary.fields[key].values)
        }
        headed = len(telling) > 1 or ("name" in keys and len(set(filter(None, keys))) > 1)
        if headed and not any(name.isdigit() for name in names):
            return Header(
                mark, keys, [name for name, key in zip(names, keys, strict=True) if name and not key]
            )
    return None


def label_of(text: str, above: Header | None) -> str:
    """The words that a line begins with."""
    parts = split(text, above.mark) if above else [_unquoted(p) for p in _BREAK.split(tidy(text))[::2]]
    if above and (name := dict(zip(above.keys, parts, strict=False)).get("name")):
        return name
    return re.sub(r"[\s(]*\d.*$", "", next(filter(None, parts), ""))


def _copies(name: str) -> tuple[str, str | None]:
    if found := re.match(r"(\d+) ?(?:[x×хX*]\s+|×|x(?=[A-Z])|х(?=[А-Я]))(\S.*)", name):
        return found[2], found[1]
    if found := re.match(r"(.*\S)\s+[x×х] ?(\d+)$", name):
        return found[1], found[2]
    return name, None


def _under_header(text: str, above: Header, vocabulary: Vocabulary) -> Parsed:
    row = split(text, above.mark)
    if stray := max(row[len(above.keys) :], default=""):
        raise no_heading(stray)
    given = [(key, cell) for key, cell in zip(above.keys, row, strict=False) if key and cell]
    fields = vocabulary.fields
    values = vocabulary.settled(
        [(k, vocabulary.under_heading(fields[k], c) if k in fields else c) for k, c in given]
    )
    brigade, (name, copies) = NAME.read(values.pop("brigade", "")), _copies(values.pop("name", ""))
    count = COPIES.read(values.pop("count", copies or 1))
    if sum(map(bool, row)) == 1 and not values:
        return Parsed(tidy(max(row)), {}, brigade=brigade, colon=max(row).endswith(":"))
    return Parsed(name, values, count, brigade, 0)


def _name_and_rest(text: str, vocabulary: Vocabulary) -> tuple[str, list[str]]:
    """Between commas, the name runs on until the first word that Volley knows."""
    if mark := next((mark for mark in "\t|" if mark in text), None):
        name, *rest = filter(None, split(text, mark))
        if name.isdigit() and len(rest) > 1 and not vocabulary.meaning(rest[0]):
            name, *rest = rest  # the first column only counts the rows
        if rest:
            return name, [part.strip() for cell in rest for part in re.split(r"·|, ", cell)]
        text = name
    start = quoted.end() if (quoted := re.match(rf"{_QUOTED}(?= *[,;])", text)) else 0
    name, *pieces = _BREAK.split(text[start:])
    name, parts = text[:start] + name, [_unquoted(piece) for piece in pieces[1::2]]
    while parts and parts[0] and not start and not vocabulary.meaning(parts[0]):
        if parts[0][0].islower() or vocabulary.misspelt(parts[0]) or pieces[0] == ";" == pieces[-2]:
            break
        name, pieces, parts = name + pieces[0] + pieces[1], pieces[2:], parts[1:]
    return _unquoted(name), list(filter(None, parts))


def parse(text: str, above: Header | None, vocabulary: Vocabulary, counted: bool) -> Parsed:
    if len(text) > _LONGEST:
        raise InputError(_("Text of at most {longest} characters is needed here.", longest=_LONGEST))
    if above:
        return _under_header(text, above, vocabulary)
    body = _MARKS.sub(
        "", _NUMBERING.sub("", text, count=1) if counted and _NUMBERING.match(text) else text, count=1
    )
    colon = body.rstrip("\t ;,*").endswith(":")
    body = re.sub(r"(;\d+),00?(?=;|$)", r"\1", body).strip("\t ;,|").removesuffix(":")
    if found := re.fullmatch(r"(.*?\S)\s*[(\[]([^()\[\]]*[,;][^()\[\]]*)[)\]](.*)", body):
        inside = [part.strip() for part in re.split("[,;]", found[2])]
        body = ", ".join([found[1], *inside, found[3]]) if all(map(vocabulary.meaning, inside)) else body
    name, rest = _name_and_rest(body, vocabulary)
    if strange := next((cell for cell in rest if not vocabulary.meaning(cell)), None):
        raise unknown(strange)
    pairs = [pair for cell in rest for pair in vocabulary.meaning(cell)]
    numberless, whole, loose = all(key not in ("", vocabulary.required) for key, _value in pairs), name, False
    if found := re.fullmatch(r"(.*?\S)\s*[(\[]([^()\[\]]+)[)\]]", name):
        if (inner := vocabulary.meaning(found[2])) and ((numberless and vocabulary.required) or inner[0][0]):
            name, pairs = found[1], pairs + inner
    elif (found := _TRAILING.fullmatch(name)) and numberless and vocabulary.required:
        inner = vocabulary.meaning(found[2])
        name, pairs, loose = (
            (found[1], pairs + inner, name.endswith(f" {found[2]}") and found[2].isdigit())
            if inner
            else (name, pairs, False)
        )
    name, copies = _copies(name)
    values = vocabulary.settled(pairs)
    count = COPIES.read(values.pop("count", copies or 1))
    return Parsed(name if values else tidy(name), values, count, "", indent(text), colon, loose, whole)
