"""Points, segments and polygons. Touching counts as meeting, so that turning a table changes no answer."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import dist, hypot

from assistant.games.rpf.table.pieces import Point

TOUCH = 0.0005  # cm: what rounds to no distance at all
Segment = tuple[Point, Point]
Box = tuple[float, float, float, float]  # the least x and y, then the greatest
Wall = tuple[float, float, float]  # (a, b, c): its inside is where a·x + b·y + c ≥ 0


def box_of(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - TOUCH, min(ys) - TOUCH, max(xs) + TOUCH, max(ys) + TOUCH


def boxes_meet(one: Box, other: Box) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def edges(points: Sequence[Point]) -> list[Segment]:
    return list(zip(points, (*points[1:], points[0]), strict=True))


def between(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def nearest(point: Point, segment: Segment) -> Point:
    (x, y), (end_x, end_y) = segment
    dx, dy = end_x - x, end_y - y
    share = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy or 1)
    return segment[0] if share <= 0 else segment[1] if share >= 1 else (x + share * dx, y + share * dy)


def _touches(point: Point, segment: Segment) -> bool:
    return dist(point, nearest(point, segment)) <= TOUCH


def meets(line: Segment, others: Iterable[Segment]) -> bool:
    (x, y), (end_x, end_y) = line
    dx, dy = end_x - x, end_y - y
    slack = TOUCH * hypot(dx, dy)
    for other in others:
        (ax, ay), (bx, by) = other
        first, second = dx * (ay - y) - dy * (ax - x), dx * (by - y) - dy * (bx - x)
        if (first > slack and second > slack) or (first < -slack and second < -slack):
            continue
        ex, ey = bx - ax, by - ay
        start, end = ex * (y - ay) - ey * (x - ax), ex * (end_y - ay) - ey * (end_x - ax)
        margin = TOUCH * hypot(ex, ey)
        if (start > margin and end > margin) or (start < -margin and end < -margin):
            continue
        if min(abs(first), abs(second)) > slack and min(abs(start), abs(end)) > margin:
            return True
        if any(_touches(point, other) for point in line) or any(_touches(point, line) for point in other):
            return True
        if first * second < 0 and start * end < 0 and max(abs(first), abs(second)) > slack:
            return True
    return False


class Polygon:
    def __init__(self, points: Sequence[Point]) -> None:
        self.points, self.edges, self.box = points, edges(points), box_of(points)

    def holds(self, point: Point) -> bool:
        x, y = point
        if not (self.box[0] <= x <= self.box[2] and self.box[1] <= y <= self.box[3]):
            return False
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in self.edges
        )
        return bool(crossings % 2) or any(_touches(point, edge) for edge in self.edges)

    def meets(self, other: "Polygon") -> bool:
        return boxes_meet(self.box, other.box) and (
            any(meets(edge, other.edges) for edge in self.edges)
            or self.holds(other.points[0])
            or other.holds(self.points[0])
        )

    def is_simple(self) -> bool:
        """Whether the outline neither crosses itself nor doubles back."""
        sides = self.edges
        for index, side in enumerate(sides):
            before = sides[index - 1]
            if _touches(side[1], before) or _touches(before[0], side):
                return False
            if meets(side, sides[index + 2 : len(sides) - (not index)]):
                return False
        return True


def reaches_into(points: Sequence[Point], walls: Iterable[Wall]) -> bool:
    """Whether any of a convex polygon is inside all of these walls."""
    for a, b, c in walls:
        heights = [a * x + b * y + c + TOUCH for x, y in points]
        if max(heights) < 0:
            return False
        if min(heights) < 0:
            kept = []
            for index, (x, y) in enumerate(points):
                (last_x, last_y), last, now = points[index - 1], heights[index - 1], heights[index]
                if (last < 0) != (now < 0):
                    share = last / (last - now)
                    kept.append((last_x + share * (x - last_x), last_y + share * (y - last_y)))
                if now >= 0:
                    kept.append((x, y))
            points = kept
    return True


def overlap(one: Polygon, other: Polygon) -> float:
    """How far two rectangles would have to move to be clear of each other; 0 or less if they are."""
    depths = []
    for (x, y), (end_x, end_y) in (*one.edges[:2], *other.edges[:2]):
        dx, dy = end_x - x, end_y - y
        ours, theirs = ([px * dx + py * dy for px, py in each.points] for each in (one, other))
        depths.append(min(max(ours) - min(theirs), max(theirs) - min(ours)) / hypot(dx, dy))
    return min(depths)


def shortest_way(one: Polygon, other: Polygon) -> Segment:
    """Between two convex polygons. Where parallel sides offer many, it is the middle one."""
    ways = [(point, nearest(point, edge)) for point in one.points for edge in other.edges]
    ways += [(nearest(point, edge), point) for point in other.points for edge in one.edges]
    least = min(dist(*way) for way in ways)
    tied = [way for way in ways if dist(*way) <= least + 1e-7]
    first, last = max(combinations([tied[0], *tied], 2), key=lambda pair: dist(pair[0][0], pair[1][0]))
    return between(first[0], last[0]), between(first[1], last[1])
