"""Reads a query as it was meant: in the other keyboard layout, or with its slips mended."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from assistant.rulebook.book.index import Index
from assistant.words.keyboard import other_layout
from assistant.words.stems import WORD, stem

_BY_EAR = str.maketrans("ояеэыйюзбдгжщyckz", "аиииииуспткшшikks", "ьъ")
_ROMAN = dict(zip("абвгдезиклмнопрстуфхцыэй", "abvgdeziklmnoprstufhcyej", strict=True)) | dict(
    zip("жчшщюяьъ", ("zh", "ch", "sh", "sch", "yu", "ya", "", ""), strict=True)
)


class Word(NamedTuple):
    typed: str
    meant: tuple[str, ...]  # as typed if nothing better is known; two words if they were run together
    doubt: float  # 0 for a known word, up to 1 for an unknown one
    unfinished: bool = False


def _sound(word: str) -> str:
    """Alike for words that are misspelt by ear."""
    return re.sub(r"(.)\1", r"\1", word.replace("ph", "f").translate(_BY_EAR))


def _near(word: str, among: Sequence[str], slips: int) -> list[tuple[str, int, int]]:
    from rapidfuzz import distance, process  # slow to load

    return process.extract(word, among, scorer=distance.OSA.distance, score_cutoff=slips, limit=12)


class Speller:
    def __init__(self, key_words: Iterable[str], other_words: Iterable[str], filler: frozenset[str]) -> None:
        """A slip is sooner taken for one of the key words."""
        self._key, self._filler = frozenset(key_words) - filler, filler
        self._words = sorted(word for word in {*self._key, *other_words, *filler} if word.isalpha())
        self._known = {*self._words, *self._key}
        self._stems = {stem(word) for word in self._known - filler}
        self._roots, self._sounds = [stem(word) for word in self._words], list(map(_sound, self._words))
        self._romanised = {
            word.translate(str.maketrans(_ROMAN)): word for word in sorted(self._key) if len(word) > 3
        }

    def knows(self, word: str, books: Sequence[Index] = ()) -> bool:
        if word in self._known or not word.isalpha() or (len(stem(word)) > 2 and stem(word) in self._stems):
            return True
        return any(book.forms(word) for book in books)

    def _completed(self, start: str, books: Sequence[Index]) -> str | None:
        ours = self._words[bisect_left(self._words, start) : bisect_left(self._words, f"{start}\uffff")]
        words = [word for word in ours if word not in self._filler]
        words = words or [word for book in books for word in book.beginning(start)]
        return min(words, key=lambda word: (word not in self._key, len(word)), default=None)

    def _mended(self, word: str, books: Sequence[Index]) -> tuple[float, str] | None:
        """The nearest known word, by its letters, its stem or its sound, and how far off it is."""
        if len(word) < 4:
            return None
        slips, root, sound = 1 if len(word) < 7 else 2, stem(word), _sound(word)
        costs = [(float(far), each) for each, far, _n in _near(word, self._words, slips)]
        if len(root) > 4:
            costs += [
                (far + 0.4, self._words[n]) for _root, far, n in _near(root, self._roots, 1 + (len(root) > 8))
            ]
        by_ear = _near(sound, self._sounds, int(len(sound) > 5) + (len(sound) > 9))
        close = {
            each for each, _far, _n in _near(word, [self._words[n] for _s, _far, n in by_ear], slips + 1)
        }
        costs += [
            (far + 0.7, self._words[n]) for _sound, far, n in by_ear if not far or self._words[n] in close
        ]
        ranked = [
            (
                cost
                + (0 if each in self._key else 0.35)
                + (0.55 if _sound(each[0]) != sound[:1] else 0)
                - (0.25 if sorted(each) == sorted(word) else 0)
                + (0.1 if len(each) <= len(word) else 0),
                each,
            )
            for cost, each in costs
        ]
        for book in books:
            ranked += [(far + 0.5, each) for each, far, _n in _near(word, book.beginning(word[0]), slips)]
        allowed = 1.2 if len(word) < 5 else 1.6 if len(word) < 7 else 2.2 if len(word) < 9 else 2.7
        return min((each for each in ranked if each[0] <= allowed), default=None)

    def _halves(self, word: str) -> tuple[str, ...] | None:
        """Words run together, of which one at least is a key word."""
        for cut in range(1, len(word) - 2):
            first, rest = word[:cut], word[cut:]
            if first in self._known and (len(first) > 2 or first in ["в", "с", "по", "из", "на"]):
                if rest in self._key and len(rest) > 3 - (first in self._key):
                    return first, rest
                if rest[:2] == "of" and rest[2:] in self._key:
                    return first, "of", rest[2:]
        return None

    def _word(self, word: str, last: bool, books: Sequence[Index]) -> Word:
        if self.knows(word, books):
            return Word(word, (word,), 0 if word in self._known or len(word) > 4 else 0.3)
        if (last or len(word) > 3) and (whole := self._completed(word, books)):
            return Word(word, (whole,), 0.2 if len(word) > 3 else 0.6, unfinished=True)
        if word in self._romanised:
            return Word(word, (self._romanised[word],), 0.2)
        mended = self._mended(word, books)
        if (not mended or mended[0] > 1.5) and (halves := self._halves(word)):
            return Word(word, halves, 0.4)
        return Word(word, (mended[1],), 0.5) if mended else Word(word, (word,), 1)

    def _words_in(self, text: str, last: bool, books: Sequence[Index]) -> list[Word]:
        typed = WORD.findall(text)
        return [self._word(word, last and n == len(typed), books) for n, word in enumerate(typed, 1)]

    def _rejoined(self, chunks: list[str]) -> list[str]:
        """A word that a stray space has cut in two."""
        for n, (first, second) in enumerate(pairwise(chunks)):
            whole = first + second
            if whole in self._key and whole.isalpha() and not {first, second} <= self._known:
                return [*chunks[:n], whole, *chunks[n + 2 :]]
        return chunks

    def read(self, query: str, books: Sequence[Index], right: Container[str]) -> tuple[list[Word], bool]:
        """A folded query's words, and whether its layout was wrong. The `right` words are left alone."""
        chunks = self._rejoined(query.split())
        readings = []
        for n, chunk in enumerate(chunks, 1):
            plain = self._words_in(chunk, n == len(chunks), books)
            plain = [Word(word.typed, (word.typed,), 0) if word.typed in right else word for word in plain]
            other = other_layout(chunk)
            lettered = re.search("[a-zа-я]", chunk) and (len(chunk) < 4 or _doubt(plain, chunk) > 0)
            readings.append(
                (chunk, plain, self._words_in(other, n == len(chunks), books) if lettered else plain)
            )
        gains = [
            (_doubt(plain, chunk) - _doubt(other, chunk)) * len(chunk) for chunk, plain, other in readings
        ]
        # A short word goes with the rest of the query; a long one may be in a layout of its own.
        swapped = sum(gains) > 0.25 * sum(len(chunk) for chunk in chunks if not chunk.isdigit())
        swaps = [
            other is not plain and (gain >= 0 if swapped else gain > 0.65 * len(chunk) > 2)
            for gain, (chunk, plain, other) in zip(gains, readings, strict=True)
        ]
        chosen = (
            other if swap else plain for swap, (_chunk, plain, other) in zip(swaps, readings, strict=True)
        )
        words = [word for each in chosen for word in each]
        return words, any(swaps)


def _doubt(words: list[Word], chunk: str) -> float:
    """Scraps between punctuation are doubtful too: in the other layout the marks would be letters."""
    letters = sum(len(word.typed) for word in words)
    scraps = len(words) > 1 and not re.search(r"[-'’/\d]", chunk)
    doubts = ((1 if scraps and len(word.typed) < 3 else word.doubt) * len(word.typed) for word in words)
    return sum(doubts) / letters if letters else 1
