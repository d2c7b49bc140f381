"""The club's own names, as phrases of the vocabulary."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from assistant.core.messages import Label
from assistant.words import lexicon
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.stems import stem
from assistant.words.tokens import Pause, cut, with_numbers
from assistant.words.vocabulary import Entry

_LONGEST = 8  # words of a name
# Snowball cuts «Белов» and «Белову» to different stems.
_ENDINGS = ("а", "у", "ым", "ский", "цы", "цев")


@lru_cache(maxsize=4096)
def _printed(text: str, section: str) -> list[Phrase]:
    return list(lexicon.phrases_in(list(cut(text)), [lexicon.printed(section)]))


def _pattern(word: str) -> str:
    declined = [word + ending for ending in _ENDINGS] if word.isalpha() and not word.isascii() else []
    return "|".join([word, *{stem(form): form for form in declined if len(word) > 3}.values()])


@lru_cache(maxsize=4096)
def _ways(name: str, section: str) -> tuple[str, list[str]]:
    """The pattern of the whole name, and those of its parts that could be nothing else."""
    tokens = [token for token in with_numbers(list(cut(name))) if token.word.isalnum()][:_LONGEST]
    words = [_printed(token.word, section)[0] for token in tokens]
    small = [bool(word.small - {"named"}) for word in words]
    places, telling = [], []
    for token, word, is_small in zip(tokens, words, small, strict=True):
        places.append(_pattern(token.word) + "?" * (is_small and "not" not in word.roles and not all(small)))
        telling.append(
            "troops" in word.roles or (word.unknown and not token.word.isdigit() and len(token.word) > 2)
        )
    parted = any(token.pause is Pause.COMMA for token in tokens)
    parts = [
        " ".join(places[start:end])
        for start, end in combinations(range(len(places) + 1), 2)
        if any(telling[start:end]) and (end - start < len(places) or parted)
    ]
    return " ".join(places), parts


def _entries(names: Iterable[tuple[str, Meaning]], section: str, sure: bool) -> Iterator[Entry]:
    """Each name, whole and in parts. No part is taken for a name where it is the whole of another."""
    ways = [(*_ways(name, section), meaning) for name, meaning in names]
    wholes = {whole for whole, _parts, _meaning in ways}
    for whole, parts, (key, value) in ways:
        said = f"={value}" if isinstance(value, str) else "true"
        if whole:
            yield Entry(key, said, whole)
        yield from (Entry(key, said if sure else "unsaid", part) for part in parts if part not in wholes)


def of_rows(rows: Iterable[tuple[str, Label, Meaning]], section: str, sure: bool) -> Iterator[Entry]:
    """The club's rows, by label or by key. A part of a label is asked about, unless `sure`."""
    names = []
    for key, label, meaning in rows:
        # A key names its row only if it has a word that the vocabulary lacks.
        free = any(each.unknown and each.tokens[0].word.isalpha() for each in _printed(key, section))
        names += [(name, meaning) for name in ((*label, key) if free else label)]
    return _entries(names, section, sure)


def of_units(units: Iterable[str], keys: Sequence[str], section: str) -> Iterator[Entry]:
    """A battle's units, each of which may set any of these keys."""
    return _entries([(name, Meaning(key, name)) for name in units for key in keys], section, sure=True)
