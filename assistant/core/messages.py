"""Messages: an English template and its parameters, put into words only when shown (see i18n)."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, Self


class Msg(NamedTuple):
    text: str
    params: Mapping[str, object]
    plural: str | None = None
    context: str | None = None


class Label(NamedTuple):
    """A name that users gave in one language or in both."""

    en: str
    ru: str

    def plain(self) -> str | dict[str, str]:
        return self.en if self.en == self.ru else self._asdict()


class RunOn(NamedTuple):
    """A message that goes on from other words, and so starts with a small letter."""

    text: Msg
    name: bool = False  # English keeps the capitals of a name


def _(text: str, /, **params: object) -> Msg:
    return Msg(text, params)


def ngettext(one: str, many: str, n: int, /, **params: object) -> Msg:
    return Msg(one, {"n": n, **params}, plural=many)


def pgettext(context: str, text: str, /, **params: object) -> Msg:
    return Msg(text, params, context=context)


def verbatim(value: object) -> Msg:
    """A name or a number, which needs no translation."""
    return Msg("{value}", {"value": value})


class Labelled(StrEnum):
    """One of a few choices, given as its word in files and what players call it."""

    label: Msg

    def __new__(cls, word: str, label: Msg | None = None) -> Self:
        term = str.__new__(cls, word)
        term._value_, term.label = word, label or verbatim(word)
        return term

    @classmethod
    def labels(cls) -> dict[Self, Msg]:
        return {term: term.label for term in cls}


@lru_cache(256)
def _places(count: int, separator: str) -> tuple[str, list[str]]:
    names = [f"p{index}" for index in range(count)]
    return separator.join(f"{{{name}}}" for name in names), names


def joined(parts: Iterable[object], separator: str = ", ") -> Msg:
    template, names = _places(len(parts := list(parts)), separator)
    return Msg(template, dict(zip(names, parts, strict=True)))


_GLYPHS = {(1, 2): "½", (1, 3): "⅓", (2, 3): "⅔", (1, 4): "¼", (3, 4): "¾"} | {
    (top, 8): glyph for top, glyph in zip((1, 3, 5, 7), "⅛⅜⅝⅞", strict=True)
}


def mixed(value: Fraction | int) -> str:
    """An exact value as players write it: 10½, 5 29/32, −1."""
    whole, top = divmod(abs(value.numerator), value.denominator)
    sign = "−" if value.numerator < 0 else ""
    if not top:
        return f"{sign}{whole}"
    if glyph := _GLYPHS.get((top, value.denominator)):
        return f"{sign}{whole or ''}{glyph}"
    return sign + f"{whole or ''} {top}/{value.denominator}".lstrip()


class Signed(str):
    """A modifier as it is written, which keeps the number that it stands for."""

    amount: Fraction | int


def signed(value: Fraction | int, as_percent: bool = False) -> Signed:
    size = f"{mixed(value * 100)}%" if as_percent else mixed(value)
    text = Signed(f"+{size}" if value.numerator > 0 else size)
    text.amount = value
    return text


def _half_up(value: Fraction, parts: int) -> int:
    """How many such parts of a whole the value has, to the nearest."""
    return (2 * parts * value.numerator + value.denominator) // (2 * value.denominator)


def tenths(value: Fraction) -> Decimal:
    """For display only."""
    return Decimal(_half_up(value, 10)).scaleb(-1)


def percent(value: Fraction) -> str:
    """For display only. Nothing but a certainty reads 0% or 100%."""
    rounded = _half_up(value, 100)
    if rounded == 0 and value:
        return "<1%"
    return ">99%" if rounded == 100 and value != 1 else f"{rounded}%"
