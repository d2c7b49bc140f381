"""Return fire without a battle: the shooter and the target change places (14.1)."""

from dataclasses import replace

from assistant.games.rpf import editing
from assistant.games.rpf.own_rows import Whose
from assistant.games.rpf.situation import Group, Shooter, Situation, Target
from assistant.games.rpf.terms import Kind, Moved


def kind_of(shooter: Shooter) -> Kind:
    return Kind.CAVALRY if shooter.mounted else Kind.SKIRMISHERS if shooter.skirmishers else Kind.INFANTRY


def swap(situation: Situation, index: int, before: Situation | None) -> Situation:
    """The target of one group fires back.

    The form does not say what a target's quality, weapon and figures are, or a shooter's cover. They come
    from `before`, the shot that this one answers, or else are guessed to be like the other side's.
    """
    situation, before = editing.without_table(situation), before and editing.without_table(before)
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
    return editing.with_reaction(swapped, False) if situation.reaction else swapped


def remeasured(reply: Situation, fired: str) -> Situation:
    """A reply's picked band was the other side's weapon's. This is its own band at that band's far limit."""
    band, house = reply.groups[0].band, reply.house
    if band is None or (limit := house.reach(fired)[band]) is None:
        return reply
    own = house.band_at(reply.shooter.weapon, limit)
    return editing.with_group(reply, 0, *(("band", own) if own else ("distance_cm", limit)))
