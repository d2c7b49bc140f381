"""Undoes a page's layout: drops running heads, reads columns in turn, and sees where paragraphs end."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import NamedTuple

from assistant.rulebook.book.lines import Join, Line, join_of
from assistant.storage.books.plain import pattern

_MARGIN = 0.12  # of a page's height, where a running head may stand
_APART = 1.8  # lines
_FOLIO = re.compile(r"\W*(?:(?:page|стр|страница|с)\W*)?\d{1,3}\W*", re.IGNORECASE)


class Run(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


class Page(NamedTuple):
    height: float
    runs: list[Run]


def _edge_rows(page: Page) -> Iterator[tuple[list[Run], float]]:
    """The first row and the last, where they lie in a margin, and how many lines away the text is."""
    for sign, limit in ((1, page.height * _MARGIN), (-1, page.height * (_MARGIN - 1))) if page.runs else ():
        outer = min(page.runs, key=lambda run: sign * run.middle)
        distances = [abs(run.middle - outer.middle) for run in page.runs]
        if sign * outer.middle < limit:
            row = [run for run, far in zip(page.runs, distances, strict=True) if far < outer.height / 2]
            nearest = min((far for far in distances if far >= outer.height / 2), default=page.height)
            yield row, nearest / max(outer.height, 1)


def _without_heads(pages: list[Page]) -> list[Page]:
    """A head repeats its words at one height, or else its height alone, well apart from the text."""
    edges = [list(_edge_rows(page)) for page in pages]

    def wording(row: list[Run]) -> tuple[str, int]:
        return " ".join(sorted(pattern(run.text) for run in row)), round(row[0].middle / 4)

    worded = Counter(wording(row) for rows in edges for row, _far in rows)
    placed = Counter(wording(row)[1] for rows in edges for row, far in rows if far > _APART)
    used = Counter(height for page in pages for height in {round(run.middle / 4) for run in page.runs})

    def is_head(row: list[Run], far: float) -> bool:
        words, height = wording(row)
        if worded[words, height] >= max(2, min(used[height] * 0.4, 8) if far > _APART else len(pages) * 0.45):
            return True
        usual = placed[height] >= max(3, len(pages) * 0.6, used[height] * 0.9)
        return far > _APART and (usual or any(_FOLIO.fullmatch(run.text) for run in (row[0], row[-1])))

    kept = []
    for page, rows in zip(pages, edges, strict=True):
        heads = {run for row, far in rows if is_head(row, far) for run in row}
        kept.append(Page(page.height, [run for run in page.runs if run not in heads]))
    return kept


def _prose(runs: list[Run], width: float) -> int:
    """How many are long enough to be lines of a column, where a table would have short cells."""
    return sum(run.right - run.left > width * 0.24 and len(run.text) > 20 for run in runs)


def _gutter(runs: list[Run], left: float, width: float) -> float | None:
    """The place that fewest lines cross, with a column of text beside it."""
    lefts, rights = sorted(run.left for run in runs), sorted(run.right for run in runs)
    places = {each - 1 for each in lefts if 0.28 < (each - left) / width < 0.72}
    if not places:
        return None
    starting = Counter(round(each / 3) for each in lefts)

    def crossing(place: float) -> int:
        return bisect_left(lefts, place) - bisect_right(rights, place)

    return min(sorted(places), key=lambda place: crossing(place) - starting[round((place + 1) / 3)] / 2)


def _columns(runs: list[Run], depth: int = 2) -> Iterator[list[Run]]:
    """Whatever spans the columns cuts the page into bands, which are read from the top."""
    left = min((run.left for run in runs), default=0)
    width = max((run.right for run in runs), default=0) - left
    gutter = _gutter(runs, left, width) if depth and width > 300 else None
    if gutter is None:
        yield runs
        return
    cuts = sorted({run.middle for run in runs if run.left < gutter < run.right})
    bands: dict[int, list[Run]] = {}
    for run in runs:
        place = bisect_left(cuts, run.top + run.height / 4)
        bands.setdefault(2 * place + (place < len(cuts) and cuts[place] < run.bottom), []).append(run)
    single: list[Run] = []
    for place, band in sorted(bands.items()):
        sides = [run for run in band if run.left < gutter], [run for run in band if run.left >= gutter]
        prose = [_prose(side, width) for side in sides]
        # A table's cells are drawn across the page, and few of them are long.
        turns = sum((a.left < gutter) != (b.left < gutter) for a, b in pairwise(band))
        share = min(count / (len(side) or 1) for count, side in zip(prose, sides, strict=True))
        celled = any(len({round(run.middle) for run in side}) < len(side) * 0.8 for side in sides)
        dense = max(prose) > 2 and share >= (0.6 if celled or len(band) < 20 else 0.3)
        if place % 2 or not all(sides) or not (dense or (turns == 1 and max(prose) > 1)):
            single += band
            continue
        yield single
        single = []
        for side in sides:
            yield from _columns(side, depth - 1)
    yield single


def _beside(before: Run, run: Run) -> bool:
    return before.top < run.middle < before.bottom and run.left > before.left


def _spaced_out(row: list[Run]) -> bool:
    gaps = [after.left - before.right for before, after in pairwise(row)]
    return len(gaps) > 1 and max(gaps) - min(gaps) < 1.5 and not any(" " in run.text for run in row)


def _rejoined(row: list[Run]) -> list[Run]:
    """A justified line has wide gaps too: equal ones, or in the middle of a phrase."""
    joined, spaced = row[:1], _spaced_out(row)
    for run in row[1:]:
        last = joined[-1]
        in_phrase = last.text.rstrip(",»”)")[-1:].isalpha() and run.text.lstrip("«“(")[:1].islower()
        if spaced or in_phrase:
            joined[-1] = last._replace(text=f"{last.text} {run.text}", right=run.right)
        else:
            joined.append(run)
    return joined


def _margin(rows: list[list[Run]]) -> float:
    """Where the lines of text end. A table may be wider."""
    ends = sorted(row[-1].right for row in [row for row in rows if len(row) == 1] or rows)
    return ends[-1 - len(ends) // 8]


def _leading(rows: list[list[Run]]) -> dict[int, float]:
    """For each size of type, the usual step from line to line."""
    steps: dict[int, list[float]] = {}
    for (above, *_rest), (below, *_more) in pairwise(rows):
        if 0.7 * below.height < below.bottom - above.bottom < 2.2 * below.height:
            steps.setdefault(round(below.height), []).append(below.bottom - above.bottom)
    return {size: sorted(each)[len(each) // 3] for size, each in steps.items()}


def _rows(column: list[Run]) -> list[list[Run]]:
    rows: list[list[Run]] = []
    for run in column:
        if rows and _beside(rows[-1][-1], run):
            rows[-1].append(run)
        else:
            rows.append([run])
    return rows


def _join(last: Run, first: Run, room: float, leading: float) -> Join:
    """Between two rows. `room` is what the one before left empty, and `leading` the usual step down."""
    word = (first.right - first.left) * (len(first.text.split()[0]) + 2) / len(first.text)
    join = join_of(last.text, first.text, room > word or abs(first.height - last.height) > 1.5)
    below = first.bottom - last.bottom > leading * 1.2 + 0.5
    return Join.GAP if below and (join is Join.BREAK or not first.text[0].islower()) else join


def lines_of(pages: list[Page]) -> list[Line]:
    lines: list[Line] = []
    last, room = None, 0.0
    for number, page in enumerate(_without_heads(_without_heads(pages)), 1):
        for rows in map(_rows, filter(None, _columns(page.runs))):
            margin, leading = _margin(rows), _leading(rows)
            for place, row in enumerate(map(_rejoined, rows)):
                first = row[0]
                step = leading.get(round(first.height), first.height * 1.3) if place else inf
                join = _join(last, first, room, step) if last else Join.GAP
                for run in row:
                    box = round(run.left, 1), round(run.top, 1), round(run.right, 1), round(run.bottom, 1)
                    lines.append(Line(run.text, join if run is first else Join.CELL, number, box))
                last, room = row[-1], margin - row[-1].right if len(row) == 1 else inf
    return lines
