"""From what the tape finds to the groups of a volley."""

from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from typing import NamedTuple, Protocol

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.rpf import tables
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.rulings import Arc, Rulings
from assistant.games.rpf.table.measuring import Bearing, Survey, survey
from assistant.games.rpf.table.pieces import Table
from assistant.games.rpf.table.shapes import faults
from assistant.games.rpf.terms import Band, Cover
from assistant.games.rpf.units import DISTANCE, Group, Shooter, Target

_FARTHEST = Decimal(DISTANCE.high)
_MILLIMETRE = Decimal("0.1")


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
    def house(self) -> tables.House: ...


class Measures(NamedTuple):
    survey: Survey
    platoons: tuple[Group, ...]  # each by itself, from the shooter's left to its right
    groups: tuple[Group, ...]
    enemies: tuple[int, ...]  # the one that each group is measured to


def arc_of(situation: Shot) -> float | None:
    """How far each side of the shooter's arc turns outwards; None is all round."""
    if situation.shooter.skirmishers:
        return None
    return tables.ARC / 2 if situation.rulings.arc is Arc.IN_ALL else tables.ARC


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
    return min(
        rounded if house.band_at(weapon, rounded) is house.band_at(weapon, exact) else exact, _FARTHEST
    )


def _platoon(situation: Shot, bearing: Bearing, target: Target) -> Group:
    lines = bearing.lines
    clear = [line for line in lines if not line.stopped]
    gap = min((line.gap.width for line in clear or lines if line.gap), default=None)
    if gap is not None and not clear and (situation.shooter.skirmishers or gap >= tables.NARROWEST_GAP):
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
    alike: dict[tuple[int, ...], list[Group]] = {}
    for bearing, platoon in zip(found.bearings, platoons, strict=True):
        band = situation.house.band_at(shooter.weapon, bearing.distance)
        if all(line.stopped for line in bearing.lines):
            key: tuple[int, ...] = (
                1,
                platoon.out_of_arc,
                bearing.enemy,
                platoon.sight_blocked,
                platoon.gap_cm is None,
            )
        else:
            screened = platoon.sight_partial and targets[bearing.enemy].cover is Cover.NONE
            key = (0, band is None, bearing.enemy, [*Band, None].index(band), screened)
        alike.setdefault(key, []).append(platoon)
    keys = sorted(alike)
    return Measures(found, tuple(platoons), tuple(_merged(alike[k]) for k in keys), tuple(k[2] for k in keys))
