"""What the tape finds for each platoon of the front rank, and the groups of a volley that follow from it."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from functools import lru_cache
from itertools import combinations
from math import cos, dist, radians, sin
from typing import NamedTuple, Protocol

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.rulings import Arc, Rulings
from assistant.games.rpf.table import plane
from assistant.games.rpf.table.pieces import Ground, Point, Table, Terrain
from assistant.games.rpf.table.plane import Box, Polygon, Segment, Wall, box_of, boxes_meet, meets
from assistant.games.rpf.table.shapes import Body, area_of, body_of, faults
from assistant.games.rpf.tables import ARC, NARROWEST_GAP, House
from assistant.games.rpf.terms import Band, Cover
from assistant.games.rpf.units import DISTANCE, Group, Shooter, Target

_FARTHEST = Decimal(DISTANCE.high)
_MILLIMETRE = Decimal("0.1")


class Gap(NamedTuple):
    """The shortest way between two friendly units."""

    width: Decimal
    way: Segment
    box: Box


class SightLine(NamedTuple):
    to: Point
    hidden: bool  # by terrain or by a unit
    gap: Gap | None  # the narrowest that it goes through
    stopped: bool


class Bearing(NamedTuple):
    """A platoon that has no enemy in its arc has no sight lines, and is measured to the first enemy."""

    figures: int
    enemy: int
    distance: Decimal
    tape: Segment
    eye: Point
    lines: tuple[SightLine, ...]


class Shelter(NamedTuple):
    cover: Cover
    covered: int  # the bases that have this cover or a better one; with no cover, those that have any
    bases: int


class Survey(NamedTuple):
    bearings: tuple[Bearing, ...]  # from the shooter's left to its right
    shelters: dict[int, Shelter]  # of the enemies that are measured to
    built_up: bool


def _rounded(length: float) -> Decimal:
    return Decimal(f"{length + 1e-9:.3f}")


@lru_cache(maxsize=1024)
def _gaps_between(one: Body, other: Body) -> list[Gap]:
    ways = [plane.shortest_way(a, b) for a in one.blocks for b in other.blocks]
    least = min(dist(*way) for way in ways)
    return [Gap(_rounded(least), way, box_of(way)) for way in ways if dist(*way) <= least + 1e-7]


@lru_cache(maxsize=8)
def _gaps(friends: tuple[Body, ...]) -> list[Gap]:
    return sorted(gap for pair in combinations(friends, 2) for gap in _gaps_between(*pair))


def _arc(shooter: Body, file: int, degrees: float) -> list[Wall]:
    """The front edge and the two sides, as walls that face inwards."""
    left, right = shooter.front(file)
    walls = []
    for (x, y), turn in ((left, 0.0), (left, 90 - degrees), (right, degrees - 90)):
        angle = radians(shooter.unit.facing + turn)
        walls.append((sin(angle), cos(angle), -x * sin(angle) - y * cos(angle)))
    return walls


def _tape(front: Segment, enemy: Body) -> Segment:
    """The shortest way; from the middle of the base, if that is as short as any."""
    ways = [(end, near) for end in (plane.between(*front), *front) for near in enemy.nearest(end)]
    ways += [(plane.nearest(corner, front), corner) for block in enemy.blocks for corner in block.points]
    least = min(dist(*way) for way in ways)
    return next(way for way in ways if dist(*way) <= least + 1e-9)


def _sight(
    eye: Point, marks: Sequence[Point], screens: Sequence[Polygon], gaps: Sequence[Gap], any_gap: bool
) -> tuple[SightLine, ...]:
    view = box_of((eye, *marks))
    near = [screen for screen in screens if boxes_meet(view, screen.box)]
    sides = [edge for screen in near for edge in screen.edges]
    blind = any(screen.holds(eye) for screen in near)
    gaps = [gap for gap in gaps if boxes_meet(view, gap.box)]
    ways = [gap.way for gap in gaps]
    lines = []
    for mark in marks:
        line = (eye, mark)
        hidden = blind or meets(line, sides)
        gap = next(gap for gap in gaps if meets(line, (gap.way,))) if meets(line, ways) else None
        narrow = gap is not None and gap.width < NARROWEST_GAP and not any_gap
        lines.append(SightLine(mark, hidden, gap, hidden or narrow))
    return tuple(lines)


def _shelter(shooter: Body, enemy: Body, terrain: Sequence[Terrain]) -> Shelter:
    eye, covers = shooter.at(0, 0), list(Cover)
    view = box_of((eye, *enemy.middles))
    best = [0] * len(enemy.middles)
    for piece in terrain:
        if piece.kind is Ground.BLOCKS_SIGHT or not boxes_meet(view, (area := area_of(piece.points)).box):
            continue
        grade, own = covers.index(Cover(piece.kind)), any(area.meets(block) for block in shooter.blocks)
        for index, middle in enumerate(enemy.middles):
            if best[index] < grade and (area.holds(middle) if own else meets((eye, middle), area.edges)):
                best[index] = grade
    grade = sorted(best)[len(best) // 2]  # the best that half of the bases have
    return Shelter(covers[grade], sum(each >= max(grade, 1) for each in best), len(best))


def _marks(enemy: Body, walls: Sequence[Wall]) -> list[Point]:
    """The middles of those of its bases that reach into the arc."""
    return [
        (x, y)
        for (x, y), corners in zip(enemy.middles, enemy.bases, strict=True)
        if all(a * x + b * y + c >= 0 for a, b, c in walls) or plane.reaches_into(corners, walls)
    ]


@lru_cache(maxsize=16)
def _survey(
    shooter: Body,
    enemies: tuple[Body, ...],
    friends: tuple[Body, ...],
    terrain: tuple[Terrain, ...],
    degrees: float | None,
) -> Survey:
    woods = [area_of(piece.points) for piece in terrain if piece.kind is Ground.BLOCKS_SIGHT]
    bearings = []
    for file in range(shooter.unit.files):
        front, walls = shooter.front(file), [] if degrees is None else _arc(shooter, file, degrees)
        eye, chosen, lines = plane.between(*front), 0, tuple[SightLine, ...]()
        for place, enemy in enumerate(enemies):
            if any(plane.reaches_into(block.points, walls) for block in enemy.blocks):
                others = (body for body in (*enemies, *friends) if body is not enemy)
                screens = [block for body in others for block in body.blocks]
                screens += [wood for wood in woods if not wood.holds(shooter.middles[file])]
                chosen, lines = place, _sight(eye, _marks(enemy, walls), screens, _gaps(friends), not walls)
                break
        tape = _tape(front, enemies[chosen])
        bearings.append(Bearing(shooter.unit.on_base(file), chosen, _rounded(dist(*tape)), tape, eye, lines))
    shelters = {place: _shelter(shooter, enemies[place], terrain) for place in {b.enemy for b in bearings}}
    towns = [area_of(piece.points) for piece in terrain if piece.built_up]
    housed = sum(any(town.holds(middle) for town in towns) for middle in shooter.middles)
    return Survey(tuple(bearings), shelters, housed * 2 >= len(shooter.middles))


def survey(table: Table, degrees: float | None) -> Survey:
    """`degrees` is how far each side of an arc turns outwards. None is for skirmishers, who have no arc."""
    enemies = tuple(body_of(unit, table.base) for unit in table.enemies)
    friends = tuple(body_of(unit, table.base) for unit in table.friends)
    return _survey(body_of(table.shooter, table.base), enemies, friends, table.terrain, degrees)


class Shot(Protocol):
    """What the tape needs of a situation."""

    @property
    def shooter(self) -> Shooter: ...
    @property
    def target(self) -> Target: ...
    @property
    def conditions(self) -> tuple[str, ...]: ...
    @property
    def rulings(self) -> Rulings: ...
    @property
    def house(self) -> House: ...


class Measures(NamedTuple):
    survey: Survey
    platoons: tuple[Group, ...]  # each by itself, from the shooter's left to its right
    groups: tuple[Group, ...]
    enemies: tuple[int, ...]  # the one that each group is measured to


def arc_of(situation: Shot) -> float | None:
    """How far each side of the shooter's arc turns outwards; None is all round."""
    if situation.shooter.skirmishers:
        return None
    return ARC / 2 if situation.rulings.arc is Arc.IN_ALL else ARC


def stated(situation: Shot, table: Table, place: int) -> Target:
    """What the player has said of an enemy."""
    if own := table.enemies[place].target:
        return own
    common, held = situation.target, situation.house.owned(situation.conditions, Whose.TARGET)
    return replace(common, conditions=tuple(dict.fromkeys((*common.conditions, *held))))


def _target(situation: Shot, table: Table, place: int, cover: Cover) -> Target:
    said, enemy = stated(situation, table, place), table.enemies[place]
    if said.depth not in (1, enemy.rows):
        raise InputError(
            _("On a table, an enemy’s depth is its ranks: set those instead."),
            f"table.enemies[{place + 1}].target.depth" if enemy.target else "target.depth",
        )
    best = max(cover, said.cover, key=list(Cover).index)
    return replace(said, cover=best, depth=enemy.rows, name=table.enemy_name(place) or said.name)


def read_gap(width: Decimal) -> Decimal:
    """To a millimetre; rounded down, so that one just too narrow reads so."""
    return min(width, _FARTHEST).quantize(_MILLIMETRE, ROUND_FLOOR)


def _read_distance(situation: Shot, exact: Decimal) -> Decimal:
    """To a millimetre; rounded up, so that one just past a band's limit reads so."""
    house, weapon = situation.house, situation.shooter.weapon
    rounded = exact.quantize(_MILLIMETRE, ROUND_CEILING)
    same_band = house.band_at(weapon, rounded) is house.band_at(weapon, exact)
    return min(rounded if same_band else exact, _FARTHEST)


def _platoon(situation: Shot, bearing: Bearing, target: Target) -> Group:
    lines = bearing.lines
    clear = [line for line in lines if not line.stopped]
    gap = min((line.gap.width for line in clear or lines if line.gap), default=None)
    if gap is not None and not clear and (situation.shooter.skirmishers or gap >= NARROWEST_GAP):
        gap = None  # it is not what stops the shot
    return Group(
        bearing.figures,
        distance_cm=_read_distance(situation, bearing.distance),
        gap_cm=None if gap is None else read_gap(gap),
        out_of_arc=not lines,
        sight_partial=0 < len(clear) < len(lines),
        sight_blocked=bool(lines) and all(line.hidden for line in lines),
        target=target,
    )


def _merged(platoons: list[Group]) -> Group:
    """The group is at the distance of its nearest platoon, and behind its narrowest gap."""
    return replace(
        platoons[0],
        figures=sum(each.figures for each in platoons),
        distance_cm=min(each.distance_cm for each in platoons if each.distance_cm is not None),
        gap_cm=min((each.gap_cm for each in platoons if each.gap_cm is not None), default=None),
        sight_partial=any(each.sight_partial for each in platoons),
    )


def measures(situation: Shot, table: Table) -> Measures:
    """Platoons with one target, one band and one chance are a group. Those that can fire come first."""
    for fault in faults(table).values():
        raise InputError(fault.problem, f"table.{fault.where[0]}")
    found, shooter = survey(table, arc_of(situation)), situation.shooter
    targets = {place: _target(situation, table, place, each.cover) for place, each in found.shelters.items()}
    platoons = [_platoon(situation, each, targets[each.enemy]) for each in found.bearings]
    alike: dict[tuple[bool, bool, int, tuple[int, bool]], list[Group]] = {}
    for bearing, platoon in zip(found.bearings, platoons, strict=True):
        band = situation.house.band_at(shooter.weapon, bearing.distance)
        if all(line.stopped for line in bearing.lines):  # alike if the same thing stops them
            stop: tuple[int, bool] = (platoon.sight_blocked, platoon.gap_cm is None)
            key = (True, platoon.out_of_arc, bearing.enemy, stop)
        else:
            screened = platoon.sight_partial and targets[bearing.enemy].cover is Cover.NONE
            key = (False, band is None, bearing.enemy, ([*Band, None].index(band), screened))
        alike.setdefault(key, []).append(platoon)
    keys = sorted(alike)
    return Measures(found, tuple(platoons), tuple(_merged(alike[k]) for k in keys), tuple(k[2] for k in keys))
