"""The ground that each piece takes up, and what makes a table impossible."""

from functools import cached_property, lru_cache
from itertools import combinations
from math import cos, radians, sin

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.rpf.table.pieces import Base, Piece, Point, Stand, Table
from assistant.games.rpf.table.plane import Polygon, Segment, box_of, boxes_meet, overlap

_CONTACT = 0.02  # cm: units in contact, with their places rounded, may overlap by this much


class Body:
    """A unit's bases, rank by rank from the front and from its left."""

    def __init__(self, unit: Stand, base: Base) -> None:
        self.unit, self.base, self.width = unit, base, unit.files * base.width
        self.ahead = sin(radians(unit.facing)), cos(radians(unit.facing))
        full, short = divmod(unit.bases, unit.files)
        self.blocks = [Polygon(self._corners(0, 0, unit.files, full))]
        if short:
            self.blocks.append(Polygon(self._corners(0, 0, short, full + 1)))
        self.box = box_of(point for block in self.blocks for point in block.points)

    def at(self, right: float, forward: float) -> Point:
        """A point, given from the middle of the unit's front."""
        x, y = self.ahead
        return self.unit.x + right * y + forward * x, self.unit.y - right * x + forward * y

    def seen(self, point: Point) -> Point:
        """How far to the right and forward a point is: the reverse of `at`."""
        (x, y), dx, dy = self.ahead, point[0] - self.unit.x, point[1] - self.unit.y
        return dx * y - dy * x, dx * x + dy * y

    def grid(self, file: float, rank: float) -> Point:
        """A point, given in bases from the unit's left front corner."""
        return self.at(file * self.base.width - self.width / 2, -rank * self.base.depth)

    def _corners(self, file: int, rank: int, files: int = 1, ranks: int = 1) -> list[Point]:
        steps = ((0, 0), (files, 0), (files, ranks), (0, ranks))
        return [self.grid(file + across, rank + back) for across, back in steps]

    @cached_property
    def cells(self) -> list[tuple[int, int]]:
        return [(index % self.unit.files, index // self.unit.files) for index in range(self.unit.bases)]

    @cached_property
    def bases(self) -> list[list[Point]]:
        return [self._corners(*cell) for cell in self.cells]

    @cached_property
    def middles(self) -> list[Point]:
        return [self.grid(file + 0.5, rank + 0.5) for file, rank in self.cells]

    def front(self, file: int) -> Segment:
        return self.grid(file, 0), self.grid(file + 1, 0)

    def nearest(self, point: Point) -> list[Point]:
        """For each block, its point that is nearest to this one."""
        unit, base, (right, forward) = self.unit, self.base, self.seen(point)
        file, rank = max((right + self.width / 2) / base.width, 0), max(-forward / base.depth, 0)
        full, short = divmod(unit.bases, unit.files)
        sizes = ((unit.files, full), (short, full + 1))[: len(self.blocks)]
        return [self.grid(min(file, files), min(rank, ranks)) for files, ranks in sizes]


@lru_cache(maxsize=256)
def _body(x: float, y: float, facing: float, figures: int, ranks: int, base: Base) -> Body:
    return Body(Stand(x, y, facing, figures, ranks), base)


def body_of(unit: Stand, base: Base) -> Body:
    """The same object while the unit stays where it is, so that what was measured of it is kept."""
    return _body(unit.x, unit.y, unit.facing, unit.figures, unit.ranks, base)


@lru_cache(maxsize=128)
def area_of(points: tuple[Point, ...]) -> Polygon:
    return Polygon(points)


@lru_cache(maxsize=128)
def _is_simple(area: Polygon) -> bool:
    return area.is_simple()


@lru_cache(maxsize=1024)
def _collide(one: Body, other: Body) -> bool:
    return any(overlap(a, b) > _CONTACT for a in one.blocks for b in other.blocks)


def faults(table: Table) -> dict[Piece, InputError]:
    """Every piece that cannot be as it is."""
    found: dict[Piece, InputError] = {}
    bodies = [(piece, body_of(unit, table.base)) for piece, unit in table.units.items()]
    for (first, one), (second, other) in combinations(bodies, 2):
        if boxes_meet(one.box, other.box) and _collide(one, other):
            text = _(
                "Two units overlap: {one} and {other}. Move them apart.",
                one=table.title(first),
                other=table.title(second),
            )
            found |= {piece: InputError(text, piece.key) for piece in (second, first)}
    for place, area in enumerate(table.terrain):
        if not _is_simple(area_of(area.points)):
            text = _("The outline crosses itself or encloses nothing. Its corners must go round it in order.")
            found[Piece("terrain", place)] = InputError(text, f"terrain[{place + 1}].points")
    names = [table.enemy_name(place) for place in range(len(table.enemies))]
    for place, name in enumerate(names):
        if name in names[:place]:
            text = _("Another unit is already called “{name}”.", name=name)
            found[Piece("enemies", place)] = InputError(text, f"enemies[{place + 1}].name")
    return found
