"""What looks wrong about an RPF! shot in its battle. None of it stops the shot."""

from collections.abc import Iterator

from assistant.battle.doubts import no_enemy
from assistant.battle.draft import Draft
from assistant.battle.rpf.draft_dice import thrown
from assistant.battle.rpf.unit_memory import Battle
from assistant.battle.rpf.units import AS_SMALL_ARMS, ONE_VOLLEY, Unit
from assistant.core.messages import _
from assistant.core.steps import Step, ruling
from assistant.games.rpf.score import targets
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.terms import Kind
from assistant.games.rpf.volley import resolve


def _of_order(battle: Battle, unit: Unit) -> Iterator[Step]:
    """Playing pair by pair is normal, and is warned of only where it changes a volley."""
    fire = [entry for entry in battle.this_turn() if not entry.situation.reaction]
    sides, phasing = {entry.side for entry in fire}, battle.phasing
    if unit.side is not phasing and phasing not in sides:
        side = battle.side_name(phasing)
        text = _("The phasing side ({side}) fires first, and has not fired yet", side=side)
        yield Step("not_phasing", "14.1/order", text)
    elif unit.side is phasing and sides == {phasing.other}:
        yield Step("too_late", "14.1/order", _("The other side has already begun its return fire"))
    elif unit.side is phasing and not unit.fired_this_turn:
        taken = (pair for entry in fire for pair in zip(entry.targets, entry.losses, strict=True))
        if lost := sum(count for name, count in taken if name == unit.name):
            text = _(
                "{name} fires before any reply, so add the figures just lost: {lost}",
                name=unit.name,
                lost=lost,
            )
            yield Step("hit_early", "14.1/order", text)
    if unit.fired_this_turn:
        yield Step(
            "fired", "14.1/order", _("{name}: already fired this turn", name=unit.name), notes=ONE_VOLLEY
        )


def _of_shooter(unit: Unit, situation: Situation) -> Iterator[Step]:
    if situation.figures > (able := unit.able_to_fire(situation.rulings)):
        text = _("{name}: figures able to fire: {able}", name=unit.name, able=able)
        yield Step("figures", "14.1/return-fire", text)
    if unit.seen_moving:
        text = _("{name}: was fired at as a moving target; check how far it moved", name=unit.name)
        yield Step("how_far", "14.3/movement", text)
    if unit.kind is Kind.ARTILLERY:
        yield AS_SMALL_ARMS
    elif unit.weapon is None and unit.kind in (Kind.CAVALRY, Kind.SKIRMISHERS):
        yield Step("unarmed", "14.3/ranges", _("{name}: no weapon was given; check this one", name=unit.name))


def _of_target(target: Unit | None, unit: Unit) -> Iterator[Step]:
    if doubt := no_enemy(unit, target, "14.3/platoon", "14.2/measuring"):
        yield doubt
    elif target and not target.figures:
        yield Step("gone", "14.3/platoon", _("{name}: no figures left", name=target.name))


def warnings(battle: Battle, situation: Situation) -> tuple[Step, ...]:
    if not (unit := battle.named.get(situation.shooter.name)):
        return ()
    found = [*(() if situation.reaction else _of_order(battle, unit)), *_of_shooter(unit, situation)]
    for name in situation.names[1:]:
        found += _of_target(battle.named.get(name), unit)
    return tuple(found)


def _of_figures(unit: Unit, situation: Situation) -> Iterator[Step]:
    """More than are able to fire is a warning instead."""
    name, left, firing = unit.name, unit.figures, situation.figures
    if left < firing <= unit.able_to_fire(situation.rulings):
        text = _(
            "{name}: {firing} fire, not {left}: figures just lost still fire back",
            name=name,
            firing=firing,
            left=left,
        )
        yield Step("fire_back", "14.1/return-fire", text)
    elif firing < left and not situation.table:  # a table's own steps say who cannot fire
        text = _("{name}: figures firing: only {firing} of {left}", name=name, firing=firing, left=left)
        yield Step("some_fire", "14.3/platoon", text)


def _of_losses(draft: Draft[Situation], battle: Battle) -> Iterator[Step]:
    volley, notes = resolve(draft.situation), ruling(_("Losses stop at a unit’s strength"))
    if score := thrown(draft, volley).score:
        for (target, _groups), hits in zip(targets(volley), score.by_target, strict=True):
            if (name := target.name) in battle.named and hits > (left := battle.named[name].figures):
                text = _(
                    "{name}: more hits ({hits}) than figures left ({left})", name=name, hits=hits, left=left
                )
                yield Step("all_lost", "14.3/platoon", text, notes=notes)


def remarks(draft: Draft[Situation], battle: Battle) -> list[Step]:
    unit = battle.named.get(draft.situation.shooter.name)
    return [*_of_figures(unit, draft.situation), *_of_losses(draft, battle)] if unit else []
