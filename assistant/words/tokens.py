"""Cuts a sentence into words, numbers and lengths, each with its place in the text."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from assistant.core.values import DASHES, fold, length_unit
from assistant.i18n import LANGUAGES
from assistant.words import vocabulary

LENGTH = "~"
_TOKEN = re.compile(
    r"""
    (?P<arrow>-+>|=+>|[→⇒➔➜])
  | (?P<ordinal>\d+(?:st|nd|rd|th|-?(?:ый|ой|ий|ая|ую|му|го|й|я|м))\b)
  | (?P<compound>\d+(?:[.,]\d+){2,}|\d+(?:[.,]\d+)?-\d+(?:[.,]\d+)?|\d+/\d+|[¼½¾⅓⅔])
  | (?P<number>(?:(?<![\w"″”])[-+])?(?:\d+(?:[.,]\d+)?|(?<!\S)\.\d+))(?:-?(?:х|ти|ми)\b)?
  | (?P<inches>(?<=\d)\s?(?:["″”“]|''))
  | (?P<word>d\d+\b|[^\W\d_]+(?:['’][^\W\d_]+)*)
  | (?P<comma>[,;.!?()\[\]/|]|(?<!\S)-(?!\S))
  | (?P<colon>[:=])
  | [-_"'«»“”„’\s]
  | (?P<sign>.)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FRACTIONS = {"¼": "1/4", "½": "1/2", "¾": "3/4", "⅓": "1/3", "⅔": "2/3"}


class Pause(IntEnum):
    NONE = 0
    COLON = 1  # a phrase may run over it, as in "cover: light"
    COMMA = 2


class Token(NamedTuple):
    start: int
    end: int
    word: str  # folded; a number's digits, however it was written; LENGTH for a length
    pause: Pause = Pause.NONE  # before it
    number: Decimal | None = None  # of a length, its centimetres
    mended: bool = False  # it was misspelt, cut short or typed in the other layout


@cache
def number_words() -> dict[str, Decimal]:
    return {
        word: Decimal(number)
        for language in LANGUAGES
        for number, words in vocabulary.section("numbers", language).items()
        for word in fold(words).split()
    }


def cut(text: str) -> Iterator[Token]:
    """As they stand: numbers in words and units of length are still words."""
    pause = Pause.NONE
    for found in _TOKEN.finditer(text.translate(DASHES)):
        word, number = re.sub("['’]", "", fold(found[0])), None
        match found.lastgroup:
            case None:
                continue
            case "comma" | "colon":
                pause = max(pause, Pause.COMMA if found["comma"] else Pause.COLON)
                continue
            case "arrow":
                word = "→"
            case "inches":
                word = "″"
            case "ordinal":
                word = word.replace("-", "")
            case "number":
                word = found["number"].replace(",", ".")
                # "1,000" is a thousand to some and one to others.
                number = None if re.search(r"\.000$", word) or len(word) > 20 else Decimal(word)
        yield Token(*found.span(), _FRACTIONS.get(word, word), pause, number)
        pause = Pause.NONE


def _and_a_half(tokens: Sequence[Token]) -> int:
    """How many of these tokens, from the first, add a half to the number before them."""
    words = [token.word for token in tokens[:3]]
    ways = [["1/2"], *(vocabulary.section("arithmetic", each)["and_a_half"].split() for each in LANGUAGES)]
    return next((len(way) for way in ways if words[: len(way)] == way), 0)


def _is_unit(tokens: Sequence[Token]) -> bool:
    """Whether the first names a unit of length. "In" does only where it can be no preposition."""
    if not tokens or tokens[0].pause or not length_unit(tokens[0].word):
        return False
    following = tokens[1] if len(tokens) > 1 else None
    return (
        tokens[0].word != "in"
        or not following
        or bool(following.pause)
        or following.word in vocabulary.word_list("arithmetic", "after_inches")
    )


def _number_at(tokens: Sequence[Token]) -> tuple[Decimal, int] | None:
    """The number that these tokens begin with, and how many of them it takes."""
    dozens, ones, halves = (vocabulary.word_list("arithmetic", key) for key in ("dozens", "one", "half"))
    first = tokens[0]
    spelt = number_words().get(first.word)
    number, taken = first.number if spelt is None else spelt, 1
    if first.word in dozens:
        return Decimal(12), 1
    if _is_unit(tokens[1:]) and first.word in ("1/2", *ones):
        return Decimal("0.5" if first.word == "1/2" else 1), 1
    if _is_unit(tokens[2:]) and first.word in halves and tokens[1].word in ones:
        return Decimal("0.5"), 2  # "half an inch"
    if number is None:
        return None
    for token in tokens[1:]:
        more = number_words().get(token.word)
        if token.pause:
            break
        if token.word in dozens or (more == 100 and number < 10):
            number *= more or 12
        elif spelt and more and number >= 20 and not number % (10 if more < 10 else 100):
            number += more
        else:
            break
        taken += 1
    half = _and_a_half(tokens[taken:])
    return (number + Decimal("0.5") if half else number), taken + half


def with_numbers(tokens: Sequence[Token]) -> list[Token]:
    """Each number, and each number with its unit of length, made one token."""
    joined, at = [], 0
    while at < len(tokens):
        token, taken = tokens[at], 1
        if found := _number_at(tokens[at : at + 8]):
            number, taken = found
            word = token.word if taken == 1 and token.number is not None else str(number)
            if _is_unit(tokens[at + taken :]):
                number, word, taken = number * (length_unit(tokens[at + taken].word) or 1), LENGTH, taken + 1
            token = token._replace(end=tokens[at + taken - 1].end, word=word, number=number)
        joined.append(token)
        at += taken
    return joined
