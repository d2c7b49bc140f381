"""The table's geometry against the same rulings laid out with Shapely, on seeded random tables."""

from dataclasses import replace
from itertools import combinations
from math import ceil, cos, radians, sin, tan
from random import Random

import pytest
from shapely import LineString, Point, Polygon, box, shortest_line, union_all
from shapely.affinity import rotate, translate

from assistant.games.rpf.rulings import Arc, Rulings
from assistant.games.rpf.situation import Shooter, Situation
from assistant.games.rpf.table.pieces import Base, Enemy, Ground, Stand, Table, Terrain
from assistant.games.rpf.table.shapes import faults
from assistant.games.rpf.terms import Quality
from assistant.games.rpf.verdicts import verdicts
from assistant.games.rpf.volley import resolve

COVERS = ["none", "light", "hard", "fortified"]


def random_table(random, square=False):
    """On a `square` one, everything is on whole centimetres and right angles, so edges and lines coincide."""

    def between(low, high):
        return random.randint(low, high) if square else random.uniform(low, high)

    def unit(kind, near, far, facing):
        turn = random.choice((0, 0, 0, 90)) if square else random.uniform(-50, 50)
        return kind(
            between(-16, 16), between(near, far), facing + turn, random.randint(1, 30), random.randint(1, 3)
        )

    def area():
        x, y, corners = between(-12, 12), between(-4, 16), random.randint(4, 7)
        rays = [(radians(360 * n / corners), random.uniform(1, 7)) for n in range(corners)]
        points = [(x + far * cos(turn), y + far * sin(turn)) for turn, far in rays]
        if square:
            points = list(box(x, y, x + between(1, 12), y + between(1, 5)).exterior.coords)[:4]
        return Terrain(random.choice(list(Ground)), tuple(points), random.random() < 0.5)

    return Table(
        Base(random.choice((2, 3, 4)), 2),
        Stand(0, 0, 0 if square else random.uniform(-20, 20), random.randint(1, 36), random.randint(1, 2)),
        tuple(unit(Enemy, 2, 20, 180) for _each in range(random.randint(1, 3))),
        tuple(unit(Stand, 0, 8, 0) for _each in range(random.randint(0, 3))),
        tuple(area() for _each in range(random.randint(0, 4))),
    )


def random_shots(seed, count, square=False):
    random = Random(seed)
    while count:
        if not faults(table := random_table(random, square)):
            count -= 1
            shooter = Shooter(Quality.REGULAR, skirmishers=random.random() < 0.2)
            yield Situation(shooter, table=table, rulings=Rulings(arc=random.choice(list(Arc))))


def placed(shape, unit):
    return translate(rotate(shape, -unit.facing, origin=(0, 0)), unit.x, unit.y)


def spots(unit, base):
    """Each base's left and front, before the unit is placed."""
    count = ceil(unit.figures / 4)
    files = ceil(count / unit.ranks)
    return [((n % files - files / 2) * base.width, -(n // files) * base.depth) for n in range(count)]


def bases(unit, base):
    return [placed(box(x, y - base.depth, x + base.width, y), unit) for x, y in spots(unit, base)]


def outline(unit, base):
    return placed(union_all([box(x, y - base.depth, x + base.width, y) for x, y in spots(unit, base)]), unit)


def expected_cover(table, enemy):
    eye, own, grades = Point(table.shooter.x, table.shooter.y), outline(table.shooter, table.base), []
    areas = [(Polygon(each.points), COVERS.index(each.kind)) for each in table.terrain if each.kind in COVERS]
    for middle in (each.centroid for each in bases(enemy, table.base)):
        line = LineString([eye, middle])
        grades.append(
            max((g for a, g in areas if a.intersects(middle if a.intersects(own) else line)), default=0)
        )
    return COVERS[max(g for g in range(4) if 2 * sum(each >= g for each in grades) >= len(grades))]


def expected_platoons(shot):
    table, base, loose = shot.table, shot.table.base, shot.shooter.skirmishers
    spread = 500 * tan(radians(30 if shot.rulings.arc is Arc.EACH_SIDE else 15))
    enemies, friends = ([outline(unit, base) for unit in side] for side in (table.enemies, table.friends))
    gaps = [shortest_line(a, b) for a, b in combinations(friends, 2) if a.distance(b) < 10 and not loose]
    woods = [Polygon(each.points) for each in table.terrain if each.kind is Ground.BLOCKS_SIGHT]
    for (x, y), own in zip(spots(table.shooter, base), bases(table.shooter, base), strict=True):
        if y:
            break
        right = x + base.width
        front = placed(LineString([(x, 0), (right, 0)]), table.shooter)
        arc = placed(Polygon([(x, 0), (right, 0), (right + spread, 500), (x - spread, 500)]), table.shooter)
        arc = box(-500, -500, 500, 500) if loose else arc
        place = next((n for n, enemy in enumerate(enemies) if arc.intersects(enemy)), None)
        if place is None:
            yield None
            continue
        stops = [*enemies[:place], *enemies[place + 1 :], *friends, *gaps]
        stops += [wood for wood in woods if not wood.contains(own.centroid)]
        marks = [each.centroid for each in bases(table.enemies[place], base) if arc.intersects(each)]
        stopped = [
            LineString([front.centroid, mark]).intersects(stops).any() if stops else False for mark in marks
        ]
        distance = pytest.approx(front.distance(enemies[place]), abs=0.00051)
        yield place, distance, stopped, expected_cover(table, table.enemies[place])


def test_every_platoon_is_measured_as_shapely_measures_it():
    seen = set()
    for shot in random_shots(14, 150):
        found = verdicts(shot)
        assert list(expected_platoons(shot)) == [
            (b.enemy, float(b.distance), [line.stopped for line in b.lines], platoon.target.cover)
            if b.lines
            else None
            for b, platoon, _band, _refusals in found
        ]
        towns = [Polygon(each.points) for each in shot.table.terrain if each.built_up]
        housed = [
            any(t.contains(b.centroid) for t in towns) for b in bases(shot.table.shooter, shot.table.base)
        ]
        assert shot.firer.built_up == (2 * sum(housed) >= len(housed))
        seen |= {step.id for each in found for step in each.refusals} | {
            each.platoon.target.cover for each in found
        }
    assert seen >= {"out_of_arc", "sight_blocked", "narrow_gap", "out_of_range", *COVERS}


def test_overlaps_and_broken_outlines_are_those_that_shapely_finds():
    random = Random(3)
    for _table in range(150):
        points = tuple(
            (random.uniform(0, 9), random.uniform(0, 9)) for _corner in range(random.randint(3, 6))
        )
        table = replace(random_table(random), terrain=(Terrain(Ground.LIGHT, points),))
        shapes = {piece: outline(unit, table.base) for piece, unit in table.units.items()}
        for piece, shape in shapes.items():
            shared = max(shape.intersection(other).area for key, other in shapes.items() if key != piece)
            assert (piece in faults(table)) == (shared > 0) or 0 < shared < 0.05
        assert (("terrain", 0) in faults(table)) != Polygon(points).is_valid


def shifted(table, degrees, right, up):
    def point(x, y):
        moved = translate(rotate(Point(x, y), -degrees, origin=(0, 0)), right, up)
        return moved.x, moved.y

    def unit(each):
        x, y = point(each.x, each.y)
        return replace(each, x=x, y=y, facing=each.facing + degrees)

    areas = tuple(replace(each, points=tuple(point(*p) for p in each.points)) for each in table.terrain)
    return Table(
        table.base,
        unit(table.shooter),
        tuple(map(unit, table.enemies)),
        tuple(map(unit, table.friends)),
        areas,
    )


@pytest.mark.parametrize("square", [False, True])
def test_moving_or_turning_the_whole_table_changes_no_answer(square):
    random = Random(5)
    for shot in random_shots(6, 200, square):
        table = shifted(
            shot.table, random.uniform(0, 360), random.uniform(-900, 900), random.uniform(-900, 900)
        )
        other = replace(shot, table=table)
        assert (other.groups, other.measures.platoons) == (shot.groups, shot.measures.platoons)
        assert resolve(other).mean == resolve(shot).mean
