"""Words, and the stems that their forms share."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from assistant.core.values import fold

WORD = re.compile(r"[^\W_]+")
# Snowball takes some forms of these nouns for verbs, and others not: мораль, морали; ветеран, ветеранов.
_CASE_ENDING = re.compile(r"(?<=\w\w[аяиы][лн])(?:[ьаиыеуюя]|[ое]м|ов|ей|ью|[ая](?:ми?|х))$")


@cache
def _stemmer(language: str) -> Callable[[str], str]:
    import snowballstemmer  # slow to load

    stem_word: Callable[[str], str] = snowballstemmer.stemmer(language).stemWord
    return stem_word


@lru_cache(maxsize=32768)
def stem(word: str) -> str:
    return _stemmer("english" if word.isascii() else "russian")(_CASE_ENDING.sub("", word))


def words_of(text: str) -> list[str]:
    return WORD.findall(fold(text))
