"""What a player does to the pieces on a table. A piece may be left where it cannot be: see shapes.faults."""

from dataclasses import replace
from math import cos, radians, sin

from assistant.games.facts import with_fields
from assistant.games.rpf.table.measuring import Shot, stated
from assistant.games.rpf.table.pieces import COORDINATE, SHOOTER, Piece, Point, Stand, Table, Terrain
from assistant.games.rpf.table.plane import between, box_of
from assistant.games.rpf.table.shapes import body_of


def with_piece(table: Table, piece: Piece, **changes: object) -> Table:
    new = with_fields(table.pieces[piece], changes)
    if piece == SHOOTER:
        return with_fields(table, {piece.part: new})
    row = getattr(table, piece.part)
    return with_fields(table, {piece.part: (*row[: piece.place], new, *row[piece.place + 1 :])})


def without(table: Table, piece: Piece) -> Table:
    row = getattr(table, piece.part)
    return with_fields(table, {piece.part: row[: piece.place] + row[piece.place + 1 :]})


def chosen_first(table: Table, place: int) -> Table:
    enemies = table.enemies
    return replace(table, enemies=(enemies[place], *enemies[:place], *enemies[place + 1 :]))


def _tidy(x: float, y: float) -> Point:
    """Without the floats' dust, and within what a file may hold."""
    far = COORDINATE.high
    return round(min(max(x, -far), far), 6) + 0.0, round(min(max(y, -far), far), 6) + 0.0


def pivot(table: Table, piece: Piece) -> Point:
    """What a piece turns about: the middle of a unit's front, or of an area's corners."""
    held = table.pieces[piece]
    if isinstance(held, Stand):
        return held.x, held.y
    xs, ys = zip(*held.points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def moved(table: Table, piece: Piece, right: float, up: float) -> Table:
    held = table.pieces[piece]
    if isinstance(held, Terrain):
        return with_piece(table, piece, points=tuple(_tidy(x + right, y + up) for x, y in held.points))
    x, y = _tidy(held.x + right, held.y + up)
    return with_piece(table, piece, x=x, y=y)


def turned(table: Table, piece: Piece, degrees: float) -> Table:
    """Clockwise."""
    held = table.pieces[piece]
    if isinstance(held, Stand):
        return with_piece(table, piece, facing=round((held.facing + degrees) % 360, 6))
    (cx, cy), s, c = pivot(table, piece), sin(radians(degrees)), cos(radians(degrees))
    points = (
        _tidy(cx + (x - cx) * c + (y - cy) * s, cy - (x - cx) * s + (y - cy) * c) for x, y in held.points
    )
    return with_piece(table, piece, points=tuple(points))


def with_corner(table: Table, piece: Piece, corner: int, right: float, up: float) -> Table:
    points = table.terrain[piece.place].points
    new = _tidy(points[corner][0] + right, points[corner][1] + up)
    return with_piece(table, piece, points=(*points[:corner], new, *points[corner + 1 :]))


def with_more_corners(table: Table, piece: Piece) -> Table:
    """One more in the middle of each side."""
    points = table.terrain[piece.place].points
    more = (each for n, point in enumerate(points) for each in (_tidy(*between(points[n - 1], point)), point))
    return with_piece(table, piece, points=tuple(more))


def extent(table: Table) -> tuple[float, float, float, float]:
    corners = [point for area in table.terrain for point in area.points]
    for unit in table.units.values():
        corners += (point for block in body_of(unit, table.base).blocks for point in block.points)
    return box_of(corners)


def with_enemy_fact(situation: Shot, table: Table, place: int, key: str, value: object) -> Table:
    piece, said = Piece("enemies", place), replace(stated(situation, table, place), depth=1)
    if key == "name":
        return with_piece(table, piece, name=value, target=replace(said, name=""))
    if key == "depth":
        return with_piece(table, piece, ranks=value, target=said)
    return with_piece(table, piece, target=with_fields(said, {key: value}))
