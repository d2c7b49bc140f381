"""Each side's strength by turn, as an SVG picture: the one chart of the log, the report and the forecast."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from assistant.battle.record import Side
from assistant.core.messages import Msg, _
from assistant.i18n import say
from assistant.reports.html import Html

WIDTH, HEIGHT = 640, 200
_LETTER = 0.62  # a generous width of one, as a share of the text's size


class Line(NamedTuple):
    name: Msg
    values: Sequence[float]  # at the start, and after each turn
    end: object  # the last of them in words
    spread: Sequence[tuple[int, int]] = ()  # the least and the most that each is likely to be


def levels(values: Iterable[float], most: int) -> range:
    """At most so many round numbers, that only just span the values."""
    low, high = floor(min(values := list(values))), ceil(max(values))
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    spans = (range(low // step * step, max(high, low + 1) + step, step) for step in steps)
    return next(span for span in spans if len(span) <= max(most, 3))


class Chart:
    """The first line is solid and the second dashed, so that they differ in black and white too."""

    def __init__(
        self,
        lines: Sequence[Line],
        html: Html,
        width: int,
        height: int,
        em: int = 13,
        also: Sequence[int] = (),
    ) -> None:
        """`em` is the text's size. The axis also spans `also`, so that charts can be compared."""
        self._lines, self._html, self._size, self._em = lines, html, (width, height), em
        self._turns = len(lines[0].values) - 1
        self._top, self._bottom = 2.2 * em, height - 1.7 * em
        values = [*also, *(v for line in lines for each in (line.values, *line.spread) for v in each)]
        self._low = floor(min(values))
        self._high = max(ceil(max(values)), self._low + 1)
        spanning = levels(values, min(int((self._bottom - self._top) / (1.5 * em)) + 2, 8))
        inside = [level for level in spanning if self._low <= level <= self._high]
        self._levels = inside if inside[1:] else [self._low, self._high]
        self._left = self._room(self._levels[-1]) + em / 2
        self._right = width - max(self._room(line.end) for line in lines) - em / 2

    def _room(self, words: object) -> float:
        return len(say(words, self._html.language)) * self._em * _LETTER

    def _x(self, turn: int) -> float:
        return round(self._left + (self._right - self._left) * turn / self._turns, 1)

    def _y(self, value: float) -> float:
        low, high = self._low, self._high
        return round(self._bottom - (self._bottom - self._top) * (value - low) / (high - low), 1)

    def _points(self, values: Iterable[tuple[int, float]]) -> str:
        return " ".join(f"{self._x(turn)},{self._y(value)}" for turn, value in values)

    def _text(self, x: float, y: float, words: object, anchor: str = "start", ink: str = "") -> str:
        """Centred on `y`."""
        style = f'text-anchor="{anchor}" fill="{ink or self._html.colours.muted}"'
        return f'<text x="{x:.1f}" y="{y + self._em / 3:.1f}" {style}>{self._html.text(words)}</text>'

    def _axes(self) -> Iterable[str]:
        for level in self._levels:
            y = self._y(level)
            yield f'<path d="M{self._x(0)} {y}H{self._x(self._turns)}" stroke="{self._html.colours.line}"/>'
            yield self._text(self._left - self._em / 2, y, level, "end")
        apart = (self._right - self._left) / self._turns / self._em
        for turn in range(0, self._turns + 1, ceil(2 / apart) if apart > 0 else self._turns):
            name = turn if apart < 5 else _("Turn {turn}", turn=turn) if turn else _("Start")
            anchor = "middle" if apart < 5 else {0: "start", self._turns: "end"}.get(turn, "middle")
            yield self._text(self._x(turn), self._bottom + self._em, name, anchor)

    def _ends(self) -> list[float]:
        """The heights of the two last values, moved apart where they would overlap."""
        first, second = (self._y(line.values[-1]) for line in self._lines)
        shift = max(1.1 * self._em - abs(first - second), 0) / 2 * (1 if first <= second else -1)
        return [first - shift, second + shift]

    def _drawn(self, place: int, legend: bool) -> Iterable[str]:
        line, em, colours = self._lines[place], self._em, self._html.colours
        ink = (colours.accent, colours.bad)[place]
        stroke = f'fill="none" stroke="{ink}" stroke-width="2.2"' + ' stroke-dasharray="7 5"' * place
        if line.spread:
            least, most = (list(enumerate(each)) for each in zip(*line.spread, strict=True))
            yield f'<polygon points="{self._points(least + most[::-1])}" fill="{ink}" fill-opacity="0.16"/>'
        yield f'<polyline points="{self._points(enumerate(line.values))}" {stroke}/>'
        yield self._text(self._right + em / 2, self._ends()[place], line.end, ink=ink)
        if legend:
            half, name = (self._size[0] - self._left) / 2, say(line.name, self._html.language)
            fits, x = int((half / em - 3) / _LETTER), self._left + place * half
            yield f'<path d="M{x:.1f} {0.7 * em:.1f}h{2 * em}" {stroke}/>'
            yield self._text(
                x + 2.5 * em, 0.7 * em, name if len(name) <= fits else f"{name[:fits]}…", ink=ink
            )

    def svg(self, title: Msg | None = None, scale: int = 1, family: str = "sans-serif") -> str:
        """A title takes the legend's place."""
        width, height = self._size
        size = f'width="{width * scale}" height="{height * scale}"'
        parts = [*self._axes(), *self._drawn(0, not title), *self._drawn(1, not title)]
        parts += [self._text(0, 0.7 * self._em, title)] if title else []
        return (
            f'<svg viewBox="0 0 {width} {height}" {size} role="img" '
            f'font-family="{self._html.text(family)}" font-size="{self._em}">{"".join(parts)}</svg>'
        )


def of_sides(lines: Mapping[Side, Sequence[int]], names: Mapping[Side, Msg]) -> list[Line]:
    return [Line(names[side], lines[side], lines[side][-1]) for side in Side]


def svg(
    lines: Mapping[Side, Sequence[int]],
    names: Mapping[Side, Msg],
    html: Html,
    scale: int = 1,
    width: int = WIDTH,
) -> str:
    """As wide as a printed page, unless told otherwise."""
    return Chart(of_sides(lines, names), html, width, HEIGHT).svg(scale=scale)
