"""Shows where a query's words stand in a text."""

from html import escape

from assistant.rulebook.articles import Article, without_links
from assistant.rulebook.search import WORD, matches, terms_of
from assistant.ui.look import look

_LEAD = 14  # characters shown before the first match


class Marks:
    def __init__(self, query: str) -> None:
        self._terms = terms_of(query)

    def spans(self, text: str) -> list[tuple[int, int]]:
        return [word.span() for word in WORD.finditer(text) if matches(word[0], self._terms)]

    def html(self, text: str) -> str:
        pieces, done = [], 0
        for start, end in self.spans(text):
            marked = f'<span style="background:{look.colours.marker}">{escape(text[start:end])}</span>'
            pieces += [escape(text[done:start]), marked]
            done = end
        return "".join(pieces) + escape(text[done:])

    def snippet(self, article: Article) -> str:
        text = without_links(article.text).removeprefix("- ")
        first = next(iter(self.spans(text)), (0, 0))[0]
        start = text.rfind(" ", 0, max(first - _LEAD, 0)) + 1
        return ("…" if start else "") + text[start : start + 200]
