"""From a shot to the plans worth weighing: fire or hold as the enemy comes on, stand or advance."""

from dataclasses import fields, replace
from typing import NamedTuple

from assistant.battle.record import Side
from assistant.battle.rpf.forecast.plan import FIGURES, Fighter, Order, Plan, Turn
from assistant.battle.rpf.unit_memory import Battle
from assistant.battle.rpf.units import Unit
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.games.facts import with_fields
from assistant.games.rpf import editing
from assistant.games.rpf.editing import kind_of
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.terms import Band, Cover, Kind, Moved
from assistant.games.rpf.unit_facts import held
from assistant.games.rpf.volley import take_aim

_FEWEST_TURNS = 3


class Question(NamedTuple):
    plans: tuple[Plan, Plan]  # they differ only in their turns
    own: Side  # the shot's shooter
    cautions: tuple[Msg, ...]  # where the plans go beyond the shot
    offers: tuple[tuple[Turn, ...], ...] = ()  # the turns of each plan worth weighing, these two among them


def _fighter(unit: Unit, **changes: object) -> Fighter:
    unit = with_fields(unit, changes)
    if not unit.figures:
        raise InputError(_("{name}: no figures left", name=unit.name))
    if unit.figures > FIGURES.high:
        raise InputError(_("A forecast takes at most {most} figures a side.", most=FIGURES.high))
    unit = replace(unit, first_volley=unit.first_volley and not unit.has_fired)
    return Fighter(**{each.name: getattr(unit, each.name) for each in fields(unit)})


def _own(shot: Situation, known: Unit | None, figures: int, conditions: tuple[str, ...]) -> Fighter:
    shooter = shot.shooter
    unit = known or Unit(name=shooter.name, side=Side.FIRST, figures=figures)
    kind = Kind.SQUARE if unit.kind is Kind.SQUARE and kind_of(shooter) is Kind.INFANTRY else kind_of(shooter)
    kept = shot.house.owned(unit.conditions, Whose.TARGET)
    said = {fact.key: getattr(shooter, fact.key) for fact in held(None) if fact.whose == Whose.SHOOTER}
    return _fighter(
        unit, **said, kind=kind, fired_this_turn=False, seen_moving=False, conditions=(*kept, *conditions)
    )


def _enemy(shot: Situation, index: int, known: Unit | None, figures: int) -> Fighter:
    target = editing.whole_target(shot, index)
    like = Unit(name=target.name, side=Side.SECOND, figures=figures, quality=shot.shooter.quality)
    unit = known or replace(like, first_volley=shot.shooter.first_volley)
    screened = shot.groups[index].sight_partial and target.cover is Cover.NONE
    moving = unit.moved if unit.moved is not Moved.NO or unit.retreating else Moved.UP_TO_HALF
    kept = shot.house.owned(unit.conditions, Whose.SHOOTER)
    return _fighter(
        unit,
        kind=target.kind,
        cover=Cover.LIGHT if screened else target.cover,
        depth=target.depth,
        fired_last_turn=target.fired_last_turn,
        moved=Moved.NO if target.stationary else moving,
        retreating=unit.retreating and not target.stationary,
        seen_moving=False,
        weapon=unit.weapon if unit.weapon in shot.house.weapon_names else None,
        conditions=(*kept, *target.conditions),
    )


def _approach(shot: Situation, band: Band | None) -> list[Band]:
    """The bands that an advance passes, one a turn: down to close range or, from there, to point blank."""
    reach = [each for each, top in shot.house.reach(shot.shooter.weapon).items() if top is not None]
    nearer = reach[: reach.index(band)] if band in reach else reach
    return [*reversed(nearer[1:] or nearer)]


def _offers(opening: Turn, bands: list[Band], own: Side, keeping: bool) -> tuple[tuple[Turn, ...], ...]:
    """The most telling pair comes first: with a first volley worth `keeping`, to fire or to hold it."""
    silent = Order(holds=opening.order(own.other).holds)
    standing = opening.with_order(own, Order()).with_order(own.other, silent)
    count = max(len(bands) + 2, _FEWEST_TURNS)

    def closing(mover: Side) -> tuple[Turn, ...]:
        turns = [replace(standing, band=band, distance_cm=None) for band in bands] or [standing]
        step = replace(standing.order(mover), moved=Moved.UP_TO_HALF)
        moves = [turn.with_order(mover, step) for turn in turns[: len(bands)]]
        return (opening, *moves, *[turns[-1]] * count)[:count]

    attacked = closing(own if silent.holds else own.other)  # guns do not advance
    holding = tuple(
        turn.with_order(own, replace(turn.order(own), holds=number < max(len(bands), 1)))
        for number, turn in enumerate(attacked)
    )
    fire_or_hold, stand_or_advance = (attacked, holding), ((opening, *[standing] * (count - 1)), closing(own))
    pairs = (*fire_or_hold, *stand_or_advance) if keeping else (*stand_or_advance, *fire_or_hold)
    return tuple(dict.fromkeys(pairs))


def question(situation: Situation, index: int, battle: Battle) -> Question:
    """The first turn is this group's shot. Then one side closes in, a band a turn, or both stand."""
    shot = editing.without_table(situation)
    group = shot.groups[index]
    known, aimed = (battle.named.get(each.name) for each in (shot.shooter, shot.target_of(group)))
    table, measures = situation.table, situation.measures
    figures = table.shooter.figures if table else shot.figures
    ours = _own(shot, known, figures, shot.house.owned(shot.held(group), Whose.SHOOTER))
    facing = table.enemies[measures.enemies[index]].figures if table and measures else ours.figures
    theirs = _enemy(shot, index, aimed, facing)
    own = Side.SECOND if known and known.side is not battle.phasing and not shot.reaction else Side.FIRST
    aim = take_aim(shot, group)
    band = aim.band or (Band.MEDIUM if shot.reaction else None)
    opening = Turn(band) if group.distance_cm is None else Turn(None, group.distance_cm)
    opening = opening.with_order(own, Order(ours.moved, flank=shot.target_of(group).flank))
    # The source has no fire for guns.
    opening = opening.with_order(own.other, Order(theirs.moved, holds=theirs.kind is Kind.ARTILLERY))
    offers = _offers(opening, _approach(shot, band), own, bool(ours.first_volley))
    pair = (ours, theirs) if own is Side.FIRST else (theirs, ours)
    first, second = (replace(each, moved=Moved.NO) for each in pair)
    weather = shot.house.owned(shot.held(group), Whose.BATTLE)
    plan = Plan(first, second, offers[0], shot.rulings, shot.house, weather)
    barred = group.out_of_arc or group.sight_blocked or any(step.id == "narrow_gap" for step in aim.refusals)
    divided = barred or group.figures != ours.able_to_fire(shot.rulings)
    cautions = (
        (aimed is None, _("The form does not give the enemy’s troops: check them above.")),
        (not ours.first_volley, _("Your unit has no first volley to keep.")),
        (divided, _("Your unit fires as one, at one range and with a clear view.")),
        (shot.reaction, _("The first volley is taken as ordinary fire, without the reaction test.")),
        (shot.scenario.points, _("The shot’s scenario modifier is not counted.")),
    )
    said = tuple(text for holds, text in cautions if holds)
    return Question((plan, replace(plan, turns=offers[1])), own, said, offers)
