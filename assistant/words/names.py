"""The club's own names, as phrases of the vocabulary."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from assistant.words import lexicon
from assistant.words.lexicon import Meaning, Phrase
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


def entries(names: Iterable[tuple[str, Meaning]], section: str, sure: bool) -> Iterator[Entry]:
    """Each name, whole and in parts. A part counts as the name if `sure`, and otherwise makes a question.

    No part is taken for a name where it is the whole of another.
    """
    ways = [(*_ways(name, section), meaning) for name, meaning in names]
    wholes = {whole for whole, _parts, _meaning in ways}
    for whole, parts, (key, value) in ways:
        if whole:
            yield Entry(key, f"={value}" if isinstance(value, str) else "true", whole)
        for part in parts:
            if part not in wholes:
                yield Entry(key, "unsaid" if not sure else f"={value}", part)


def keys(named: Iterable[tuple[str, Meaning]], section: str) -> Iterator[Entry]:
    """A row's key names it too, unless the vocabulary has another use for those words."""
    for key, meaning in named:
        phrases = list(lexicon.phrases_in(list(cut(key)), [lexicon.printed(section)]))
        if any(not each.meanings and not each.roles and each.tokens[0].word.isalpha() for each in phrases):
            yield from entries([(key, meaning)], section, sure=False)
