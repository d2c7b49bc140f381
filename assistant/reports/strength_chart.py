"""Each side's strength by turn, as an SVG picture that needs nothing else."""

from collections.abc import Mapping, Sequence

from assistant.battle.record import Side
from assistant.core.messages import Msg, _
from assistant.reports.html import Html

WIDTH, HEIGHT = 640, 230
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 600, 40, 196
_MOST_LABELS = 12


def svg(lines: Mapping[Side, Sequence[int]], names: Mapping[Side, Msg], html: Html, scale: int = 1) -> str:
    c, turns = html.colours, len(lines[Side.FIRST]) - 1
    top = max(max(max(line) for line in lines.values()), 1)

    def point(turn: int, value: float) -> tuple[float, float]:
        return round(_LEFT + (_RIGHT - _LEFT) * turn / turns, 1), round(
            _BOTTOM - (_BOTTOM - _TOP) * value / top, 1
        )

    def text(x: float, y: float, words: object, anchor: str, ink: str = c.muted) -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{ink}">{html.text(words)}</text>'

    parts = []
    for value in sorted({0, top // 2, top}):
        y = point(0, value)[1]
        parts += [
            f'<path d="M{_LEFT} {y}H{_RIGHT}" stroke="{c.line}"/>',
            text(_LEFT - 8, y + 4, value, "end"),
        ]
    for turn in range(0, turns + 1, turns // _MOST_LABELS + 1):
        name = _("Start") if not turn else _("Turn {turn}", turn=turn) if turns < 9 else turn
        parts.append(text(point(turn, 0)[0], _BOTTOM + 22, name, "middle"))
    for index, (side, ink) in enumerate(zip(Side, (c.accent, c.bad), strict=True)):
        # The second is dashed, so that they differ in black and white too.
        stroke = f'fill="none" stroke="{ink}" stroke-width="2.5"' + ' stroke-dasharray="7 5"' * index
        points = [point(turn, value) for turn, value in enumerate(lines[side])]
        x, (end, y), ahead = _LEFT + index * 290, points[-1], lines[side][-1] > lines[side.other][-1] - index
        parts += [
            f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" {stroke}/>',
            f'<path d="M{x} 14h26" {stroke}/>',
            text(x + 34, 18, names[side], "start", ink),
            text(end + 6, y + (-1 if ahead else 10), lines[side][-1], "start", ink),
        ]
    return (
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH * scale}" height="{HEIGHT * scale}" role="img" '
        f'font-family="sans-serif" font-size="13">{"".join(parts)}</svg>'
    )
