"""What the table says of each platoon, and of the volley as a whole, with the paragraphs."""

from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from assistant.core.messages import Msg, _, joined, ngettext
from assistant.core.steps import Section, Step, Tone, absent, ruling
from assistant.games.rpf import restrictions
from assistant.games.rpf.rulings import SWITCHES
from assistant.games.rpf.situation import Group, Situation
from assistant.games.rpf.table.measuring import Bearing, stated
from assistant.games.rpf.table.pieces import GROUNDS, Ground, Piece, Table
from assistant.games.rpf.table.plane import box_of, boxes_meet, meets
from assistant.games.rpf.table.shapes import area_of, body_of
from assistant.games.rpf.terms import BANDS, Band, Cover

_FRONT_RANK = ruling(_("Only the front rank of bases fires"))
_SHELTER = ruling(_("A base is covered if its middle is in the area, or behind it as the shooter sees it"))
_OWN_GROUND = ruling(_("Terrain that the shooter touches covers only the bases that are inside it"))
_SEES_OUT = ruling(_("A base sees out of the area that its middle is in"))
_FLANK = absent(_("The source does not say where a flank begins"))


class Verdict(NamedTuple):
    bearing: Bearing
    platoon: Group
    band: Band | None
    refusals: tuple[Step, ...]

    @property
    def allowed(self) -> bool:
        return not self.refusals

    @property
    def target(self) -> str:
        return self.platoon.target.name if self.platoon.target else ""


def verdicts(situation: Situation) -> list[Verdict]:
    """From the shooter's left to its right. Without a table there are none."""
    if not (measures := situation.measures):
        return []
    found = []
    for bearing, platoon in zip(measures.survey.bearings, measures.platoons, strict=True):
        refusals = restrictions.obstacles(situation, platoon)[0]
        band, too_far, _steps = restrictions.measure(situation, platoon)
        refusals += restrictions.dashes(situation, band) if band else too_far
        found.append(Verdict(bearing, platoon, band, tuple(refusals)))
    return found


def idle_figures(situation: Situation) -> int:
    """Those behind the front rank."""
    return situation.table.shooter.figures - situation.figures if situation.table else 0


def _platoon_step(number: int, verdict: Verdict, several: bool) -> Step:
    if verdict.refusals or not verdict.band:
        refusal = verdict.refusals[0]
        return Step(refusal.id, refusal.rule, joined([number, refusal.text], ") ✕ "))
    text = joined([_("{distance} cm", distance=verdict.platoon.distance_cm), BANDS[verdict.band]], " · ")
    text = joined([text, verdict.target], " → ") if several else text
    rule = "14.2/split-fire" if verdict.bearing.enemy else "14.2/measuring"
    if verdict.platoon.sight_partial:
        text, rule = joined([text, _("partly hidden")]), "14.2/sight"
    return Step("platoon", rule, joined([number, text], ") "))


def _crossed(table: Table, found: list[Verdict]) -> list[Piece]:
    """The terrain that these platoons fire into, out of or across."""
    lines = [(each.bearing.eye, line.to) for each in found for line in each.bearing.lines if not line.stopped]
    areas = {Piece("terrain", place): area_of(each.points) for place, each in enumerate(table.terrain)}
    return [
        piece
        for piece, area in areas.items()
        if any(boxes_meet(box_of(line), area.box) and meets(line, area.edges) for line in lines)
    ]


def _own_ground(table: Table, crossed: list[Piece]) -> dict[Piece, Step]:
    """Why terrain at the shooter's own feet is not in its way."""
    shooter, steps = body_of(table.shooter, table.base), {}
    for piece in crossed:
        area, name = table.terrain[piece.place], table.title(piece)
        if area.kind is Ground.BLOCKS_SIGHT:
            text = _("{terrain}: the shooter stands in it, and sees out", terrain=name)
            steps[piece] = Step("sees_out", "14.2/sight", text, notes=_SEES_OUT)
        elif any(area_of(area.points).meets(block) for block in shooter.blocks):
            text = _("{terrain}: it touches the shooter, so it does not screen the target", terrain=name)
            steps[piece] = Step("own_ground", "14.2/partial-cover", text, notes=_OWN_GROUND)
    return steps


def _flank(table: Table, place: int, said: bool) -> list[Step]:
    """Where the player's word and the picture may disagree. Side-on is past 45° from straight ahead."""
    enemy, name = body_of(table.enemies[place], table.base), table.title(Piece("enemies", place))
    right, forward = enemy.seen((table.shooter.x, table.shooter.y))
    beside = abs(right) - enemy.width / 2 > max(forward, -forward - enemy.unit.rows * table.base.depth)
    if said and not beside:
        text = _("{name}: shot in the flank by the player’s choice, though it is not side-on", name=name)
    elif beside and not said:
        text = _("{name}: it stands side-on, but “Shot in the flank” is not set", name=name)
    else:
        return []
    return [Step("flank_seen", "14.3/flank", text, notes=_FLANK)]


def _findings(situation: Situation, found: list[Verdict]) -> list[Step]:
    table, measures, steps = situation.table, situation.measures, list[Step]()
    assert table and measures
    if idle := idle_figures(situation):
        text = ngettext(
            "{n} figure stands behind the front rank and cannot fire",
            "{n} figures stand behind the front rank and cannot fire",
            idle,
        )
        steps.append(Step("rear_ranks", "14.2/measuring", text, notes=_FRONT_RANK))
    if measures.survey.built_up:
        notes = ruling(_("It takes the middles of half of its bases"))
        steps.append(
            Step("in_built_up", "14.2/built-up", _("The shooter is in a built-up area"), notes=notes)
        )
    firing = [verdict for verdict in found if verdict.allowed]
    crossed = {
        place: _crossed(table, [each for each in firing if each.bearing.enemy == place])
        for place in sorted({each.bearing.enemy for each in firing})
    }
    own = _own_ground(table, sorted({piece for pieces in crossed.values() for piece in pieces}))
    steps += own.values()
    for place, pieces in crossed.items():
        shelter, name = measures.survey.shelters[place], table.title(Piece("enemies", place))
        if shelter.covered or set(pieces) - set(own):
            gives: Msg = _("in the open") if shelter.cover is Cover.NONE else GROUNDS[Ground(shelter.cover)]
            text = _(
                "{name}: bases in cover, {covered} of {bases} — {verdict}",
                name=name,
                covered=shelter.covered,
                bases=shelter.bases,
                verdict=gives,
            )
            steps.append(Step("shelter", "14.2/partial-cover", text, notes=_SHELTER))
        said, covers = stated(situation, table, place).cover, list(Cover)
        if covers.index(said) > covers.index(shelter.cover):
            text = _("{name}: {cover}, by the player’s choice", name=name, cover=GROUNDS[Ground(said)])
            steps.append(Step("stated_cover", "14.3/cover", text))
        steps += _flank(table, place, stated(situation, table, place).flank)
    for piece, unit in table.units.items():
        if unit.rows != unit.ranks:
            text = _(
                "{name}: its bases fill only {rows} of the {ranks} ranks",
                name=table.title(piece),
                rows=unit.rows,
                ranks=unit.ranks,
            )
            notes = ruling(_("Ranks fill from the front, and only the last may be short"))
            steps.append(Step("ranks", "14.3/depth", text, notes=notes))
    return steps


def _readings(situation: Situation) -> list[Step]:
    assert situation.table
    width, depth = (Decimal(str(side)) for side in (situation.table.base.width, situation.table.base.depth))
    notes = ruling(_("From each base’s front edge; sight runs to the middles of the enemy’s bases"))
    steps = [Step("tape", "14.2/measuring", _("Distance and sight"), notes=notes)]
    if not situation.shooter.skirmishers:
        notes = ruling(SWITCHES["arc"].reading(situation.rulings))
        steps.append(Step("arc", "14.2/arc", _("Arc of fire"), notes=notes))
    text = _("A base is {width} × {depth} cm", width=width, depth=depth)
    return [*steps, Step("base_size", "14.2/measuring", text, notes=absent(_("The club sets the size")))]


def sections(situation: Situation, found: list[Verdict]) -> tuple[Section, Section]:
    """A line for each platoon, and then how the table was read."""
    several = situation.table is not None and len(situation.table.enemies) > 1
    lines = [_platoon_step(number, verdict, several) for number, verdict in enumerate(found, 1)]
    return (
        Section(_("Platoons, from the left"), (*lines, *_findings(situation, found))),
        Section(_("How the table is measured"), tuple(_readings(situation)), Tone.ASIDE),
    )


def under_other_arc(situation: Situation) -> Situation:
    return replace(situation, rulings=SWITCHES["arc"].flipped(situation.rulings))
