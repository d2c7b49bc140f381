"""Readers of values as people type them. Files and form fields use the same ones."""

import re
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, NamedTuple, TypeVar

from assistant.core.errors import InputError
from assistant.core.messages import Label, Msg, _, joined

E = TypeVar("E", bound=StrEnum)
DASHES = str.maketrans("−–—‑", "----")
_NUMBER = r"[+-]?([0-9]{1,20}([.,][0-9]{0,20})?|[.,][0-9]{1,20})"
_FRACTION = r"[+-]?[0-9]{1,9}/[1-9][0-9]{0,8}"
_FINEST = 1_000_000  # the largest denominator, so that a ratio reads back from its own fraction
_GLYPHS = str.maketrans({"¼": "1/4", "½": "1/2", "¾": "3/4", "⅓": "1/3", "⅔": "2/3"})
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
# How each unit of length is written in either language, and its size in centimetres.
_LENGTH_UNITS = {
    r"cms?|centimet(?:re|er)s?|см|сант(?:иметр)?(?:а|у|ом|е|ы|ов|ам|ами|ах)?": Decimal(1),
    r"mms?|millimet(?:re|er)s?|мм|миллиметр(?:а|у|ом|е|ы|ов|ам|ами|ах)?": Decimal("0.1"),
    r"ins?|inch(?:es)?|[\"″”“]|''|′′|дюйм(?:а|у|ом|е|ы|ов|ам|ами|ах)?": Decimal("2.54"),
}
YES = frozenset({"true", "yes", "да", "истина"})
NO = frozenset({"false", "no", "нет", "ложь"})


def excerpt(value: object) -> str:
    """A user's value, short enough to quote in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    if isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) <= 20:
        value = f"{value:f}"  # without an exponent
    text = " ".join(str(value).split())
    return text if len(text) <= 40 else text[:40] + "…"


def misread(value: object, problem: Msg, *where: str) -> InputError:
    """Quotes the value as the message's {value}."""
    return InputError(problem._replace(params={**problem.params, "value": excerpt(value)}), *where)


def fold(text: str) -> str:
    """The form in which words are compared: one case, е for ё, single spaces."""
    return " ".join(text.casefold().replace("ё", "е").split())


def one_line(text: str) -> str:
    """Without the line breaks, control characters and direction marks that would scramble a row."""
    return " ".join(_UNPRINTABLE.sub("", text).split())


def _number(value: object) -> Decimal | None:
    text = excerpt(value).translate(DASHES)
    return Decimal(text.replace(",", ".")) if re.fullmatch(_NUMBER, text) else None


def length_unit(word: str) -> Decimal | None:
    """The centimetres in the unit that this word names."""
    return next((size for unit, size in _LENGTH_UNITS.items() if re.fullmatch(unit, word.lower())), None)


def centimetres(value: object) -> Decimal | None:
    """A length in cm, mm or inches. A bare number is centimetres."""
    text = excerpt(value).removesuffix(".")
    unit = re.split(r"[\d\s.,]", text)[-1]
    number, size = _number(text.removesuffix(unit)), length_unit(unit or "cm")
    return None if number is None or size is None else number * size


class Whole(NamedTuple):
    low: int
    high: int

    def read(self, value: object) -> int:
        number = value if type(value) is int else _number(value)
        # "1,000" is a thousand to some and one to others.
        ambiguous = isinstance(value, str) and re.search(r"[.,]000\s*$", value)
        if number is None or ambiguous or not self.low <= number <= self.high or number % 1:
            raise misread(value, _("“{value}” is not a whole number from {low} to {high}.", **self._asdict()))
        return int(number)


class Length(NamedTuple):
    high: int

    def read(self, value: object) -> Decimal:
        number = centimetres(value)
        if number is None or not 0 <= number <= self.high:
            raise misread(value, _("“{value}” is not a distance from 0 to {high} cm.", high=self.high))
        return number.copy_abs()


class Ratio(NamedTuple):
    """A modifier's value: 2, -1/4, ½ or 0,25."""

    high: int

    def read(self, value: object) -> Fraction:
        text = excerpt(value).translate(DASHES)
        # Spelt out, "1½" would read as 11/2.
        if not re.search(r"[0-9][¼½¾⅓⅔]", text):
            text = text.translate(_GLYPHS)
        number = Fraction(text) if re.fullmatch(_FRACTION, text) else _number(text)
        if number is None or not -self.high <= number <= self.high or Fraction(number).denominator > _FINEST:
            problem = _("“{value}” is not a value such as 2, −1/4 or 0.5, of at most {high}.", high=self.high)
            raise misread(value, problem)
        return Fraction(number)


class OrDash(NamedTuple):
    """A table cell, where a dash means that there is no such shot."""

    reader: Whole | Length

    def read(self, value: object) -> int | Decimal | None:
        return None if excerpt(value).translate(DASHES) == "-" else self.reader.read(value)


class Text(NamedTuple):
    longest: int

    def read(self, value: object) -> str:
        if type(value) is int:
            value = excerpt(value)
        if not isinstance(value, str) or len(value) > self.longest or re.search("[\ud800-\udfff]", value):
            raise InputError(_("Text of at most {longest} characters is needed here.", longest=self.longest))
        return value


class _KeyReader:
    def read(self, value: object) -> str:
        key = re.sub("[ -]", "_", fold(str(value))) if type(value) in (str, int) else ""
        if not re.fullmatch(r"\w{1,60}", key):
            raise misread(value, _("“{value}” is not a key: use up to 60 letters, digits and underscores."))
        return key


class Labels(NamedTuple):
    """A text in one language or in both."""

    text: Text

    def read(self, value: object) -> Label:
        given = value if isinstance(value, dict) else dict.fromkeys(Label._fields, value)
        names = {fold(code): one_line(self.text.read(name)) for code, name in given.items()}
        for code in names.keys() - Label._fields:
            raise not_one_of(code, Label._fields)
        if not (first := next(filter(None, names.values()), "")):
            raise InputError(_("Give it a name in one language or in both."))
        return Label(*(names.get(code) or first for code in Label._fields))


def not_one_of(value: object, options: Iterable[object], *where: str) -> InputError:
    return misread(value, _("“{value}” is not one of: {options}.", options=joined(options)), *where)


def read_flag(value: object) -> bool:
    word = fold(excerpt(value))
    if word not in YES | NO:
        raise not_one_of(value, ["true", "false"])
    return word in YES


def read_choice(value: object, choices: type[E]) -> E:
    with suppress(ValueError):
        return choices(re.sub("[ -]", "_", fold(excerpt(value))))
    raise not_one_of(value, choices)


NAME = Text(200)
Name = Annotated[str, NAME]
SHORT_NAME = Text(60)
KEY = _KeyReader()
Key = Annotated[str, KEY]
LABEL = Labels(SHORT_NAME)
