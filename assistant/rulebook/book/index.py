"""Which of a book's paragraphs has which word. Only the words that a query comes near are ever stemmed."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping
from math import log

from assistant.words.stems import stem, words_of

_IN_TITLE = 5.0


class Index:
    def __init__(self, texts: Mapping[str, tuple[str, str]]) -> None:
        """Each paragraph's title and text."""
        self.size = len(texts)
        self._weights: dict[str, dict[str, float]] = defaultdict(dict)
        for key, (title, text) in texts.items():
            words = words_of(text)
            brevity = 1 / (1 + len(words) / 400)
            for word, times in Counter(words).items():
                self._weights[word][key] = (1 + log(times) / 2) * brevity
            for word in (heading := set(words_of(title))):
                self._weights[word][key] = self._weights[word].get(key, 0) + (
                    _IN_TITLE + 2 / len(heading)
                ) * (1 if len(heading) < 7 else 0.3)
        self.words = sorted(self._weights)

    def beginning(self, start: str) -> list[str]:
        return self.words[bisect_left(self.words, start) : bisect_left(self.words, f"{start}\uffff")]

    def forms(self, word: str) -> list[str]:
        root = stem(word)
        near = self.beginning(root[:-1] if root.isascii() and len(root) > 3 else root)
        return [each for each in near if len(each) < len(root) + 7 and stem(each) == root]

    def weights(self, forms: list[str]) -> dict[str, float]:
        found: dict[str, float] = {}
        for form in forms:
            for key, weight in self._weights[form].items():
                found[key] = max(found.get(key, 0), weight)
        return found
