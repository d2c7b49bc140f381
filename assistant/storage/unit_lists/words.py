"""The words of a unit list, in either language. The game's own come from its facts' rows."""

import re
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from assistant.battle.parts import rules_of
from assistant.battle.record import Side
from assistant.core.errors import InputError, within
from assistant.core.messages import _
from assistant.core.values import DASHES, NAME, Whole, excerpt, fold, read_flag
from assistant.games import TITLES, Game
from assistant.games.facts import Fact
from assistant.storage.spreadsheets import spellings

COPIES = Whole(1, 100)
_HEADINGS = {
    "name": "name,unit,units,unit name,regiment,battalion,название,имя,наименование,"
    "подразделение,отряд,полк,батальон,часть",
    "brigade": "brigade,wing,command,бригада,крыло",
    "count": "count,qty,quantity,number,количество,кол-во",
}
_FORMATION = (
    r"brigade|wing|division|corps|column|reserves?|flank|cent(re|er)|(van|rear) ?guard|advanced? guard|"
    r"(first|second|third|1st|2nd|3rd|front) line|side|"
    r"бригада|крыло|дивизия|корпус|колонна|резерв|фланг|центр|авангард|арьергард|линия|сторона"
)
_TOTAL = r"(sub-?)?totals?|sum|итого?|всего|сумма"
_COUNTED = r"(?:fig\w*|models?|minis?|miniatures?|men|фиг\w*|модел\w*|мин\w*|шт\w*|чел\w*)\.?"
_NUMBER = re.compile(
    rf"(?:(?P<copies>\d+) ?[x×х*] ?)?(?:{_COUNTED}:? ?)?(?P<number>[-+]?\d[\d.,]*)"
    rf"(?: ?(?:/|of|из) ?\d+)?(?: ?{_COUNTED})?"
)


def is_total(label: str) -> bool:
    return bool(re.match(rf"(grand |общий )?({_TOTAL})\b|.*\b({_TOTAL})\W*$", fold(label)))


def is_formation(name: str, alone: bool = False) -> bool:
    return bool((re.fullmatch if alone else re.search)(rf"\b({_FORMATION})\b", fold(name)))


def is_preamble(text: str) -> bool:
    """Excel's word on its separator, or the title of one of Volley's reports."""
    return bool(re.fullmatch(r"\W*sep=.\W*", text)) or any(
        f" · {title} · " in text for title in TITLES.values()
    )


def is_log_heading(text: str) -> bool:
    return re.sub(r"\d+", "1", fold(text)) in spellings(_("Luck"), _("Turn {turn}", turn=1))


def unknown(cell: str) -> InputError:
    return InputError(_("“{value}” is not a term that Volley knows here.", value=excerpt(cell)))


class Vocabulary:
    def __init__(self, game: Game, house: Any) -> None:
        self._units = units = rules_of(game).units
        self.fields = {field.key: field for field in units.fields(house)}
        self.required: str = units.LISTED.required

        def also(key: object) -> set[str]:
            return set(filter(None, units.LISTED.synonyms.get(str(key), "").split(",")))

        self.headings = {word: key for key, words in _HEADINGS.items() for word in words.split(",")}
        self.headings |= {
            w: f.key for f in self.fields.values() for w in spellings(f.label, f.key) | also(f.key)
        }
        self._flags = {
            w: f.key for f in self.fields.values() if f.values is None for w in spellings(f.label, f.key)
        }
        self._values = {
            key: {
                value: spellings(label, value or label) | also(value) for value, label in field.values.items()
            }
            for key, field in self.fields.items()
            if field.values and not isinstance(field.values, Whole)
        }
        self._meanings: dict[str, list[tuple[str, Any]]] = {}

    def _choose(self, key: str, cell: str) -> list[Any]:
        """The field's values that this word can mean. Its ending may differ: «ветеран», "reg", "muskets"."""
        word, names = fold(cell).removesuffix("."), self._values.get(key, {})
        if exact := [value for value, words in names.items() if word in words]:
            return exact
        stem = word if len(word) < 5 else re.sub(r"(s|[аеийоыья]{1,2})$", "", word)
        return [
            value
            for value, words in names.items()
            if len(word) > 2 and any(w.startswith(stem) for w in words)
        ]

    def under_heading(self, field: Fact, cell: str) -> Any:
        if isinstance(field.values, Whole):
            counted = _NUMBER.fullmatch(fold(cell))
            return field.values.read(counted["number"] if counted and not counted["copies"] else cell)
        if field.values is None:
            mark = fold(cell).translate(DASHES)
            return mark in ("x", "х", "+", "1", "✓") or (mark not in ("-", "0") and read_flag(cell))
        if len(found := self._choose(field.key, cell)) != 1:
            with within(field.label):
                raise unknown(cell)
        return found[0]

    def _word(self, cell: str) -> list[tuple[str, Any]]:
        found = [(key, value) for key in self._units.LISTED.bare for value in self._choose(key, cell)]
        found += [(self._flags[fold(cell)], True)] if fold(cell) in self._flags else []
        return found if len(found) == 1 else []

    def meaning(self, cell: str) -> list[tuple[str, Any]]:
        """What a cell says without a heading; empty if Volley does not know it. A bare number's key is ""."""
        if (word := fold(cell).translate(DASHES)) not in self._meanings:
            self._meanings[word] = self._meaning(word)
        return self._meanings[word]

    def _meaning(self, word: str) -> list[tuple[str, Any]]:
        if copies := re.fullmatch(r"[x×х] ?(\d+)|(\d+) ?[x×х]", word):
            return [("count", copies[1] or copies[2])]
        if counted := _NUMBER.fullmatch(word):
            return [("", counted["number"]), *([("count", counted["copies"])] if counted["copies"] else [])]
        if (labelled := re.fullmatch(r"(\D+?):? (\d.*)", word)) and labelled[1] in self.headings:
            with suppress(InputError, KeyError):
                key = self.headings[labelled[1]]
                return [(key, self.under_heading(self.fields[key], labelled[2]))]
        if own := self._units.LISTED.read(word):
            return own
        if whole := self._word(word):
            return whole
        each = [self._word(part) for part in word.split()]  # "veteran cavalry"
        return [pair for found in each for pair in found] if 1 < len(each) < 5 and all(each) else []

    def misspelt(self, cell: str) -> bool:
        terms = [
            word for key in self._units.LISTED.bare for words in self._values[key].values() for word in words
        ]
        return bool(get_close_matches(fold(cell), terms, 1, 0.8))

    def settled(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        """With bare numbers put to their fields. A field may be given twice only alike."""
        values: dict[str, Any] = {}
        numbers = [value for key, value in pairs if not key]
        keys = self._units.LISTED.numbers(dict(pairs))
        if len(numbers) > len(keys):
            raise InputError(_("It is given twice. Leave one number."), self.fields[keys[0]].label)
        read = [
            (key, self.under_heading(self.fields[key], number))
            for key, number in zip(keys, numbers, strict=False)
        ]
        for key, value in [pair for pair in pairs if pair[0]] + read:
            if values.setdefault(key, value) != value:
                raise InputError(
                    _("It is given twice."), self.fields[key].label if key in self.fields else _("Name")
                )
        return values

    def unit(self, name: str, values: dict[str, Any]) -> Any:
        if not name:
            raise InputError(_("The unit needs a name."))
        if self.required and self.required not in values:
            raise InputError(_("Give the number of figures after a comma: “Grenadiers, veterans, 24”."))
        needed = {self.required: values[self.required]} if self.required else {}
        unit = self._units.Unit(name=NAME.read(name), side=Side.FIRST, **needed, **self._units.LISTED.unsaid)
        for key, value in values.items():
            unit = unit.changed(key, value)
        return unit
