"""Which of a book's paragraphs is about each of ours (content/subjects.toml). Numbers prove nothing."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from assistant.games import Game
from assistant.rulebook.articles import articles
from assistant.rulebook.book.lines import Span
from assistant.rulebook.book.numbering import CLAUSE, chapter_of, scope_of, unnumbered
from assistant.words.stems import words_of

Cue = tuple[str, ...]  # any one of these beginnings of words, each after a space
_OPENING = 1500  # characters, in which a paragraph states its subject; a long one mentions everything
_BEFORE_A_WORD = "\n\t([«“„\"‘'/*_-–—:.,"
_BEYOND_DOUBT = 2  # points more than enough, which make up for a missing telltale
_SMALL_WORD = 3  # letters


class _Subject(NamedTuple):
    title: list[Cue]
    in_title: tuple[str, ...]
    cues: list[Cue]
    common: bool  # any wargame may have it
    divided: bool  # several articles share it, and an edition may have numbered its parts


class _Signs(NamedTuple):
    subjects: dict[str, _Subject]
    telltales: list[Cue]
    enough: int


class Place(NamedTuple):
    """A paragraph of the book, as it answers to one of ours."""

    number: str
    merit: float
    sure: bool  # it says enough to speak for the whole book
    evident: bool  # it says so much that it is ours in any chapter


def _cues(text: str) -> list[Cue]:
    return [tuple(f" {word}" for word in cue.split("|")) for cue in text.split()]


@cache
def _signs(game: Game) -> _Signs:
    content = tomllib.loads((Path(__file__).parent.parent / "content/subjects.toml").read_text("utf-8"))
    subjects = {
        number: _Subject(
            _cues(entry["title"]),
            tuple(re.split(r"[ |]+", f"{entry['title']} {entry.get('also', '')} {content['any_title']}")),
            _cues(entry["cues"]),
            entry.get("common", False),
            number not in articles(game, "en"),
        )
        for number, entry in content[game]["paragraphs"].items()
    }
    return _Signs(subjects, _cues(content[game]["telltales"]), content[game]["enough"])


def telltales(game: Game) -> list[str]:
    """The beginnings of the words that its passages are known by."""
    return [word.strip() for cue in _signs(game).telltales for word in cue]


def _spaced(text: str) -> str:
    """In small letters, with a space before every word."""
    text = f" {text.casefold().replace('ё', 'е')}"
    for mark in _BEFORE_A_WORD:
        text = text.replace(mark, " ")
    return text


def _has(words: str, cue: Cue) -> bool:
    return any(map(words.__contains__, cue))


def _parents(numbered: Mapping[str, Span]) -> set[str]:
    return {number.rpartition(".")[0] for number in numbered}


def _place(subject: _Subject, number: str, same: bool, heading: list[str], words: str) -> Place | None:
    """The less that its number and its heading tell, the more its text must. `same` is of the number."""
    named = _has(words, subject.cues[0])
    titled = all(word.startswith(subject.in_title) for word in heading if len(word) > _SMALL_WORD) and all(
        _has(f" {' '.join(heading)}", cue) for cue in subject.title
    )
    if not (named or titled):
        return None
    said, cues = sum(_has(words, cue) for cue in subject.cues), len(subject.cues)
    most, evident = named and said * 2 > cues, named and said >= cues - 1
    expected = titled and same and (named or said > 1)
    if expected or evident or (most and same) or (titled and named and said > 1):
        return Place(number, said / cues + titled / 2 + same / 10, expected or most, evident)
    return None


def places(game: Game, text: str, numbered: Mapping[str, Span]) -> dict[str, Place]:
    """By our number. The rules of fire stand together, so one in another chapter must be evident."""
    if not _has(_spaced(text), _signs(game).telltales[0]):
        return {}
    found, parents = [], _parents(numbered)
    for number, (start, end) in numbered.items():
        body = unnumbered(text[start : min(end, start + _OPENING)])
        heading = words_of(CLAUSE.findall(body)[0])
        opening = whole = _spaced(body)
        if "." in number and (number in parents or end - start > _OPENING):
            whole = _spaced(text[slice(*scope_of(numbered, number))])
        for ours, subject in _signs(game).subjects.items():
            if place := _place(
                subject, number, number == ours, heading, whole if subject.divided else opening
            ):
                found.append((ours, place))
    found.sort(key=lambda pair: -pair[1].merit)
    best: dict[str, dict[str, float]] = {}  # of each subject in each chapter
    for ours, place in found:
        best.setdefault(chapter_of(place.number), {}).setdefault(ours, place.merit)
    home = max(best, key=lambda chapter: sum(best[chapter].values()), default="")
    chosen: dict[str, Place] = {}
    for ours, place in sorted(found, key=lambda pair: chapter_of(pair[1].number) != home):
        free = ours not in chosen and all(place.number != each.number for each in chosen.values())
        if free and (place.evident or chapter_of(place.number) == home):
            chosen[ours] = place
    return chosen


def is_book_of(game: Game, text: str, numbered: Mapping[str, Span], found: Mapping[str, Place]) -> bool:
    """A whole book has enough of the game's own subjects in one chapter; a page or two has little else."""
    signs, sure = _signs(game), {ours: place for ours, place in found.items() if place.sure}
    words = _spaced(" ".join(text[slice(*scope_of(numbered, place.number))] for place in sure.values()))
    told = [_has(words, cue) for cue in signs.telltales]
    points = Counter[str]()
    for ours, place in sure.items():
        if not signs.subjects[ours].common:
            points[chapter_of(place.number)] += 1 + place.evident
    spare = max(points.values(), default=0) - signs.enough
    if spare >= 0 and (all(told) or (told[0] and spare >= _BEYOND_DOUBT)):
        return True
    return told[0] and len(sure) * 2 > len(numbered.keys() - _parents(numbered))
