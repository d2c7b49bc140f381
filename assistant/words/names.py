"""The club's own names, as phrases of the vocabulary."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from assistant.core.messages import Label, Msg, verbatim
from assistant.words import lexicon
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.seam import Field
from assistant.words.stems import stem
from assistant.words.tokens import Pause, cut, with_numbers
from assistant.words.vocabulary import Entry

_LONGEST = 8  # words of a name
# Snowball cuts «Белов» and «Белову» to different stems.
_ENDINGS = ("а", "у", "ым", "ский", "цы", "цев")


def _printed(word: str, section: str) -> Phrase:
    return next(lexicon.phrases_in(list(cut(word)), [lexicon.printed(section)]))


def _pattern(word: str) -> str:
    declined = [word + ending for ending in _ENDINGS] if word.isalpha() and not word.isascii() else []
    return "|".join([word, *{stem(form): form for form in declined if len(word) > 3}.values()])


@lru_cache(maxsize=4096)
def _ways(name: str, section: str) -> tuple[str, list[str]]:
    """The pattern of the whole name, and those of its parts that could be nothing else."""
    tokens = [token for token in with_numbers(list(cut(name))) if token.word.isalnum()][:_LONGEST]
    words = [token.word for token in tokens]
    printed = [_printed(word, section) for word in words]
    small = [bool(each.roles) and not each.meanings and each.roles != {"named"} for each in printed]
    telling = [
        (not each.roles and not each.meanings and not word.isdigit() and len(word) > 2)
        or "troops" in each.roles
        for word, each in zip(words, printed, strict=True)
    ]
    places = [
        _pattern(word) + "?" * (is_small and "not" not in each.roles and not all(small))
        for word, each, is_small in zip(words, printed, small, strict=True)
    ]
    parts = [
        " ".join(places[start:end])
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
        if any(telling[start:end])
        and (end - start < len(words) or any(t.pause is Pause.COMMA for t in tokens))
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


@lru_cache(maxsize=4096)
def _is_free(key: str, section: str) -> bool:
    """Whether the vocabulary leaves one of its words unused."""
    phrases = lexicon.phrases_in(list(cut(key)), [lexicon.printed(section)])
    return any(not each.meanings and not each.roles and each.tokens[0].word.isalpha() for each in phrases)


def of_rows(rows: Iterable[tuple[str, Label, Meaning]], section: str, sure: bool) -> Iterator[Entry]:
    """The club's rows, by label or by key. A part of a label is asked about, unless `sure`."""
    names = [
        (name, meaning)
        for key, label, meaning in rows
        for name in (*label, *([key] if _is_free(key, section) else []))
    ]
    return _entries(names, section, sure)


def of_units(units: Iterable[str], keys: Sequence[str], section: str) -> Iterator[Entry]:
    """A battle's units, each of which may set any of these keys."""
    return _entries([(name, Meaning(key, name)) for name in units for key in keys], section, sure=True)


def unit_field(label: Msg, units: Iterable[str]) -> Field:
    return Field(label, {name: verbatim(name) for name in units}, bare=True)
