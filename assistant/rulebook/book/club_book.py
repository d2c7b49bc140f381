"""A rulebook of the club's. It is shown and searched; no answer of Volley's depends on it."""

import re
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from assistant.games import Game
from assistant.rulebook.articles import articles
from assistant.rulebook.book import numbering, passages, subjects
from assistant.rulebook.book.index import Index
from assistant.rulebook.book.lines import Box, Line, Span, flow
from assistant.rulebook.references import club_paragraph, key_of, paragraph_of

_LONE_VALUE = re.compile(r"\n(?=[-+−–] ?[\d¼½¾/]+(?:\n|$))")  # beside a table's cell of several lines
_TITLE = 60
_LONGEST = 8000  # characters; a paragraph of more has run on into something that has no number
_CITED = re.compile(r"(?i)(?:§|п\.|rule|правило)?\s*(\d{1,2}(?:[.,]\d{1,2})*)(?!\d)")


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
        return numbering.unnumbered(self.text)

    @property
    def title(self) -> str:
        """Its own heading, or else its first words."""
        clause = re.split(r"[\n\t:]|\.(?:\s|$)", self.body[: _TITLE + 1], maxsplit=1)[0].strip("* ")
        return clause if len(clause) <= _TITLE else f"{clause.rpartition(' ')[0] or clause[:_TITLE]}…"


class _Survey(NamedTuple):
    """What a book turns out to hold."""

    numbered: dict[str, Span]
    game: Game | None
    numbers: dict[str, str]
    found: dict[str, tuple[Span, ...]]

    def end_at_headings(self, text: str) -> None:
        """No number ends the last paragraph, so the first heading after our passages in it does."""
        last = next(reversed(self.numbered), None)
        for number, (start, end) in self.numbered.items():
            if number == last or end - start > _LONGEST:
                ours = (span.start for spans in self.found.values() for span in spans if span.start < end)
                cut = numbering.before_heading(text, Span(max([start, *ours]), end))
                self.numbered[number] = Span(start, cut)
                for rule, spans in self.found.items():
                    self.found[rule] = tuple(Span(a, cut if a < cut < b <= end else b) for a, b in spans)


class Book:
    def __init__(self, name: str, lines: Iterable[Line], game: Game | None = None) -> None:
        """The text tells its game. Unless it is `recognised`, it is no game's, whatever `game` says."""
        self.name, self.lines = name, tuple(lines)
        self.file: Path | None = None  # where the club's copy lies
        self.text, self.starts = flow(self.lines)
        self._claimed = game or next(iter(Game))

    @cached_property
    def _survey(self) -> _Survey:
        numbered = numbering.paragraphs(self.lines, self.text, self.starts)
        survey = _Survey(numbered, None, {}, {})
        for game in Game:
            places = subjects.places(game, self.text, numbered)
            if subjects.is_book_of(game, self.text, numbered, places):
                numbers = {ours: place.number for ours, place in places.items()}
                found = passages.find(game, self.text, self.starts, numbered, places)
                survey = _Survey(numbered, game, numbers, found)
                break
        survey.end_at_headings(self.text)
        return survey

    @property
    def game(self) -> Game:
        return self._survey.game or self._claimed

    @property
    def recognised(self) -> bool:
        return self._survey.game is not None

    @property
    def numbered(self) -> dict[str, Span]:
        """Every paragraph and chapter, by its own number."""
        return self._survey.numbered

    @property
    def numbers(self) -> dict[str, str]:
        """Its own number for each of our paragraphs that it has."""
        return self._survey.numbers

    @cached_property
    def shelf(self) -> Game | str:
        """What its keys and its file go by: its game, or else a mark of its text."""
        return self.game if self.recognised else f"other-{zlib.crc32(self.text.encode()):08x}"

    @property
    def renumbered(self) -> bool:
        return any(ours != its for ours, its in self.numbers.items())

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
        return {rule: Passage(self, spans) for rule, spans in self._survey.found.items()}

    @cached_property
    def others(self) -> dict[str, Passage]:
        """The numbered paragraphs that have no article of ours."""
        ours = set(self.numbers.values())
        return {
            number: Passage(self, (span,)) for number, span in self.numbered.items() if number not in ours
        }

    @cached_property
    def index(self) -> Index:
        retold = {passage.spans for passage in self.matched.values()}
        texts = {rule: ("", passage.text) for rule, passage in self.matched.items()}
        for number, passage in self.others.items():
            if passage.spans not in retold:
                texts[key_of(self.shelf, number)] = (passage.title, passage.text)
        return Index(texts)

    def passage(self, key: str) -> Passage | None:
        if not (paragraph := paragraph_of(key)):
            return self.matched.get(key)
        span = self.numbered.get(paragraph[1]) if paragraph[0] == self.shelf else None
        return Passage(self, (span,)) if span else None

    def under(self, number: str) -> list[str]:
        """The numbers of the paragraphs that come under this one."""
        return [each for each in self.numbered if each.startswith(f"{number}.")]

    def target(self, number: str) -> str | None:
        """What the book's own number opens: our article if there is one, or else the paragraph."""
        ours = next((ours for ours, its in self.numbers.items() if its == number), "")
        if ours in articles(self.game, "en"):
            return ours
        return key_of(self.shelf, number) if number in self.numbered else None


def followed(key: str, game: Game, books: Sequence[Book]) -> str:
    """A citation of the club's leads to that paragraph of the game's book, if it is there."""
    cited = _CITED.match(club_paragraph(key) or "")
    paragraph = key_of(game, cited[1].replace(",", ".")) if cited else key
    return paragraph if cited and any(book.passage(paragraph) for book in books) else key


def passage_in(books: Sequence[Book], key: str, language: str) -> Passage | None:
    """From the book in the reader's language, if it is there; or else from the other."""
    ordered = sorted(books, key=lambda book: book.language != language)
    return next(filter(None, (book.passage(key) for book in ordered)), None)
