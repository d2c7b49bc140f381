"""Tables to start from: the shot on the form, the presets, and the pieces that a player drops in."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined
from assistant.games.facts import with_fields
from assistant.games.rpf import editing
from assistant.games.rpf.situation import Group, Situation, Target
from assistant.games.rpf.table import moves, pieces
from assistant.games.rpf.table.pieces import Base, Enemy, Ground, Piece, Point, Stand, Table, Terrain
from assistant.games.rpf.table.plane import TOUCH, Box, box_of, boxes_meet
from assistant.games.rpf.table.shapes import body_of, faults
from assistant.games.rpf.tables import PLATOON
from assistant.games.rpf.terms import RANGES, Band, Cover
from assistant.games.rpf.units import UNIT_FIGURES
from assistant.games.rpf.volley import take_aim

Tally = Counter[tuple[Band | None, int | None]]  # figures by band and chance; neither, if they cannot fire
SAMPLE_BASE = Base(3, 2)  # until the club gives its own
_CLEAR = 0.3  # cm between a piece that is dropped in and any unit


def patch(
    kind: Ground, left: float, near: float, right: float, far: float, built_up: bool = False
) -> Terrain:
    corners = ((left, near), (right, near), (right, far), (left, far))
    return Terrain(kind, tuple((round(x, 3), round(y, 3)) for x, y in corners), built_up)


def _distance(situation: Situation, group: Group) -> float:
    """A picked band's middle."""
    if group.distance_cm is not None:
        return float(group.distance_cm)
    near = 0.0
    for band, top in situation.house.reach(situation.shooter.weapon).items():
        if top is None:
            break
        if band is (group.band or Band.CLOSE):
            return round((near + float(top)) / 2, 1)
        near = float(top)
    return near + 1


def _enemy(target: Target, figures: int) -> Enemy:
    """With figures enough to fill its ranks."""
    said = replace(target, name="", depth=1, cover=Cover.NONE)
    fewest = min(max(figures, 1), UNIT_FIGURES.high)
    sizes = (*range(fewest, UNIT_FIGURES.high + 1), *range(fewest, 0, -1))
    units = (Enemy(0, 0, 180, size, target.depth, target.name, said) for size in sizes)
    return next(unit for unit in units if unit.rows == target.depth)


def _screens(table: Table, group: Group) -> list[Terrain]:
    """A wood that hides the whole of the first target, or clumps that hide every second base of it."""
    enemy, base = body_of(table.enemies[0], table.base), table.base
    left, far, right, _back = enemy.box
    if far <= 0.1:
        return []
    if group.sight_blocked:
        half = max(body_of(table.shooter, base).width / 2, -left, right) + 1
        return [patch(Ground.BLOCKS_SIGHT, -half, far * 0.6, half, far * 0.9)]
    hidden = sorted({round(x, 3) for x, _y in enemy.middles})[1::2] if group.sight_partial else []
    half = (base.width if enemy.unit.facing == 180 else base.depth) / 2
    return [patch(Ground.BLOCKS_SIGHT, x - half, far - min(far / 2, 0.6), x + half, far) for x in hidden]


def _with_gap(table: Table, gap: float, front: float) -> Table:
    """With a friendly unit on each side of the line of fire."""
    aside = gap / 2 + table.base.width * 1.5
    return replace(table, friends=tuple(Stand(side * aside, front, 0, 3 * PLATOON) for side in (-1, 1)))


def _in_the_way(table: Table, group: Group) -> Table:
    """What the form says is between the shooter and its first target."""
    base, far = table.base, body_of(table.enemies[0], table.base).box[1]
    table = replace(table, terrain=(*table.terrain, *_screens(table, group))[: pieces.MAX_TERRAIN])
    if group.gap_cm is not None and far + TOUCH >= base.depth:
        return _with_gap(table, float(group.gap_cm), round((far + base.depth) / 2, 2))
    return table


def laid_out(situation: Situation, base: Base, strengths: Mapping[str, int] | None = None) -> Situation:
    """The form's shot on a table. `strengths` has the figures of the targets that are known by name."""
    if situation.table:
        return situation
    if situation.figures > UNIT_FIGURES.high:
        raise InputError(_("A unit on the table has at most {most} figures.", most=UNIT_FIGURES.high))
    shooter = Stand(0, 0, 0, situation.figures)
    half = body_of(shooter, base).width / 2
    aimed: dict[str | Target, tuple[Target, list[Group]]] = {}
    for index, group in enumerate(situation.groups):
        target = editing.whole_target(situation, index)
        aimed.setdefault(target.name or target, (target, []))[1].append(group)
    enemies, terrain, left = [], [], -half
    for target, groups in aimed.values():
        enemy = _enemy(target, (strengths or {}).get(target.name, sum(group.figures for group in groups)))
        width, depth = body_of(enemy, base).width, enemy.rows * base.depth
        if target.flank:  # it stands side-on
            width, depth = depth, width
        x, far = left + width / 2 if len(aimed) > 1 else 0, _distance(situation, groups[0])
        if groups[0].out_of_arc:
            x, far = max(left, half) + far + width / 2, 0
        side_on = replace(enemy, x=x + width / 2, y=far + depth / 2, facing=90)
        enemies.append(side_on if target.flank else replace(enemy, x=x, y=far))
        left = x + width / 2 + 2
        if target.cover is not Cover.NONE:
            near, back = far - min(far / 2, 0.6), far + depth + 0.6
            terrain.append(patch(Ground(target.cover), x - width / 2 - 0.6, near, x + width / 2 + 0.6, back))
    if situation.shooter.built_up:
        terrain.append(patch(Ground.HARD, -half - 0.6, -base.depth - 0.6, half + 0.6, 0, built_up=True))
    table = _in_the_way(Table(base, shooter, tuple(enemies), (), tuple(terrain)), situation.groups[0])
    table = replace(table, friends=()) if faults(table) else table
    bare = editing.with_shooter(situation, "built_up", False)
    common = replace(bare.target, name="", depth=1, cover=Cover.NONE)
    return replace(bare, target=common, groups=(), reaction=None, table=table)


def _two_lines(table: Table, far: float = 4) -> Table:
    shooter = replace(table.shooter, x=0, y=0, facing=0)
    return Table(table.base, shooter, (replace(table.enemies[0], x=0, y=far, facing=180),))


def _oblique(table: Table) -> Table:
    table = _two_lines(table)
    ours, theirs = (body_of(unit, table.base).width for unit in (table.shooter, table.enemies[0]))
    x, y = round(ours * 0.2 + theirs * 0.2, 1), round(2 + theirs / 4, 1)
    return moves.with_piece(table, Piece("enemies"), x=x, y=y, facing=210)


def _gap(table: Table) -> Table:
    return _with_gap(_two_lines(table, table.base.depth + 7), 12, table.base.depth + 2)


def _hedge(table: Table) -> Table:
    table = _two_lines(table, 8)
    half = body_of(table.enemies[0], table.base).width / 2
    return replace(table, terrain=(patch(Ground.LIGHT, -half - 1, 6.2, table.base.width / 4, 7.4),))


class Preset(NamedTuple):
    """It keeps the shooter and the first enemy, and puts them in new places."""

    title: Msg
    arrange: Callable[[Table], Table]


PRESETS = {
    "lines": Preset(_("Two lines"), _two_lines),
    "oblique": Preset(_("An oblique line"), _oblique),
    "gap": Preset(_("A gap between friends"), _gap),
    "hedge": Preset(_("A hedge"), _hedge),
}
_CLUMP = ((-3.5, -1), (-1.5, -2.5), (2, -2.3), (3.6, 0), (2, 2.4), (-2.2, 2.2))
SCENERY = {
    "hedge": (_("Hedge: light cover"), patch(Ground.LIGHT, -6, -0.6, 6, 0.6)),
    "trees": (_("Trees or crops: light cover"), Terrain(Ground.LIGHT, _CLUMP)),
    "wood": (_("Thick wood or hill: blocks sight"), Terrain(Ground.BLOCKS_SIGHT, _CLUMP)),
    "buildings": (_("Buildings: hard cover, built-up"), patch(Ground.HARD, -6, -2, 6, 2, built_up=True)),
    "works": (_("Fortification"), patch(Ground.FORTIFIED, -6, -0.8, 6, 0.8)),
}


def _around(x: float, y: float) -> Iterator[Point]:
    for ring in count():
        for right, up in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)):
            yield round(x + right * ring * 2, 1), round(y + up * ring * 2, 1)


def _clear_of(units: list[Box], table: Table, piece: Piece) -> bool:
    held = table.pieces[piece]
    box = box_of(held.points) if isinstance(held, Terrain) else body_of(held, table.base).box
    room = box[0] - _CLEAR, box[1] - _CLEAR, box[2] + _CLEAR, box[3] + _CLEAR
    return not any(boxes_meet(room, unit) for unit in units)


def with_new(table: Table, what: str) -> tuple[Table, Piece]:
    """Drops in "enemies", "friends" or a piece of SCENERY, at the nearest place that is clear of units."""
    shooter, first, part = table.shooter, table.enemies[0], "terrain" if what in SCENERY else what
    row = getattr(table, part)
    piece = Piece(part, len(row))
    if what in SCENERY:
        grown = moves.turned(replace(table, terrain=(*row, SCENERY[what][1])), piece, shooter.facing)
        wanted = (shooter.x + first.x) / 2 + len(row) % 4 * 2, (shooter.y + first.y) / 2
    else:
        enemy = Enemy(0, 0, first.facing, 4 * PLATOON, target=Target())
        like, new = (
            (first, enemy) if what == "enemies" else (shooter, Stand(0, 0, shooter.facing, 4 * PLATOON))
        )
        grown, beside = with_fields(table, {part: (*row, new)}), body_of(like, table.base)
        wanted = beside.at(beside.width / 2 + table.base.width * 2 + 1, 0)
    units = [body_of(unit, table.base).box for unit in table.units.values()]
    tries = (moves.moved(grown, piece, x, y) for x, y in _around(*wanted))
    return next(each for each in tries if _clear_of(units, each, piece)), piece


def _tally(situation: Situation) -> Tally:
    tally = Tally()
    for group in situation.groups:
        aim = take_aim(situation, group)
        tally[None if aim.chance is None else aim.band, aim.chance] += group.figures
    return tally


def _tally_said(tally: Tally) -> Msg:
    parts = (
        _("{figures} at {range}, chance {chance}", figures=figures, range=RANGES[band], chance=chance)
        if band
        else _("{figures} cannot fire", figures=figures)
        for (band, chance), figures in tally.items()
    )
    return joined(parts, "; ")


def undrawn(form: Situation, laid: Situation) -> Msg | None:
    """Where a shot that has been `laid_out` differs from its form."""
    if form.reaction:
        return _("The table has no reaction test: this is ordinary fire, at the measured distance.")
    wanted, drawn = _tally(form), _tally(laid)
    if wanted == drawn:
        return None
    return _(
        "The layout differs from the form. Figures on the form: {form}. On the table: {table}.",
        form=_tally_said(wanted - drawn),
        table=_tally_said(drawn - wanted),
    )
