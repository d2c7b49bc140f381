"""A text file as lines. A form feed, if it has any, ends a page."""

import re
from collections import Counter
from itertools import pairwise

from assistant.core.values import one_line
from assistant.rulebook.book.lines import Join, Line, join_of
from assistant.rulebook.book.numbering import OPENING

_WIDEST_WRAP = 160  # a file with longer lines has a paragraph on each


def cells(row: str, join: Join, page: int | None = None) -> list[Line]:
    texts = filter(None, map(one_line, row.split("\t")))
    return [Line(text, Join.CELL if number else join, page) for number, text in enumerate(texts)]


def pattern(text: str) -> str:
    """What a running head has in common from page to page."""
    return re.sub(r"\d+", "0", " ".join(text.split()))


def _without_heads(pages: list[list[str]]) -> list[list[str]]:
    edges = []
    for rows in pages:
        filled = [number for number, row in enumerate(rows) if row.strip()]
        edges.append({*filled[:2], *filled[-2:]})
    times = Counter(
        each for rows, edge in zip(pages, edges, strict=True) for each in {pattern(rows[n]) for n in edge}
    )
    often = max(2, len(pages) // 3)
    return [
        [
            row
            for number, row in enumerate(rows)
            if number not in edge or times[pattern(row)] < often or re.match(r"\W*\d+\.\d.{50}", row)
        ]
        for rows, edge in zip(pages, edges, strict=True)
    ]


def _without_repeats(rows: list[str]) -> list[str]:
    """With no pages marked, a head is a short row, not a sentence, that comes back at a page's distance."""
    places: dict[str, list[int]] = {}
    for number, row in enumerate(map(str.strip, rows)):
        if 0 < len(row) < 90 and not row.endswith((".", ":", ";", ",")) and not OPENING.match(row):
            places.setdefault(pattern(row), []).append(number)
    heads: set[int] = set()
    for numbers in places.values():
        steps = sorted(after - before for before, after in pairwise(numbers))
        if len(steps) > 1 and steps[len(steps) // 4] > 20 and steps[-1] < steps[len(steps) // 2] * 1.5:
            heads.update(numbers)
    return [row for number, row in enumerate(rows) if number not in heads]


def read(text: str) -> list[Line]:
    pages = [page.splitlines() for page in text.split("\f")]
    paged = len(pages) > 1
    lengths = sorted(len(row) for rows in pages for row in rows if row.strip() and "\t" not in row)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    wrapped = 30 < width <= _WIDEST_WRAP and lengths[-1 - len(lengths) // 100] <= width * 1.3
    lines: list[Line] = []
    before = ""
    for number, rows in enumerate(_without_heads(pages) if paged else [_without_repeats(pages[0])], 1):
        for row in "\n".join(rows).strip().split("\n"):
            row = re.sub(r"(?<=\S) {3,}", "\t", row.strip())
            if clean := one_line(row):
                room = not wrapped or "\t" in row + before or len(before) + len(clean.split()[0]) < width - 4
                lines += cells(
                    row, join_of(before, clean, room) if before else Join.GAP, number if paged else None
                )
            before = row if clean else ""
    return lines
