"""The club's own copy of a rulebook. It is shown and searched; no answer of Volley's depends on it."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from assistant.games import Game
from assistant.rulebook.articles import articles
from assistant.rulebook.book import numbering, passages
from assistant.rulebook.book.index import Index
from assistant.rulebook.book.lines import Box, Line, Span, flow
from assistant.rulebook.references import key_of, paragraph_of

_LONE_VALUE = re.compile(r"\n(?=[-+−–] ?[\d¼½¾/]+(?:\n|$))")  # beside a table's cell of several lines
_TITLE = 60


class Passage(NamedTuple):
    book: "Book"
    spans: tuple[Span, ...]

    @property
    def text(self) -> str:
        return "\n".join(
            _LONE_VALUE.sub("\t", self.book.text[start:end].strip()) for start, end in self.spans
        )

    @property
    def lines(self) -> Iterator[Line]:
        starts = self.book.starts
        for start, end in self.spans:
            yield from self.book.lines[bisect_right(starts, start) - 1 : bisect_left(starts, end)]

    @property
    def page(self) -> int | None:
        return next(self.lines).page

    @property
    def boxes(self) -> dict[int, list[Box]]:
        """Where it stands on each of its pages; nothing, unless the book is a PDF."""
        found: dict[int, list[Box]] = {}
        for line in self.lines:
            if line.page and line.box:
                found.setdefault(line.page, []).append(line.box)
        return found

    @property
    def body(self) -> str:
        """Without the number that it opens with."""
        opening = numbering.OPENING.match(text := self.text)
        return text[opening.end() if opening else 0 :].lstrip()

    @property
    def title(self) -> str:
        """Its own heading, or else its first words."""
        clause = re.split(r"[\n\t:]|\.(?:\s|$)", self.body[: _TITLE + 1], maxsplit=1)[0].strip("* ")
        return clause if len(clause) <= _TITLE else f"{clause.rpartition(' ')[0] or clause[:_TITLE]}…"


class Book:
    def __init__(self, name: str, lines: Iterable[Line], game: Game | None = None) -> None:
        """With no game given, it is told from the text; `recognised` says whether that was possible."""
        self.name, self.lines = name, tuple(lines)
        self.file: Path | None = None  # where the club's copy lies
        self.text, self.starts = flow(self.lines)
        self.numbered = numbering.paragraphs(self.lines, self.text, self.starts)
        told = game or self._recognise()
        self.game, self.recognised = told or next(iter(Game)), told is not None

    def _recognise(self) -> Game | None:
        """Each game's full book may have the other's numbers too, so its words count before its numbers."""
        words = Counter(re.findall(r"\w+", self.text.casefold()))
        evidence = {}
        for game in Game:
            telltales = tuple(passages.telltales(game))
            said = sum(times for word, times in words.items() if word.startswith(telltales))
            found = len(passages.find(game, self.text, self.starts, self.numbered))
            evidence[game] = (said + found) * (3 if found else said > 4)
        best, second = sorted(Game, key=lambda game: -evidence[game])[:2]
        return best if evidence[best] > evidence[second] else None

    @cached_property
    def language(self) -> str:
        cyrillic, latin = (len(re.findall(letters, self.text)) for letters in ("[а-яА-Я]+", "[a-zA-Z]+"))
        return "ru" if cyrillic > latin else "en"

    @property
    def pages(self) -> int | None:
        return self.lines[-1].page if self.lines else None

    @cached_property
    def matched(self) -> dict[str, Passage]:
        """The passage behind each of our articles, where it was found."""
        found = passages.find(self.game, self.text, self.starts, self.numbered)
        return {rule: Passage(self, spans) for rule, spans in found.items()}

    @cached_property
    def others(self) -> dict[str, Passage]:
        """The numbered paragraphs that have no article of ours."""
        ours = {each.number for each in articles(self.game, "en").values()}
        return {
            number: Passage(self, (span,)) for number, span in self.numbered.items() if number not in ours
        }

    @cached_property
    def index(self) -> Index:
        retold = {passage.spans for passage in self.matched.values()}
        texts = {rule: ("", passage.text) for rule, passage in self.matched.items()}
        for number, passage in self.others.items():
            if passage.spans not in retold:
                texts[key_of(self.game, number)] = (passage.title, passage.text)
        return Index(texts)

    def passage(self, key: str) -> Passage | None:
        if not (paragraph := paragraph_of(key)):
            return self.matched.get(key)
        span = self.numbered.get(paragraph[1]) if paragraph[0] is self.game else None
        return Passage(self, (span,)) if span else None

    def under(self, number: str) -> list[str]:
        """The numbers of the paragraphs that come under this one."""
        return [each for each in self.numbered if each.startswith(f"{number}.")]

    def target(self, number: str) -> str | None:
        """What a reference to a number opens: our article if there is one, or else the paragraph."""
        if number in articles(self.game, "en"):
            return number
        return key_of(self.game, number) if number in self.numbered else None


def passage_in(books: Sequence[Book], key: str, language: str) -> Passage | None:
    """From the book in the reader's language, if it is there; or else from the other."""
    ordered = sorted(books, key=lambda book: book.language != language)
    return next(filter(None, (book.passage(key) for book in ordered)), None)
