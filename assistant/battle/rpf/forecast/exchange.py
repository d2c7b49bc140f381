"""The odds of both sides' losses after both have fired at once.

The odds are fixed-point numbers, packed side by side into long integers, so that one multiplication throws
a die in every state at once. A cell is wide enough for the product of two of them. Rounding drops less than
2**-59 a step, which keeps a whole forecast within 1e-11.
"""

from collections import Counter
from collections.abc import Callable, Generator
from struct import iter_unpack

from assistant.games.rpf.tables import SIDES

POINT = 59
CERTAIN = 1 << POINT
_BYTES = 15
_CELL = 8 * _BYTES
_ONES = (2 * CERTAIN - 1).to_bytes(_BYTES, "little")

Grid = dict[int, dict[int, int]]  # by the first side's losses, then by the second's
Throws = Callable[[int], tuple[int, tuple[int, ...]]]  # a side's automatic hits and dice, from its losses


def _mask(cells: int) -> int:
    return int.from_bytes(_ONES * cells, "little")


def _thrown(odds: int, need: int, stride: int, mask: int) -> int:
    """After one more die: a hit moves each cell's odds `stride` bits up."""
    hits = (odds * ((need << POINT) // SIDES) >> POINT) & mask
    return odds - hits + (hits << stride)


def _replies(columns: range, throws: Throws, most: int) -> list[int]:
    """For each of the second side's losses, the odds of its hits, a cell each; `most` stands for any more."""
    wanted = [throws(lost) for lost in columns]
    mask = _mask(max(len(dice) for _sure, dice in wanted) + 1)
    known: dict[tuple[int, ...], int] = {(): CERTAIN}

    def odds_of(dice: tuple[int, ...]) -> int:
        if dice not in known:
            known[dice] = _thrown(odds_of(dice[:-1]), dice[-1], _CELL, mask)
        return known[dice]

    return [odds_of(dice) << min(sure, most) * _CELL for sure, dice in wanted]


def exchange(
    grid: Grid, first: Throws, second: Throws, figures: tuple[int, int]
) -> Generator[float, None, Grid]:
    """Yields the share of the work that is done. Losses stop at each side's `figures`."""
    low, left = min(grid), min(min(row) for row in grid.values())
    replies = _replies(range(left, max(max(row) for row in grid.values()) + 1), second, figures[0])
    # Cells run through the first side's losses, and lines of `width` cells through the second's.
    width = max(grid) - low + max(reply.bit_length() for reply in replies) // _CELL + 1
    volleys = {lost: first(lost) for lost in grid}
    volleys = {lost: (min(sure, figures[1]), dice) for lost, (sure, dice) in volleys.items()}
    least = min(sure for sure, _dice in volleys.values())
    lines = len(replies) + max(sure - least + len(dice) for sure, dice in volleys.values())
    stride, mask = width * _CELL, _mask(width * lines)
    # The dice that most rows share are thrown by Horner's rule: once for all the rows that have that many.
    common = max((dice for _sure, dice in volleys.values()), key=len)[:1]
    counts = {lost: dice.count(common[0]) if common else 0 for lost, (_sure, dice) in volleys.items()}
    total, owed, blank = 0, max(counts.values()), bytes(width * _BYTES)
    for done, lost in enumerate(sorted(grid, key=counts.__getitem__, reverse=True)):
        yield done / len(grid)
        for _die in range(owed - counts[lost]):
            total = _thrown(total, common[0], stride, mask)
        row, (sure, dice), owed = grid[lost], volleys[lost], counts[lost]
        start = min(row)
        replied = b"".join(
            (row[n] * replies[n - left] >> POINT).to_bytes(len(blank), "little") if n in row else blank
            for n in range(start, max(row) + 1)
        )
        odds = int.from_bytes(replied, "little") & mask
        for need in dice[owed:]:
            odds = _thrown(odds, need, stride, mask)
        total += odds << (lost - low) * _CELL + (start - left + sure - least) * stride
    for _die in range(owed):
        yield 1
        total = _thrown(total, common[0], stride, mask)
    return _unpacked(total.to_bytes(len(blank) * lines, "little"), width, (low, left + least), figures)


def _unpacked(packed: bytes, width: int, start: tuple[int, int], figures: tuple[int, int]) -> Grid:
    cells = [odds for (odds,) in iter_unpack(f"<Q{_BYTES - 8}x", packed)]
    grid: Grid = {}
    room = max(figures[1] - start[1], 0)
    for place in range(width):
        line = cells[place::width]
        row = {lost: odds for lost, odds in enumerate(line[:room], start[1]) if odds}
        if rest := sum(line[room:]):
            row[figures[1]] = rest
        if row:
            lost = min(start[0] + place, figures[0])
            grid[lost] = dict(Counter(grid[lost]) + Counter(row)) if lost in grid else row
    return grid
