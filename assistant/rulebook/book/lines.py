"""A book's text as the lines that it was set in, whatever file it came from."""

import re
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

Box = tuple[float, float, float, float]  # left, top, right and bottom, in points from the page's top left
_UNFINISHED = re.compile(r"(?:,| (?:в|во|на|по|с|со|к|от|из|за|и|или|для|при|a|an|the|of|in|to|and|or|by))$")
_ITEM = re.compile(r"[•·▪■●◦*>]|[-–—] |\w\) ")


class Join(StrEnum):
    """What stands between a line and the one before it."""

    GAP = "gap"  # a new paragraph for certain: an empty line, or the file's own mark
    BREAK = "break"  # the line before ended early
    WRAP = "wrap"
    HYPHEN = "hyphen"  # in the middle of a word
    CELL = "cell"  # further along the same row


class Line(NamedTuple):
    text: str
    join: Join = Join.GAP
    page: int | None = None
    box: Box | None = None


class Span(NamedTuple):
    """A stretch of the book's text."""

    start: int
    end: int


def join_of(before: str, text: str, room: bool) -> Join:
    """For a line set right under another; `room` is whether its first word would have fitted up there."""
    if _ITEM.match(text):
        return Join.BREAK
    if text[0].islower() and before.endswith(("-", "\N{SOFT HYPHEN}")) and before[-2:-1].isalpha():
        return Join.HYPHEN
    goes_on = text.lstrip("«“(/")[:1].islower() or _UNFINISHED.search(before[-6:])
    return Join.BREAK if room and not goes_on else Join.WRAP


def _sets_off(before: Line, line: Line, after: Line) -> bool:
    """Whether it is a heading that only seems to run on, because the sentence before it fills its line."""
    alone = before.text.endswith(".") and after.join in (Join.GAP, Join.BREAK)
    return alone and line.text[-1:].isalpha() and not line.text[0].islower()


def flow(lines: tuple[Line, ...]) -> tuple[str, list[int]]:
    """The whole text, a paragraph or a table's row to a line, and where each of the lines starts in it."""
    between = {Join.WRAP: " ", Join.HYPHEN: "", Join.CELL: "\t"}
    parts, starts, length, later = [], [], 0, (*lines[1:], Line(""), Line(""))
    for line, (following, third) in zip(lines, pairwise(later), strict=False):
        join = following.join
        if join is Join.WRAP and _sets_off(line, following, third):
            join = Join.BREAK
        text = line.text[:-1] if join is Join.HYPHEN else line.text
        parts.append(text.replace("\N{SOFT HYPHEN}", "") + between.get(join, "\n"))
        starts.append(length)
        length += len(parts[-1])
    return "".join(parts), starts
