"""The hexes as a map. The firer stands in the middle and faces 12 o'clock; directions are hours."""

from math import atan2, pi, sqrt

from assistant.games.musket_pike.situation import Place
from assistant.games.musket_pike.terms import Half, Hex

Cell = tuple[int, int]  # half hexes to the right, and rows towards the firer's rear
AHEAD = 12
_STEPS = {1: (1, -1), 3: (2, 0), 5: (1, 1), 7: (-1, 1), 9: (-2, 0), 11: (-1, -1)}
_HOURS = dict(zip(Hex, (11, 1, 1, 9, 3, 7, 5, 5), strict=True))  # the centre hexes from the left half


def neighbours(two_hex: bool) -> tuple[Hex, ...]:
    """The hexes round a unit that faces a hex corner (10.1.3)."""
    return tuple(place for place in Hex if two_hex or place.side != "centre")


def touches(half: Half | None, place: Hex) -> bool:
    """Whether this half (None: a one-hex unit) is next to the hex. The centre hexes touch both halves."""
    return half is None or place.side in (half, "centre")


def step(cell: Cell, hour: int, hexes: int = 1) -> Cell:
    x, y = _STEPS[hour % 12]
    return cell[0] + x * hexes, cell[1] + y * hexes


def between(one: Cell, other: Cell) -> int:
    across, along = abs(one[0] - other[0]), abs(one[1] - other[1])
    return along + max(0, (across - along) // 2)


def aspect(cell: Cell, facing: int, other: Cell) -> str:
    """The kind of hex that a line to `other` leaves through. A line along a hex's side takes the better."""
    hour = atan2((other[0] - cell[0]) * sqrt(3) / 2, (cell[1] - other[1]) * 1.5) * 6 / pi
    off = round(abs((hour - facing + 6) % 12 - 6), 6)
    return "front" if off <= 2 else "flank" if off <= 4 else "rear"


def own_cells(two_hex: bool) -> dict[Half | None, Cell]:
    return {Half.LEFT: (-1, 0), Half.RIGHT: (1, 0)} if two_hex else {None: (0, 0)}


def cell_of(place: Place, two_hex: bool) -> Cell:
    """`two_hex` is the firer's."""
    half = (Half.RIGHT if place.hex.side == Half.RIGHT else Half.LEFT) if two_hex else None
    hour = _HOURS[place.hex]
    on_row = step(own_cells(two_hex)[half], hour, place.distance)
    return step(on_row, hour + (4 if place.aside > 0 else -4), abs(place.aside))


def covered(place: Place, two_hex: bool) -> list[Cell]:
    first = cell_of(place, two_hex)
    return [first, step(first, place.facing + (3 if place.half is Half.LEFT else -3))][: 1 + bool(place.half)]


def locate(cell: Cell, two_hex: bool) -> Place | None:
    """None for the firer's own hexes, and for those that a two-hex firer does not touch."""
    distance = min(between(cell, own) for own in own_cells(two_hex).values())
    if not 1 <= distance <= (1 if two_hex else 100):
        return None
    sides = range(-(distance // 2), distance // 2 + 1)
    places = (Place(each, distance=distance, aside=aside) for each in neighbours(two_hex) for aside in sides)
    return next(place for place in places if cell_of(place, two_hex) == cell)
