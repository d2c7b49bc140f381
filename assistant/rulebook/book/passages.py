"""Finds the printed passage behind each of our articles: in its paragraph, by content/landmarks.toml."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from assistant.games import Game
from assistant.rulebook.articles import articles
from assistant.rulebook.book.lines import Span
from assistant.rulebook.book.numbering import CLAUSE, OPENING, chapter_of, scope_of, trimmed
from assistant.rulebook.book.subjects import Place, places
from assistant.words.stems import words_of

# Saved as cp1251, a fraction has become a question mark.
_VALUE = re.compile(r"(?<=[\s)»])[-+−–—]\s?(?:\d\s?[/⁄]\s?\d|[¼½¾?]|\d)(?=\s|$)")
_LONGEST_HEADING = 200  # characters
_SPARE_WORDS = 4  # in a heading, beside its key words


class Landmark(NamedTuple):
    kind: str
    within: str  # the number of its paragraph or chapter; for a row, the article of its table
    keys: tuple[tuple[str, ...], ...]  # any one set; all of its words, by how they begin
    longest: int  # words in a heading, where it is a long one


@cache
def landmarks(game: Game) -> dict[str, Landmark]:
    content = tomllib.loads((Path(__file__).parent.parent / "content/landmarks.toml").read_text("utf-8"))
    return {
        rule: Landmark(
            entry["kind"],
            entry.get("within", rule.partition("/")[0]),
            tuple(tuple(keys.split()) for keys in entry.get("keys", ())),
            entry.get("longest", 0),
        )
        for rule, entry in content[game].items()
    }


def printed_rules(game: Game) -> list[str]:
    """The articles that retell a passage; the others are Volley's own."""
    return [rule for rule, each in articles(game, "en").items() if each.number or rule in landmarks(game)]


def _fit(text: str, keys: Sequence[str]) -> int | None:
    """The place of the first key word, if all are there. A key that begins with ! must not be."""
    words, first = words_of(text), []
    for key in keys:
        place = next((n for n, word in enumerate(words) if word.startswith(key.lstrip("!"))), None)
        if (place is None) != key.startswith("!"):
            return None
        first += [] if place is None else [place]
    return min(first)


def _has(text: str, mark: Landmark) -> bool:
    return any(_fit(text, keys) is not None for keys in mark.keys)


def _rows(text: str, span: Span) -> Iterator[re.Match[str]]:
    return re.compile(r"[^\n]+").finditer(text, *span)


def _clauses(text: str, starts: Sequence[int], span: Span) -> Iterator[tuple[int, str, bool]]:
    """What may be a heading: where it starts, its words, and whether it is a paragraph by itself."""
    inside = starts[bisect_left(starts, span.start) : bisect_left(starts, span.end)]
    for place, start in enumerate(inside):
        # A paragraph that fills its last line seems to run on into the heading.
        if start and text[start - 1] != "\n" and not text.endswith((". ", "; "), 0, start):
            continue
        row = text[start : start + _LONGEST_HEADING].partition("\n")[0]
        number = OPENING.match(row)
        rest = row[number.end() if number else 0 :].lstrip("#*>» ")
        if rest and not rest.lstrip("«“")[:1].islower():
            clause = CLAUSE.findall(rest)[0]
            yield start, clause, clause == rest.rstrip(".:* ") and text[start - 1] == "\n"
            # And so does a heading that fills its line, into the text.
            for end in (each - start - len(row) + len(rest) for each in inside[place + 1 : place + 3]):
                if 0 < end < len(clause) and clause[end].isupper():
                    yield start, clause[:end], False


def _heading(clauses: Iterable[tuple[int, str, bool]], mark: Landmark) -> int | None:
    """The first that opens with the key words and has little else."""
    fitting = []
    for start, clause, alone in clauses:
        length = len(words_of(clause))
        for keys in mark.keys:
            if length <= (mark.longest or len(keys) + _SPARE_WORDS) and _fit(clause, keys) in (0, 1, 2):
                fitting.append((not alone, start))
    return min(fitting)[1] if fitting else None


def _table_rows(text: str, table: Span) -> list[Span]:
    """A row runs up to its value, so it is found whether cells are kept, wrapped or run together."""
    rows, start = list[Span](), table.start
    for value in _VALUE.finditer(text, *table):
        label = text[start : value.start()].rstrip()
        if not rows or len(label) > 200:  # the table's own heading, or prose, stands before it
            label = re.split(r"[\n\t]", label)[-1]
        label = label.lstrip()
        rows.append(Span(text.rindex(label, start, value.start()), value.end()))
        start = value.end()
    return rows


def _scopes(numbered: Mapping[str, Span], paragraphs: Mapping[str, Place]) -> dict[str, Span]:
    """Where each of our paragraphs stands in the book, and our chapter."""
    scopes = {ours: scope_of(numbered, place.number) for ours, place in paragraphs.items()}
    if paragraphs:
        ours, best = next(iter(paragraphs.items()))
        scopes[chapter_of(ours)] = scope_of(numbered, chapter_of(best.number))
    return scopes


def _openings(game: Game, text: str, starts: Sequence[int], scopes: Mapping[str, Span]) -> dict[str, int]:
    """Where each passage that runs on to the next one begins."""
    opening: dict[str, int] = {}
    clauses = cache(lambda scope: list(_clauses(text, starts, scope)))
    for kind in ("heading", "turn"):
        for rule, mark in landmarks(game).items():
            if mark.kind == kind and (scope := scopes.get(mark.within)):
                if kind == "heading":
                    start = _heading(clauses(scope), mark)
                else:
                    free = (row for row in _rows(text, scope) if row.start() not in opening.values())
                    start = next((row.start() for row in free if _has(row[0], mark)), None)
                if start is not None and start not in opening.values():
                    opening[rule] = start
    return opening


def find(
    game: Game,
    text: str,
    starts: Sequence[int],
    numbered: Mapping[str, Span],
    paragraphs: Mapping[str, Place] | None = None,
) -> dict[str, tuple[Span, ...]]:
    """An article whose passage is not there is left out. `paragraphs` are ours, if already placed."""
    paragraphs = places(game, text, numbered) if paragraphs is None else paragraphs
    scopes = _scopes(numbered, paragraphs)
    opening, marks = _openings(game, text, starts, scopes), landmarks(game)
    ends = sorted({*opening.values(), *(span.end for span in numbered.values())})

    def run_from(start: int) -> tuple[Span]:
        return (trimmed(text, Span(start, next((end for end in ends if end > start), len(text)))),)

    found: dict[str, tuple[Span, ...]] = {rule: run_from(start) for rule, start in opening.items()}
    for rule in printed_rules(game):
        mark = marks.get(rule)
        if not mark and rule in scopes:
            found[rule] = run_from(scopes[rule].start)
        elif mark and (scope := scopes.get(mark.within)):
            if mark.kind == "whole":
                found[rule] = (scope,)
            elif mark.kind == "paragraph":
                rows = (Span(*row.span()) for row in _rows(text, scope) if _has(row[0], mark))
                found[rule] = tuple(rows)[:1]
    for rule, mark in marks.items():
        if mark.kind == "row" and mark.within in found:
            cells = _table_rows(text, found[mark.within][0])
            found[rule] = tuple(row for row in cells if _has(text[row.start : row.end], mark))
    return {rule: found[rule] for rule in printed_rules(game) if found.get(rule)}
