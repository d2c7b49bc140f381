"""The lessons' tasks on the scale table: a piece to drag or turn until a goal is met."""

from collections.abc import Callable
from typing import NamedTuple

from assistant.games.rpf import editing
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table import moves
from assistant.games.rpf.table.pieces import SHOOTER, Piece, Table
from assistant.games.rpf.terms import Band, Cover
from assistant.games.rpf.verdicts import verdicts
from assistant.learn.rpf.layouts import enemy, hedged, table, unit
from assistant.learn.seam import Goal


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
