"""Changes to a situation that can never leave a contradiction in it."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from assistant.core.errors import InputError
from assistant.games.facts import with_fields
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.situation import Group, Reaction, Shooter, Situation, Target
from assistant.games.rpf.tables import PLATOON
from assistant.games.rpf.terms import Band, Kind, Moved
from assistant.games.rpf.units import UNIT_FIGURES

if TYPE_CHECKING:
    from assistant.games.rpf.table.pieces import Table

_EXCLUDES = {
    "first_volley": "fired_last_turn",
    "fired_last_turn": "first_volley",
    "sight_partial": "sight_blocked",
    "sight_blocked": "sight_partial",
}


def _changes(key: str, value: object) -> dict[str, object]:
    return {key: value} | ({_EXCLUDES[key]: False} if value and key in _EXCLUDES else {})


def on_table(situation: Situation, table: "Table") -> Situation:
    return replace(situation, groups=(), reaction=None, table=table)


def with_fact(situation: Situation, place: int, key: str, value: object) -> Situation:
    """Sets a field of the target that one enemy on the table is."""
    from assistant.games.rpf.table.moves import with_enemy_fact  # the geometry begins here

    assert situation.table
    return on_table(situation, with_enemy_fact(situation, situation.table, place, key, value))


def with_strength(situation: Situation, figures: int) -> Situation:
    """Of the shooter on the table."""
    assert situation.table
    shooter = replace(situation.table.shooter, figures=UNIT_FIGURES.read(figures))
    return on_table(situation, replace(situation.table, shooter=shooter))


def without_table(situation: Situation) -> Situation:
    """The same shot as a plain form, filled in as its table measured it."""
    if situation.table is None:
        return situation
    common = situation.target_of(situation.groups[0])
    return replace(
        situation,
        shooter=situation.firer,
        groups=tuple(replace(g, target=None) if g.target == common else g for g in situation.groups),
        target=common,
        conditions=situation.house.owned(situation.conditions, Whose.SHOOTER, Whose.BATTLE),
    )


def with_shooter(situation: Situation, key: str, value: object) -> Situation:
    return replace(situation, shooter=with_fields(situation.shooter, _changes(key, value)))


def with_group(situation: Situation, index: int, key: str, value: object) -> Situation:
    situation, changes = without_table(situation), _changes(key, value)
    if key in ("band", "distance_cm"):
        changes = {"band": None, "distance_cm": None, key: value}
    groups = situation.groups
    return replace(
        situation, groups=(*groups[:index], with_fields(groups[index], changes), *groups[index + 1 :])
    )


def with_target(situation: Situation, index: int, key: str, value: object) -> Situation:
    """Change the target that this group fires at: its own, or the common one."""
    if situation.measures:
        with suppress(InputError):
            changed = with_fact(situation, situation.measures.enemies[index], key, value)
            if getattr(changed.target_of(changed.groups[min(index, len(changed.groups) - 1)]), key) == value:
                return changed
        situation = without_table(situation)
    if own := situation.groups[index].target:
        return with_group(situation, index, "target", with_fields(own, {key: value}))
    return replace(situation, target=with_fields(situation.target, {key: value}))


def with_condition(situation: Situation, index: int, key: str, holds: bool) -> Situation:
    """One of the club's conditions. A target's goes to the target of this group."""

    def switched(keys: tuple[str, ...], on: bool) -> tuple[str, ...]:
        return tuple(each for each in situation.house.conditions if (on if each == key else each in keys))

    own = situation.groups[index].target
    if own and situation.house.conditions[key].of is Whose.TARGET:
        return with_target(situation, index, "conditions", switched(own.conditions, holds))
    common = replace(situation.target, conditions=switched(situation.target.conditions, False))
    return replace(situation, conditions=switched(situation.conditions, holds), target=common)


def with_reaction(situation: Situation, reacting: bool) -> Situation:
    situation = without_table(situation)
    band = None if reacting else Band.CLOSE
    groups = tuple(replace(group, band=band, distance_cm=None) for group in situation.groups)
    return replace(situation, groups=groups, reaction=Reaction() if reacting else None)


def with_test(situation: Situation, key: str, value: object) -> Situation:
    return replace(situation, reaction=with_fields(situation.reaction or Reaction(), {key: value}))


def with_scenario(situation: Situation, key: str, value: object) -> Situation:
    return replace(situation, scenario=with_fields(situation.scenario, {key: value}))


def whole_target(situation: Situation, index: int) -> Target:
    """This group's target, with all of its conditions written into it."""
    group = situation.groups[index]
    own = situation.house.owned(situation.held(group), Whose.TARGET)
    return replace(situation.target_of(group), conditions=own)


def before_naming(situation: Situation, index: int, path: str) -> Situation:
    """A later group that names its target gets one of its own, and the first group keeps the common one."""
    if path == "target.name" and index and not situation.groups[index].target:
        return with_group(situation, index, "target", whole_target(situation, index))
    return situation


def add_group(situation: Situation, strength: int | None = None) -> Situation:
    """A further platoon, one band farther than the last group.

    Given the unit's strength, it takes the figures that are idle, or else a platoon of the first group's.
    """
    situation = without_table(situation)
    figures, first = PLATOON, situation.groups[0].figures
    if strength is not None and strength > situation.figures:
        figures = strength - situation.figures
    elif strength is not None and first > PLATOON:
        situation = with_group(situation, 0, "figures", first - PLATOON)
    last, bands = situation.groups[-1], list(Band)
    band = (
        None if situation.reaction else bands[min(bands.index(last.band or Band.CLOSE) + 1, len(bands) - 1)]
    )
    return replace(situation, groups=(*situation.groups, Group(figures, band)))


def remove_group(situation: Situation, index: int) -> Situation:
    situation = without_table(situation)
    groups = situation.groups[:index] + situation.groups[index + 1 :]
    if len(groups) == 1 and (own := groups[0].target):
        kept = situation.house.owned(situation.conditions, Whose.SHOOTER, Whose.BATTLE)
        return replace(situation, groups=(replace(groups[0], target=None),), target=own, conditions=kept)
    return replace(situation, groups=groups)


def change(situation: Situation, index: int, path: str, value: object) -> Situation:
    """Set a field named as in files, such as "shooter.quality", as seen from one group.

    A table follows where it can. A value that it measures otherwise puts it away.
    """
    part, _dot, key = path.partition(".")
    if situation.table and current(situation, index, path) == value:
        return situation
    if situation.table and path == "group.figures" and isinstance(value, int) and len(situation.groups) == 1:
        with suppress(InputError):
            if (changed := with_strength(situation, value)).groups[0].figures == changed.figures == value:
                return changed
    if path == "shooter.built_up" and situation.measures and situation.measures.survey.built_up:
        situation = without_table(situation)
    match part:
        case "shooter" | "target" | "battle" if key in situation.house.conditions:
            return with_condition(situation, index, key, bool(value))
        case "shooter":
            return with_shooter(situation, key, value)
        case "target":
            return with_target(situation, index, key, value)
        case "group":
            return with_group(situation, index, key, value)
        case "scenario":
            return with_scenario(situation, key, value)
        case _:
            return with_test(situation, key, value) if key else with_reaction(situation, bool(value))


def current(situation: Situation, index: int, path: str) -> Any:
    """The value that `change` would replace."""
    part, _dot, key = path.partition(".")
    group = situation.groups[index]
    match part:
        case "shooter" | "target" | "battle" if key in situation.house.conditions:
            return key in situation.held(group)
        case "shooter":
            return getattr(situation.firer, key, None)
        case "target":
            return getattr(situation.target_of(group), key, None)
    holder = group if part == "group" else getattr(situation, part)
    return getattr(holder, key, None) if key else holder is not None


def kind_of(shooter: Shooter) -> Kind:
    return Kind.CAVALRY if shooter.mounted else Kind.SKIRMISHERS if shooter.skirmishers else Kind.INFANTRY


def swap(situation: Situation, index: int, before: Situation | None) -> Situation:
    """The target of one group fires back, without a battle (14.1).

    The form does not say what a target's quality, weapon and figures are, or a shooter's cover. They come
    from `before`, the shot that this one answers, or else are guessed to be like the other side's.
    """
    situation, before = without_table(situation), before and without_table(before)
    if before:
        situation = replace(situation, house=situation.house.with_rows(before.own_rows))
    fired, group = situation.shooter, situation.groups[index]
    hit = situation.target_of(group)
    known = before.shooter if before else Shooter(fired.quality, fired.weapon)
    moved = Moved.OVER_HALF if known.moved is Moved.OVER_HALF else Moved.UP_TO_HALF
    shooter = replace(
        known,
        name=hit.name,
        moved=Moved.NO if hit.stationary else moved,
        mounted=hit.kind is Kind.CAVALRY,
        skirmishers=hit.kind is Kind.SKIRMISHERS,
        fired_last_turn=hit.fired_last_turn,
        first_volley=False,
    )
    seen = before.target if before else Target()
    plain = kind_of(fired) is Kind.INFANTRY and seen.kind is Kind.SQUARE
    target = replace(
        seen,
        name=fired.name,
        kind=Kind.SQUARE if plain else kind_of(fired),
        stationary=fired.moved is Moved.NO and not fired.retreating,
        fired_last_turn=fired.fired_last_turn,
    )
    back = Group((before or situation).figures, group.band, group.distance_cm)
    weather = situation.house.owned(situation.conditions, Whose.BATTLE)
    own = situation.house.owned(before.conditions if before else (), Whose.SHOOTER, Whose.TARGET)
    swapped = replace(situation, shooter=shooter, target=target, groups=(back,), conditions=(*weather, *own))
    return with_reaction(swapped, False) if situation.reaction else swapped


def remeasured(reply: Situation, fired: str) -> Situation:
    """A reply's picked band was the other side's weapon's. This is its own band at that band's far limit."""
    band, house = reply.groups[0].band, reply.house
    if band is None or (limit := house.reach(fired)[band]) is None:
        return reply
    own = house.band_at(reply.shooter.weapon, limit)
    return with_group(reply, 0, *(("band", own) if own else ("distance_cm", limit)))
