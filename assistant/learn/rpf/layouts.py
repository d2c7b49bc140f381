"""Made-up tables: to ask about, each built round one rule of 14.2; and to drag on, as lessons' tasks."""

from collections.abc import Callable
from random import Random

from assistant.games.rpf.layouts import SAMPLE_BASE, patch
from assistant.games.rpf.table.pieces import Enemy, Ground, Stand, Table, Terrain
from assistant.games.rpf.tables import NARROWEST_GAP, PLATOON

Layout = Callable[[Random], Table]
_WIDTH, _DEPTH = SAMPLE_BASE.width, SAMPLE_BASE.depth


def unit(platoons: int, x: float = 0, y: float = 0, facing: float = 0) -> Stand:
    return Stand(x, y, facing, platoons * PLATOON)


def enemy(platoons: int, x: float, y: float, facing: float = 180, name: str = "") -> Enemy:
    return Enemy(x, y, facing, platoons * PLATOON, name=name)


def table(shooter: Stand, *others: Stand | Terrain) -> Table:
    return Table(
        SAMPLE_BASE,
        shooter,
        tuple(each for each in others if isinstance(each, Enemy)),
        tuple(each for each in others if type(each) is Stand),
        tuple(each for each in others if isinstance(each, Terrain)),
    )


def hedged(shooter: Stand, target: Enemy, bases: int, side: int = 1, kind: Ground = Ground.LIGHT) -> Table:
    """Cover round so many of the target's bases, from one end."""
    end = target.x + side * target.files * _WIDTH / 2
    left, right = sorted((end + side * 0.6, end - side * bases * _WIDTH))
    return table(shooter, target, patch(kind, left, target.y - 0.8, right, target.y + _DEPTH + 0.3))


def _side(random: Random) -> int:
    return random.choice((-1, 1))


def aside(random: Random) -> Table:
    target = enemy(random.randint(2, 4), _side(random) * random.randint(5, 14), random.randint(3, 8))
    return table(unit(random.randint(4, 7)), target)


def oblique(random: Random) -> Table:
    platoons, turn = random.randint(4, 6), _side(random) * random.choice((15, 20, 25, 30))
    return table(unit(platoons), enemy(platoons + 1, 0, random.randint(6, 11), 180 + turn))


def two_enemies(random: Random) -> Table:
    side, far = _side(random), random.randint(3, 7)
    first = enemy(random.randint(2, 4), side * random.randint(7, 12), far, name="A")
    second = enemy(random.randint(3, 4), -side * random.randint(3, 7), far + random.randint(0, 2), name="B")
    return table(unit(random.randint(5, 7)), first, second)


def cover(random: Random) -> Table:
    platoons = random.randint(4, 7)
    target, covered = enemy(platoons, 0, random.choice((7, 8, 9))), platoons // 2 + random.randint(-1, 1)
    return hedged(unit(platoons), target, covered, _side(random), random.choice((Ground.LIGHT, Ground.HARD)))


def gap(random: Random, platoons: int = 2) -> Table:
    out = (NARROWEST_GAP + random.choice((-3, -2, -1, -0.5, 0, 0, 1, 2))) / 2 + _WIDTH
    return table(unit(platoons), enemy(2, 0, random.randint(8, 10)), unit(2, -out, 5), unit(2, out, 5))


def wood(random: Random) -> Table:
    platoons, side, far = random.randint(4, 6), _side(random), random.randint(7, 10)
    left, right = sorted((side * random.choice((-1.5, 0, 1.5, 3)), side * (platoons * _WIDTH / 2 + 3)))
    return table(
        unit(platoons), enemy(platoons - 1, side, far), patch(Ground.BLOCKS_SIGHT, left, 2, right, far - 2)
    )
