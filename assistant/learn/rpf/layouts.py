"""Made-up tables: to ask about, each built round one rule of 14.2; and to drag on, as lessons' tasks."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from assistant.games.rpf import editing
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.layouts import SAMPLE_BASE, patch
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.table.pieces import SHOOTER, Enemy, Ground, Piece, Stand, Table, Terrain
from assistant.games.rpf.tables import NARROWEST_GAP, PLATOON
from assistant.games.rpf.terms import Band, Cover
from assistant.games.rpf.verdicts import verdicts
from assistant.learn.seam import Goal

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


class Drag(NamedTuple):
    piece: Piece  # the one to start with
    solved: Table  # one way to do it
    met: Callable[[Situation], bool]
    bare: bool = False  # the table alone, with no fire drawn or worked out


def _all_fire(situation: Situation) -> bool:
    return all(each.allowed for each in verdicts(situation))


def _half_way(situation: Situation) -> bool:
    return all(each.bearing.distance <= 8 for each in verdicts(situation))


def _all_close(situation: Situation) -> bool:
    return all(each.band in (Band.CLOSE, Band.POINT_BLANK) and each.allowed for each in verdicts(situation))


def _covered(situation: Situation) -> bool:
    return situation.target_of(situation.groups[0]).cover is not Cover.NONE


def _goal(start: Table, drag: Drag) -> Goal:
    return {"from": editing.on_table(BLANK, start), "table": drag}


def _shifted(
    start: Table, piece: Piece, right: float, up: float, met: Callable[[Situation], bool], bare: bool = False
) -> Goal:
    return _goal(start, Drag(piece, moves.moved(start, piece, right, up), met, bare))


def _turned(start: Table, degrees: float, bare: bool = False) -> Goal:
    return _goal(start, Drag(SHOOTER, moves.turned(start, SHOOTER, degrees), _all_fire, bare))


APPROACH = _shifted(table(unit(4), enemy(4, 0, 14)), SHOOTER, 0, 8, _half_way, bare=True)
FACE = _turned(table(unit(4, facing=90), enemy(4, 0, 12)), -90, bare=True)
CLOSE_IN = _shifted(table(unit(5), enemy(6, 0, 11, 190)), SHOOTER, 0, 7.5, _all_close)
TAKE_COVER = _shifted(hedged(unit(6), enemy(6, 0, 7), 2), Piece("enemies"), 3, 0, _covered)
BEAR = _turned(table(unit(6), enemy(4, 10, 11, 215)), 40)
WIDEN = _shifted(
    table(unit(2), enemy(2, 0, 9), unit(2, -8, 5), unit(2, 5, 5)), Piece("friends", 1), 3.5, 0, _all_fire
)
