"""Finds the vocabulary's phrases among a sentence's tokens."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from assistant.core.values import fold
from assistant.games.facts import Value
from assistant.words import vocabulary
from assistant.words.stems import stem
from assistant.words.tokens import LENGTH, Pause, Token

Span = tuple[int, int]  # of characters, as a slice takes them
_COUNT = "#"
_IDLE = {"troops", "unread"}  # roles that by themselves leave a phrase unread
_VALUES: dict[str, Value] = {"true": True, "false": False, "unsaid": None}


class Meaning(NamedTuple):
    key: str
    value: Value  # None names the fact and leaves its value unsaid


@dataclass(frozen=True)
class Phrase:
    """A stretch of a sentence."""

    tokens: tuple[Token, ...]
    meanings: tuple[Meaning, ...] = ()
    roles: frozenset[str] = frozenset()  # the vocabulary's entries that are no facts, such as "not"

    @property
    def span(self) -> Span:
        return self.tokens[0].start, self.tokens[-1].end

    @property
    def pause(self) -> Pause:
        return self.tokens[0].pause

    @property
    def small(self) -> frozenset[str]:
        """Its roles, if it is one of the words that only hold a sentence together."""
        return frozenset() if self.meanings else self.roles

    @property
    def unknown(self) -> bool:
        return not (self.meanings or self.roles)

    @property
    def whole(self) -> int | None:
        """Its value, if it is a bare whole number."""
        word = self.tokens[0].word
        return int(word) if len(self.tokens) == 1 and re.fullmatch("[0-9]{1,9}", word) else None

    def means(self, *starts: str) -> bool:
        """Whether it may set a key that begins so."""
        return any(meaning.key.startswith(starts) for meaning in self.meanings)


class _Place(NamedTuple):
    """One word of a pattern."""

    forms: frozenset[str]
    optional: bool


class _Pattern(NamedTuple):
    places: tuple[_Place, ...]
    key: str
    value: str


def form_of(word: str) -> str:
    """What a word of the vocabulary is compared by: its stem, or with = its very letters."""
    return word if word[0] == "=" else f"={word}" if len(word) < 3 or not word.isalpha() else stem(word)


def forms_of(token: Token) -> frozenset[str]:
    if token.word == LENGTH:
        return frozenset([f"={LENGTH}"] if token.number is not None else [])
    if token.number is not None:
        return frozenset([f"={token.word}", *([] if token.number % 1 else [f"={_COUNT}"])])
    if token.word == _COUNT:
        return frozenset()
    if token.word in vocabulary.word_list("spelling", "apart"):
        return frozenset([f"={token.word}"])
    return frozenset([f"={token.word}", form_of(token.word)])


@cache
def _place(text: str) -> _Place:
    return _Place(frozenset(map(form_of, text.removesuffix("?").split("|"))), text.endswith("?"))


def _reach(pattern: _Pattern, tokens: Sequence[Token], forms: Sequence[frozenset[str]], at: int) -> int:
    """Where the longest fit from this token on ends; 0 if there is none. No phrase runs over a comma."""
    ends = {at}
    for place in pattern.places:
        fitting = (end for end in ends if end < len(tokens) and not place.forms.isdisjoint(forms[end]))
        further = {end + 1 for end in fitting if end == at or tokens[end].pause < Pause.COMMA}
        if not (ends := further | ends if place.optional else further):
            return 0
    return max(ends)


class Lexicon:
    def __init__(self, entries: Iterable[vocabulary.Entry]) -> None:
        self._beginning: dict[str, list[_Pattern]] = defaultdict(list)
        self.senses: dict[str, set[tuple[str, str]]] = defaultdict(set)  # of each word, as it is spelt
        self.forms: set[str] = set()
        for key, value, phrase in entries:
            texts = re.findall(r"[^\s«»-]+", fold(phrase))
            pattern = _Pattern(tuple(map(_place, texts)), key, value)
            for word in re.findall(r"[^\W\d_]+", fold(phrase)):
                self.senses[word].add((key, value))
            self.forms.update(*(place.forms for place in pattern.places))
            for place in pattern.places:
                for form in place.forms:
                    self._beginning[form].append(pattern)
                if not place.optional:
                    break

    def beginning_with(self, forms: frozenset[str]) -> list[_Pattern]:
        return [pattern for form in sorted(forms) for pattern in self._beginning.get(form, ())]


@cache
def printed(section: str) -> Lexicon:
    """A section of the vocabulary, with the words that hold any sentence together."""
    return Lexicon([*vocabulary.entries("grammar"), *vocabulary.entries(section)])


@lru_cache(maxsize=16)
def own(entries: tuple[vocabulary.Entry, ...]) -> Lexicon:
    """The club's names for its rows and units."""
    return Lexicon(entries)


def _value(pattern: _Pattern, tokens: Sequence[Token]) -> Value:
    if pattern.value.startswith("="):  # a name, whatever it looks like
        return pattern.value[1:]
    if pattern.value != "number":
        return int(pattern.value) if pattern.value.isdigit() else _VALUES.get(pattern.value, pattern.value)
    numbers = [(token.word == LENGTH, token.number) for token in tokens if token.number is not None]
    is_length, number = max(numbers, key=lambda each: each[0])
    return number if is_length else int(number)


def phrases_in(tokens: Sequence[Token], lexicons: Sequence[Lexicon]) -> Iterator[Phrase]:
    """From left to right, the longest at each place. Of two as long, the earlier lexicon's meaning wins."""
    forms, at = [forms_of(token) for token in tokens], 0
    while at < len(tokens):
        fits = [
            (_reach(pattern, tokens, forms, at), lexicon, pattern)
            for lexicon in lexicons
            for pattern in lexicon.beginning_with(forms[at])
        ]
        end = max([at + 1, *(reach for reach, _lexicon, _pattern in fits)])
        taken, longest = (
            tuple(tokens[at:end]),
            [(lexicon, each) for reach, lexicon, each in fits if reach == end],
        )
        facts = (each for lexicon, each in longest if each.value and lexicon is longest[0][0])
        meanings = tuple(dict.fromkeys(Meaning(each.key, _value(each, taken)) for each in facts))
        roles = frozenset(each.key for _lexicon, each in longest if not each.value)
        yield Phrase(taken, meanings, roles if meanings or roles - _IDLE else frozenset())
        at = end
