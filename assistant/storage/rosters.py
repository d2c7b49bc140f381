"""Units from a typed line, or from a list pasted from a spreadsheet (docs/formats.md)."""

import re
from functools import cache
from typing import Any

from assistant.battle.fields import FIELDS, UNITS, UnitField
from assistant.battle.record import MAX_UNITS, Side
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import DASHES, NAME, Whole, excerpt, fold, read_flag
from assistant.games import Game
from assistant.storage.files import MEGABYTE
from assistant.storage.sheets import no_heading, read_rows, spellings

_NAME_HEADINGS = {"name", "unit", "название", "имя", "подразделение", "отряд"}
_TOTALS = {"total", "итого", "всего"}
# What players write besides the form's own labels.
_HEADINGS = {
    "figures": "strength,models,фигурки,фигурок,численность",
    "kind": "type,тип,род войск,вид",
    "quality": "качество,тип войск,уровень подготовки",
    "range": "дальность",
}
_VALUES = {
    "infantry": "foot,line,line infantry,линейная пехота",
    "cavalry": "horse,конница",
    "artillery": "guns,пушки",
    "skirmishers": "егеря",
    "elite": "элитные",
    "recruit": "рекруты",
    "rifle": "винтовка",
    "musket": "ружье",
    "heavy_infantry": "hi,infantry,пехота",
    "light_infantry": "li",
}
_BARE = ("kind", "quality", "weapon", "order")  # whose values may stand in any column


def _also(table: dict[str, str], key: str) -> set[str]:
    return set(filter(None, table.get(key, "").split(",")))


@cache
def _headings(game: Game) -> dict[str, str]:
    named = {
        word: f.key for f in FIELDS[game] for word in spellings(f.label, f.key) | _also(_HEADINGS, f.key)
    }
    return named | dict.fromkeys(_NAME_HEADINGS, "name")


def _choose(field: UnitField, cell: str) -> list[Any]:
    """The field's values that this word can mean. Its ending may differ: «ветеран», "reg", "muskets"."""
    if field.values is None or isinstance(field.values, Whole):
        return []
    word = fold(cell).removesuffix(".")
    names = {
        value: spellings(label, value or label) | _also(_VALUES, value)
        for value, label in field.values.items()
    }
    if exact := [value for value, words in names.items() if word in words]:
        return exact
    stem = word if len(word) < 5 else re.sub(r"(s|[аеийоыья]{1,2})$", "", word)
    return [
        value for value, words in names.items() if len(word) > 2 and any(w.startswith(stem) for w in words)
    ]


def _by_heading(field: UnitField, cell: str) -> Any:
    if isinstance(field.values, Whole):
        return field.values.read(cell)
    if field.values is None:
        mark = fold(cell).translate(DASHES)
        return mark in ("x", "х", "+", "1") or (mark not in ("-", "0") and read_flag(cell))
    if len(found := _choose(field, cell)) != 1:
        raise InputError(
            _("“{value}” is not a term that Volley knows here.", value=excerpt(cell)), field.label
        )
    return found[0]


def _by_meaning(game: Game, cell: str) -> tuple[str, Any]:
    """Without a header, a number is figures or a gun's range, and a word says itself what it is."""
    fields = {field.key: field for field in FIELDS[game]}
    if re.match(r"[-+−]?\d", cell):
        key = "figures" if game is Game.RPF else "range"
        return key, _by_heading(fields[key], cell)
    found = [(key, value) for key in _BARE if key in fields for value in _choose(fields[key], cell)]
    found += [
        (f.key, True) for f in fields.values() if f.values is None and fold(cell) in spellings(f.label, f.key)
    ]
    if len(found) != 1:
        raise InputError(_("“{value}” is not a term that Volley knows here.", value=excerpt(cell)))
    return found[0]


def _unit(game: Game, side: Side, row: list[str], header: list[str | None] | None) -> Any:
    fields = {field.key: field for field in FIELDS[game]}
    values: dict[str, Any] = {}
    if header:
        if stray := max(row[len(header) :], default=""):
            raise no_heading(stray)
        given = [
            (key, NAME.read(cell) if key == "name" else _by_heading(fields[key], cell))
            for key, cell in zip(header, row, strict=False)
            if key and cell
        ]
    else:
        name, *rest = filter(None, row)
        given = [("name", NAME.read(name)), *(_by_meaning(game, cell) for cell in rest)]
    for key, value in given:
        if values.setdefault(key, value) != value:
            raise InputError(_("It is given twice."), fields[key].label if key in fields else _("Name"))
    if "name" not in values:
        raise InputError(_("The unit needs a name."))
    if game is Game.RPF and "figures" not in values:
        raise InputError(_("Give the number of figures after a comma: “Grenadiers, veterans, 24”."))
    unit = UNITS[game](side=side, **values)
    for key, value in values.items():
        unit = unit.changed(key, value)
    return unit


def _label(cell: str) -> str:
    return fold(cell).removesuffix(":")


def _rows(text: str) -> list[list[str]]:
    """Split by the separator that divides the most lines; a title or a name may hold one of the others."""
    tables = (read_rows(text, mark) for mark in "\t;," if mark in text or mark == "\t")
    return max(tables, key=lambda rows: sum(len(row) > 1 for row in rows))


def read_units(text: str, game: Game, side: Side) -> tuple[list[Any], list[str]]:
    """The units, and the names of any columns and rows left out. One bad row refuses the whole list."""
    if len(text) > MEGABYTE or text.count("\n") > 2 * MAX_UNITS:
        raise InputError(_("The list is longer than the {most} units that a battle holds.", most=MAX_UNITS))
    rows = [(number, row) for number, row in enumerate(_rows(text.removeprefix("\ufeff")), 1) if any(row)]
    header, ignored = None, []
    for index, (number, row) in enumerate(rows):
        keys = [_headings(game).get(_label(cell)) for cell in row]
        if "name" in keys and len(set(filter(None, keys))) > 1:
            header, rows = keys, [each for each in rows[index + 1 :] if each[1] != row]
            ignored = [cell for cell, key in zip(row, keys, strict=True) if cell and not key]
            break
        # A flag's heading may also stand in a unit's own row; no other heading does.
        if sum(field.key in keys for field in FIELDS[game] if field.values) > 1:
            raise InputError(_("The header needs a column “Name”."), _("line {number}", number=number))
    else:
        # A lone cell above rows of several is the list's title.
        if len(rows) > 1 and sum(map(bool, rows[0][1])) == 1 < sum(map(bool, rows[1][1])):
            ignored, rows = [max(rows[0][1])], rows[1:]
    units = []
    for number, row in rows:
        if _label(first := next(filter(None, row))) in _TOTALS:
            ignored.append(first)
            continue
        with within(_("line {number}", number=number)):
            units.append(_unit(game, side, row, header))
    return units, ignored
