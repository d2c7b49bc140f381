"""A book's numbered paragraphs and chapters, told from its contents, lists, references and back matter."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from typing import NamedTuple

from assistant.rulebook.book.lines import Join, Line, Span
from assistant.rulebook.references import NUMBER

OPENING = re.compile(rf"(?:[>»•§#*\[(\s]|п\.)*({NUMBER})(?![\d,]|\.\d)[.:\])*]*\s*(?:[-–—>»]+\s*)?")
CLAUSE = re.compile(r"[^\n\t.:(]*")  # as much of a text as may be its heading
_WHOLE_NUMBER = re.compile(
    r"^[#* ]*(?:(глава|раздел|chapter|section) )?(\d{1,2})[.:)]?[ \t]+(?:[-–—] )?(?=[^\W\d])(?P<title>.*)",
    re.IGNORECASE | re.MULTILINE,
)
_BACK_MATTER = re.compile(
    r"^[#* ]*(index|credits|appendix|glossary|bibliography|(design(er.?s?)?|historical|player.?s?) notes|"
    r"(алфавитный |предметный )?указатель|приложение|библиография|(заметки|примечания) автор\w+)"
    r"( \w{1,3})?[^\w\n]*$",
    re.IGNORECASE | re.MULTILINE,
)
_CONTENTS = re.compile(r"((table of )?contents|содержание|оглавление)\W*$", re.IGNORECASE)
_FINISHED = re.compile(r"[.!?)»”\d]$|^[•*–—-] |\t")  # a sentence, a list's item or a table's row
_IN_A_RULE = re.compile(r"(table|example|таблица|пример)\b|\w[.)] ", re.IGNORECASE)  # a caption or a part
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
    sure: bool  # it stands at the start of a paragraph, not merely of a line, and is no item of a list
    body: str = ""


def chapter_of(number: str) -> str:
    return number.partition(".")[0]


def order(number: str) -> tuple[int, ...]:
    return tuple(map(int, number.split(".")))


def unnumbered(text: str) -> str:
    """A paragraph without the number that it opens with."""
    if opening := OPENING.match(text):
        return text[opening.end() :].lstrip()
    return text[chapter.start("title") :] if (chapter := _WHOLE_NUMBER.match(text)) else text.lstrip()


def scope_of(numbered: Mapping[str, Span], number: str) -> Span:
    """A paragraph or a chapter with those numbered under it, as far as they follow one another."""
    inside: list[Span] = []
    for each, span in numbered.items():
        if each == number or each.startswith(f"{number}."):
            inside.append(span)
        elif inside and "." in number:
            break
    return Span(inside[0].start, inside[-1].end)


def _is_title(row: str) -> bool:
    closed = row.endswith((",", ";", ":", "!", "?")) or (row.endswith(".") and not row.isupper())
    return row[:1].isupper() and len(row) <= 70 and len(row.split()) < 8 and not closed


def _candidates(lines: tuple[Line, ...], text: str, starts: list[int]) -> list[_Candidate]:
    found = []
    for index, (line, start) in enumerate(zip(lines, starts, strict=True)):
        if line.join is Join.CELL or not (opening := OPENING.match(line.text)):
            continue
        rest = text[start + opening.end() : start + opening.end() + 8].lstrip(" \t\n«“\"'‘*[(")
        bulleted, bracketed = bool(re.match(r"•|\* ", line.text)), "(" in opening[0]
        quoted = opening[0].count(")") != opening[0].count("(") or (bulleted and bracketed)
        if quoted or not rest[:1].isalpha() or rest[0].islower() or opening[1].startswith("0"):
            continue
        before = lines[index - 1].text if index else ""
        if line.join is not Join.GAP and _REFERRING.search(before):
            continue
        alone = opening.end() == len(line.text) and line.join is not Join.GAP and not before.endswith(".")
        titled = before.endswith(".") and rest[:4].isupper()
        sure = (titled or not (alone or line.join is Join.WRAP)) and not (bulleted or bracketed)
        found.append(_Candidate(opening[1], start, sure))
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


def _without_repeats(found: list[_Candidate], text: str) -> list[_Candidate]:
    """Notes and indexes give the rules' numbers again."""
    back = _BACK_MATTER.search(text, found[0].start) if found else None
    end = back.start() if back else len(text)
    stated = {
        each.number
        for each in found
        if each.sure and each.start < end and re.search(r"\w\w[.!?](?:\s|$)", each.body[8:])
    }
    return [each for each in found if each.start < end or each.number not in stated]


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


def _chapters(text: str, gap: Span, after: int, until: int) -> Iterator[_Candidate]:
    """The headings between a paragraph of chapter `after` and one of `until`, but not a list's items."""
    rows = list(_WHOLE_NUMBER.finditer(text, *gap))
    latest = {(row[2], row["title"].casefold()): row for row in rows}
    listed, bare_item, titled_item = -1, False, False
    for row, end in zip(rows, [*(each.start() for each in rows[1:]), gap.end], strict=False):
        number, title = int(row[2]), row["title"].strip("* ")
        titled = _is_title(title) and not re.search(r"\t|\d$", title)
        bare = not text[row.end() : end].strip() and (number, end) != (until, gap.end)
        in_list = number == listed + 1 and titled == titled_item and (bare or not bare_item)
        furthest = until if until >= after else after + (20 if row[1] or title.isupper() else 5)
        repeated = latest[row[2], row["title"].casefold()] is not row  # as in a table of contents
        if titled and after < number <= furthest and not (bare or in_list or repeated):
            after, listed = number, -1
            yield _Candidate(str(number), row.start(), True)
        elif number in (1, listed + 1):
            listed, bare_item, titled_item = number, bare, titled


def before_heading(text: str, span: Span) -> int:
    """Where it would end, if it stopped at the first heading after its start."""
    rows = list(re.compile(r"[^\n]+").finditer(text, *span))
    for before, row, after in zip(rows, rows[1:], rows[2:], strict=False):
        title = row[0].strip("#* ")
        figures = before[0][-1].isdigit() and (row[0][-1].isdigit() or after[0][-1].isdigit())
        tabled = figures or "\t" in row[0] + after[0]  # a table may have lost its cells
        if _FINISHED.search(before[0]) and _is_title(title) and not (tabled or _IN_A_RULE.match(title)):
            return before.end()
    return span.end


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
    """Each numbered paragraph and chapter, from its number to the next one or to the back matter."""
    dotted = _chosen(_without_repeats(_without_contents(_candidates(lines, text, starts)), text))
    edges = [(0, 0), *((each.start, order(each.number)[0]) for each in dotted), (len(text), -1)]
    chapters = {
        chapter.number: chapter
        for (start, after), (end, until) in reversed(list(pairwise(edges)))
        if after != until
        for chapter in _chapters(text, Span(start, end), after, until)
    }
    chosen, spans = sorted([*dotted, *chapters.values()], key=lambda each: each.start), {}
    for each, end in zip(chosen, [*(each.start for each in chosen[1:]), len(text)], strict=False):
        for row in re.compile(r"\n([^\n]{4,70})(?=\n)").finditer(text, each.start, end):
            if _BACK_MATTER.match(row[1]) or _CONTENTS.match(row[1]) or _LEADERS.search(row[1]):
                end = row.start()
                break
        spans[each.number] = trimmed(text, Span(each.start, end))
    return spans
