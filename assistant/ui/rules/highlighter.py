"""Shows where a query's words stand in a text."""

from collections.abc import Sequence
from functools import cache
from html import escape

from assistant.reports.definitions import spliced
from assistant.rulebook.search import matches
from assistant.ui.look import look
from assistant.words.stems import WORD

_LEAD = 14  # characters shown before the first match


class Marks:
    def __init__(self, terms: Sequence[str] = ()) -> None:
        self._terms = terms
        starts = {term[:2] for term in terms}
        self._lit = cache(lambda word: word[:2].lower().replace("ё", "е") in starts and matches(word, terms))

    def spans(self, text: str) -> list[tuple[int, int]]:
        return [word.span() for word in WORD.finditer(text) if self._lit(word[0])] if self._terms else []

    def html(self, text: str) -> str:
        lit = f'<span style="background:{look.colours.marker}">{{}}</span>'.format
        return spliced(text, escape, ((a, b, lit(escape(text[a:b]))) for a, b in self.spans(text)))

    def snippet(self, text: str) -> str:
        lit = (word.start() for word in WORD.finditer(text if self._terms else "") if self._lit(word[0]))
        start = text.rfind(" ", 0, max(next(lit, 0) - _LEAD, 0)) + 1
        return ("…" if start else "") + text[start : start + 200]
