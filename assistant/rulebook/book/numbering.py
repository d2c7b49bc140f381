"""Tells the numbers that open paragraphs from those of a contents page, and those quoted in a sentence."""

import re
from bisect import bisect_left
from itertools import groupby, pairwise
from typing import NamedTuple

from assistant.rulebook.book.lines import Join, Line, Span
from assistant.rulebook.references import NUMBER

OPENING = re.compile(rf"(?:[>»•§#*\[(\s]|п\.)*({NUMBER})(?![\d,]|\.\d)[.:\])*]*\s*(?:[-–—>»]+\s*)?")
_CHAPTER = re.compile(
    r"[#\s]*(?:(глава|раздел|chapter|section) )?(\d{1,2})[.:]?\s+(\D{3,60})$", re.IGNORECASE
)
_BACK_MATTER = re.compile(
    r"(index|credits|appendix|glossary|(table of )?contents|designer.?s? notes|указатель|приложение|"
    r"содержание|оглавление|алфавитный указатель)( \w{1,3})?\W*$",
    re.IGNORECASE,
)
_REFERRING = re.compile(
    r"(?:\b(?:see|also|in|per|of|to|and|or|by|under|rules?|section|case|paragraph|в|по|из|и|или|также|"
    r"(?:пункт|правил|раздел|параграф)\w*)|\b(?:см|пп?|ср|cf)\.?|[(,§])$"
)
_LEADERS = re.compile(r"(?:[.·_] ?){4,}\s*\d+$|…+\.*\s*\d+$")
_PAGE_AT_END = re.compile(r"[^\d\s]\.?\s+\d{1,3}$")
_CONTENTS_ENTRY = 120  # characters, at most


class _Candidate(NamedTuple):
    number: str
    start: int
    sure: bool  # it stands at the start of a paragraph, and not merely of a line
    body: str = ""


def order(number: str) -> tuple[int, ...]:
    return tuple(map(int, number.split(".")))


def _candidates(lines: tuple[Line, ...], text: str, starts: list[int]) -> list[_Candidate]:
    found = []
    for index, (line, start) in enumerate(zip(lines, starts, strict=True)):
        if line.join is Join.CELL or not (opening := OPENING.match(line.text)):
            continue
        rest = text[start + opening.end() : start + opening.end() + 8].lstrip(" \t\n«“\"'‘*[(")
        quoted = opening[0].count(")") != opening[0].count("(")
        if quoted or not rest[:1].isalpha() or rest[0].islower() or opening[1].startswith("0"):
            continue
        before = lines[index - 1].text if index else ""
        if line.join is not Join.GAP and _REFERRING.search(before):
            continue
        alone = opening.end() == len(line.text) and line.join is not Join.GAP and not before.endswith(".")
        titled = before.endswith(".") and rest[:4].isupper()
        found.append(_Candidate(opening[1], start, titled or not (alone or line.join is Join.WRAP)))
    ends = [*(each.start for each in found[1:]), len(text)]
    return [
        each._replace(body=text[each.start : end].strip()) for each, end in zip(found, ends, strict=False)
    ]


def _without_contents(found: list[_Candidate]) -> list[_Candidate]:
    """A contents page is a run of bare titles, which end in page numbers or come again in the book."""
    latest = {each.number: n for n, each in enumerate(found)}
    listed: set[int] = set()
    for short, group in groupby(range(len(found)), lambda n: len(found[n].body) <= _CONTENTS_ENTRY):
        run = list(group)
        if not short or len(run) < 2:
            continue
        paged = [n for n in run if _PAGE_AT_END.search(found[n].body)]
        if len(paged) * 2 > len(run):
            last = paged[-1] + 1  # the last entry has whatever follows the contents for its body
            follows = found[last].body.partition("\n")[0] if last < len(found) else ""
            listed |= {*range(paged[0], last + bool(_PAGE_AT_END.search(follows)))}
        elif len(run) > 3:
            titles = [n for n in run if not re.search(r"\w[.:] +\w.*\.$", found[n].body[8:], re.DOTALL)]
            rising = next(
                (b for a, b in pairwise(run) if order(found[b].number) <= order(found[a].number)), 0
            )
            titles = [n for n in titles if not rising or n < rising]
            again = [n for n in titles if latest[found[n].number] > n]
            if len(again) > 2:
                listed |= {n for n in titles if n <= again[-1]}
    return [
        each
        for n, each in enumerate(found)
        if n not in listed and not _LEADERS.search(each.body.partition("\n")[0][:300])
    ]


def _chosen(found: list[_Candidate]) -> list[_Candidate]:
    """One place for each number: the one that fits its neighbours, and then the one that says most."""
    sure = [each for each in found if each.sure]
    places = [each.start for each in sure]
    best: dict[str, tuple[tuple[bool, int, int], _Candidate]] = {}
    for each in found:
        place = bisect_left(places, each.start)
        after = place + each.sure
        fits = (not place or order(sure[place - 1].number) < order(each.number)) + (
            after == len(sure) or order(each.number) < order(sure[after].number)
        )
        merit = (each.sure, fits, len(each.body))
        if (each.sure or fits == 2) and (each.number not in best or merit > best[each.number][0]):
            best[each.number] = (merit, each)
    return sorted((each for _merit, each in best.values()), key=lambda each: each.start)


def _chapter(row: str, after: str) -> str:
    """The number of a later chapter that this row is the heading of."""
    heading = _CHAPTER.match(row)
    if not heading or not 0 < int(heading[2]) - order(after)[0] <= (20 if heading[3].isupper() else 1):
        return ""
    titled = heading[3][0].isupper() and len(heading[3].split()) < 6 and not heading[3].endswith((".", ";"))
    return heading[2] if heading[1] or heading[3].isupper() or (titled and order(after)[0] > 4) else ""


def trimmed(text: str, span: Span) -> Span:
    """Without a heading at its end, which belongs to what follows."""
    body = text[span.start : span.end].rstrip()
    rest, _break, last = body.rpartition("\n")
    heading = (
        re.fullmatch(r"[^\W\d_][^\d\t.:;!?]{2,60}", last) and last[0].isupper() and len(last.split()) < 7
    )
    if (heading and rest.endswith((".", ")", "»"))) or (rest and last.isupper() and len(last) < 40):
        body = rest
    return Span(span.start, span.start + len(body))


def paragraphs(lines: tuple[Line, ...], text: str, starts: list[int]) -> dict[str, Span]:
    """Each numbered paragraph, from its number to the next one or to the end of its chapter."""
    chosen = _chosen(_without_contents(_candidates(lines, text, starts)))
    spans = {}
    for each, end in zip(chosen, [*(each.start for each in chosen[1:]), len(text)], strict=False):
        for row in re.compile(r"\n([^\n]{4,70})(?=\n)").finditer(text, each.start, end):
            if _chapter(row[1], each.number) or _BACK_MATTER.match(row[1]) or _LEADERS.search(row[1]):
                end = row.start()
                break
        spans[each.number] = trimmed(text, Span(each.start, end))
    return spans
