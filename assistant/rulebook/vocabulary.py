"""The search’s use of players’ words: their senses, and the phrases of content/questions.toml."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from assistant.core.messages import Label
from assistant.core.values import fold
from assistant.words.stems import stem, words_of
from assistant.words.vocabulary import synonym_groups, word_list

_NEAR = 3  # how many words later the next of a chain may come
Chain = tuple[frozenset[str], ...]


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(word_list("search", name))


@cache
def _senses() -> tuple[dict[str, str], dict[str, str]]:
    """By the word as it is listed, and by its stem."""
    pairs = [(word, f"={group[0]}") for group in synonym_groups() for word in group]
    # These only look like forms of a listed word.
    apart = {word: word for word in listed("apart")}
    return dict(pairs) | apart, {stem(word): sense for word, sense in reversed(pairs)}


def sense(word: str) -> str:
    """What a word's forms, and the words that mean the same, have in common."""
    if word in listed("filler"):
        return word
    by_word, by_stem = _senses()
    return by_word.get(word) or by_stem.get(root := stem(word), root)


@cache
def senses(name: str) -> frozenset[str]:
    return frozenset(map(sense, listed(name)))


def synonyms(word: str) -> list[str]:
    meant = sense(word)
    return next((list(group) for group in synonym_groups() if meant == f"={group[0]}"), [])


class Phrase(NamedTuple):
    chains: tuple[Chain, ...]
    barred: frozenset[str]

    @classmethod
    def read(cls, text: str) -> "Phrase":
        parts = fold(text).split()
        chains = (
            tuple(frozenset(map(sense, link.split("|"))) for link in part.split(">"))
            for part in parts
            if part[0] != "!"
        )
        return cls(tuple(chains), frozenset(sense(part[1:]) for part in parts if part[0] == "!"))

    def places(self, said: Sequence[str]) -> set[int]:
        """Which of a query's words it takes up; none, unless it fits."""
        taken: set[int] = set()
        if self.chains[0][0].isdisjoint(said) or not self.barred.isdisjoint(said):
            return taken
        for chain in self.chains:
            ways = [[n] for n, each in enumerate(said) if each in chain[0] and n not in taken]
            for link in chain[1:]:
                ways = [
                    [*way, n]
                    for way in ways
                    for n in range(way[-1] + 1, min(way[-1] + 1 + _NEAR, len(said)))
                    if said[n] in link
                ]
            if not ways:
                return set()
            taken.update(ways[0])
        return taken


class Topic(NamedTuple):
    """Something that the excerpts leave out."""

    title: Label
    see: tuple[str, ...]
    firm: bool  # even a term of the glossary means this topic


@cache
def _questions() -> tuple[list[tuple[str, str]], dict[str, Topic]]:
    """Every phrase as it is written, after the key that it leads to; and the absent topics."""
    content = tomllib.loads((Path(__file__).parent / "content/questions.toml").read_text("utf-8"))
    written = [(key, text) for key, texts in content["phrases"].items() for text in texts]
    absent = {}
    for name, entry in content["topics"].items():
        key, any_word = f"absent/{name}", "|".join(entry["words"].split())
        absent[key] = Topic(Label(entry["en"], entry["ru"]), tuple(entry["see"]), entry.get("firm", False))
        written += [(key, text) for text in (any_word, *entry["phrases"]) if text]
    return written, absent


def topics() -> dict[str, Topic]:
    return _questions()[1]


@cache
def phrases() -> list[tuple[str, Phrase]]:
    """Each with the article, page or topic that it leads to."""
    return [(key, Phrase.read(text)) for key, text in _questions()[0]]


def key_words() -> list[str]:
    """The words that the synonyms and phrases are made of."""
    in_phrases = (re.sub(r"!\S+", "", text) for _key, text in _questions()[0])
    return words_of(" ".join([*map(" ".join, synonym_groups()), *in_phrases]))
