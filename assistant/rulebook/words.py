"""Words, and the stems that their forms share."""

from assistant.words.stems import WORD, stem, words_of

__all__ = ["WORD", "stem", "words_of"]
