"""Mends a sentence's words, but only beyond doubt: a word left unread is better than a wrong fact."""

import re
from collections.abc import Sequence
from functools import lru_cache

from assistant.core.values import fold, length_unit
from assistant.words import keyboard, vocabulary
from assistant.words.lexicon import Lexicon, forms_of
from assistant.words.stems import stem
from assistant.words.tokens import Token, cut, number_words, with_numbers

_SHORTEST = 5  # a shorter word is too like many others
_BY_EAR = ("ао", "еи", "ея", "иы", "еэ", "ae", "ei")


def _one_slip(typed: str, known: str) -> bool:
    """Whether one edit apart is a slip. In a short word, another letter mostly makes another word."""
    changed = [(a, b) for a, b in zip(typed, known, strict=False) if a != b]
    if len(known) > _SHORTEST + 1 or len(typed) != len(known) or len(changed) > 1:
        return True
    return keyboard.side_by_side(*changed[0]) or "".join(sorted(changed[0])) in _BY_EAR


class Speller:
    def __init__(self, lexicons: Sequence[Lexicon]) -> None:
        self._forms = {form for lexicon in lexicons for form in lexicon.forms}
        self._senses: dict[str, set[tuple[str, str]]] = {word: {("", word)} for word in number_words()}
        for lexicon in lexicons:
            for word, senses in lexicon.senses.items():
                self._senses.setdefault(word, set()).update(senses)
        self._by_letter: dict[str, list[str]] = {}
        for word in sorted(self._senses, key=lambda word: (len(word), word)):
            if len(word) >= _SHORTEST:
                self._by_letter.setdefault(word[0], []).append(word)
        ordinary = [vocabulary.word_list("search", key) for key in ("filler", "general", "others")]
        ordinary.append(vocabulary.word_list("spelling", "ordinary"))
        self._ordinary = {stem(word) for words in ordinary for word in words}
        self._mended = lru_cache(maxsize=4096)(self._mend)
        self._swapped = lru_cache(maxsize=4096)(self._swap)

    def _knows(self, word: str) -> bool:
        forms = forms_of(Token(0, 0, word))
        numeral = word in number_words() or word in vocabulary.word_list("arithmetic", "dozens")
        return not self._forms.isdisjoint(forms) or numeral or bool(length_unit(word))

    def _agreed(self, words: Sequence[str]) -> str | None:
        """The first of these, unless another may mean something else."""
        agree = words and all(
            stem(word) == stem(words[0]) or self._senses[words[0]] & self._senses[word] for word in words
        )
        return words[0] if agree else None

    def _mend(self, word: str) -> str | None:
        """The word that this one is a short form or a misspelling of."""
        from rapidfuzz.distance import OSA  # slow to load

        if (
            len(word) < _SHORTEST
            or stem(word) in self._ordinary
            or word in vocabulary.word_list("spelling", "apart")
        ):
            return None
        among = self._by_letter.get(word[0], [])
        if longer := [known for known in among if known.startswith(word)]:
            return self._agreed(longer)
        pairs = [(known, word, known) for known in among]
        pairs += [(known, stem(word), stem(known)) for known in among if len(stem(known)) >= _SHORTEST]
        if not word.isascii() and len(word) > _SHORTEST + 1:  # a slip near its end misleads the stemmer
            pairs += [(known, word, known[:-1]) for known in among if len(known) == len(word) + 1]
        near = [
            (OSA.distance(typed, right, score_cutoff=2), known, typed, right) for known, typed, right in pairs
        ]
        once = [known for far, known, typed, right in near if far == 1 and _one_slip(typed, right)]
        twice = [known for far, known, typed, right in near if far == 2 and min(len(typed), len(right)) > 9]
        return self._agreed(once or twice)

    def _reads(self, word: str) -> bool:
        word = re.sub("['’]", "", word)
        return word.isalpha() and (self._knows(word) or bool(self._mended(word)))

    def _swap(self, typed: str) -> str | None:
        """These keys in the other layout, if only there they make words. Closing punctuation may stay."""
        if all(map(self._reads, re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)*", typed))) and typed[0].isalpha():
            return None
        for letters in (typed, typed.rstrip(",.;:")):
            if letters and self._reads(other := keyboard.other_layout(letters)):
                return other + typed[len(letters) :]
        return None

    def _in_layout(self, text: str) -> str:
        """With each word in the layout that it was meant in. A short word goes only with a longer one."""
        swaps = {
            typed: other
            for typed in keyboard.KEYSTROKES.findall(text)
            if (other := self._swapped(fold(typed)))
        }
        if all(len(other) < 4 for other in swaps.values()):
            return text
        return keyboard.KEYSTROKES.sub(lambda found: swaps.get(found[0], found[0]), text)

    def tokens(self, text: str) -> list[Token]:
        """The sentence as it was meant. Every token keeps its place in the text as it was typed."""
        meant, found = self._in_layout(text), []
        for token in cut(meant):
            word = token.word.isalpha() and not self._knows(token.word) and self._mended(token.word)
            swapped = meant[token.start : token.end] != text[token.start : token.end]
            found.append(token._replace(word=word or token.word, mended=bool(word) or swapped))
        return with_numbers(found)


@lru_cache(maxsize=8)
def speller(lexicons: tuple[Lexicon, ...]) -> Speller:
    return Speller(lexicons)
