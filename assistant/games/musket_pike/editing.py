"""Changes to a fire action that always leave a situation that can be answered."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Any, TypeVar

from assistant.core.dice import wrong_count
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.musket_pike import FIRER, placing, terms
from assistant.games.musket_pike.exchange import Exchange, Stage, resolve
from assistant.games.musket_pike.firing import Firing, Slot
from assistant.games.musket_pike.legality import fire_types, firer_refusals
from assistant.games.musket_pike.situation import Extra, Firer, Result, Shot, Situation, Target, Throw
from assistant.games.musket_pike.terms import FIRERS, INFANTRY, Action, Half, Hex, Kind, Order, Outcome

T = TypeVar("T")
_PENDING = Result(pending=True)
# What the form offers for each kind of firer; anything else is dropped when the kind changes.
_INFANTRY_KEYS = ("broken", "already_acted", "path_blocked", "changes_facing", "position", "guns")
KEYS = {
    Kind.HEAVY_INFANTRY: ("two_hex", "regimental_guns", *_INFANTRY_KEYS),
    Kind.LIGHT_INFANTRY: _INFANTRY_KEYS,
    Kind.CAVALRY: ("pistols_loaded", "fired_this_action", "won_interception", "close_combat"),
    Kind.ARTILLERY: ("range", "fired_this_turn"),
}
_ENEMY_KEYS = {
    Kind.HEAVY_INFANTRY: ("two_hex", "regimental_guns"),
    Kind.CAVALRY: ("pistols_loaded",),
    Kind.ARTILLERY: ("range", "fired_this_turn"),
}
# A target's keys that bear only on its reply, so that the shots at it stand.
OF_REPLY = ("eliminated", "replies", "regimental_guns")


def _put(items: Sequence[T], index: int, item: T, filler: T) -> tuple[T, ...]:
    filled = [*items, *[filler] * (index + 1 - len(items))]
    filled[index] = item
    while filled and filled[-1] == filler:
        filled.pop()
    return tuple(filled)


def with_throw(situation: Situation, slot: Slot, throw: Throw, result: Result | None = None) -> Situation:
    if slot.replier is None:
        shots = list(situation.shots)
        shots[slot.number] = replace(shots[slot.number], throw=throw, result=result)
        return replace(situation, shots=tuple(shots))
    target = situation.targets[slot.replier]
    target = replace(
        target,
        reply_throws=_put(target.reply_throws, slot.number, throw, Throw()),
        reply_results=_put(target.reply_results, slot.number, result or _PENDING, _PENDING),
    )
    return situation.with_target(slot.replier, target)


def with_column(exchange: Exchange, firing: Firing, column: str) -> Situation:
    """For this shot alone."""
    throw = replace(firing.throw, column=column, column_by=terms.Meaning.ASK)
    return with_throw(exchange.situation, firing.slot, throw)


def with_modifiers(exchange: Exchange, firing: Firing, modifiers: Sequence[Extra]) -> Situation:
    """For all of this unit's shots at this target."""
    situation = exchange.situation
    for each in exchange.firings:
        if (each.by, each.at) == (firing.by, firing.at):
            situation = with_throw(situation, each.slot, replace(each.throw, modifiers=tuple(modifiers)))
    return situation


def with_outcome(situation: Situation, stage: Stage, outcome: Outcome | None) -> Situation:
    """What became of the unit that took its hits at this stage."""
    lost, name = outcome is Outcome.ELIMINATED, str(stage.by if stage.hit == FIRER else stage.hit)
    target = situation.targets[name]
    if stage.hit == FIRER:
        target = replace(target, firer_outcome=outcome)
        situation = replace(situation, firer=replace(situation.firer, eliminated=False))
    else:
        target = replace(target, eliminated=lost, outcome=None if lost else outcome)
    return situation.with_target(name, target)


def with_faces(situation: Situation, faces: Sequence[int], rolled: bool = False) -> Situation:
    """One d10 for each shot, in the order they are fired. Results that the player gave stay."""
    firings = resolve(situation).firings
    if len(faces) != len(firings):
        raise wrong_count(len(firings), len(faces))
    for firing, face in zip(firings, faces, strict=True):
        throw = replace(firing.throw, roll=face, rolled=rolled)
        situation = with_throw(situation, firing.slot, throw, firing.result)
    return situation


def settled(exchange: Exchange) -> Situation:
    """The situation with its looked-up results written in, so that it reads the same without the chart."""
    situation = exchange.situation
    if exchange.allowed:
        replied = {stage.by for stage in exchange.stages}
        for name, target in situation.targets.items():
            outcome = target.firer_outcome if name in replied else None
            target = replace(target, reply_throws=(), reply_results=(), firer_outcome=outcome)
            situation = situation.with_target(name, target)
    for firing in exchange.firings:
        situation = with_throw(situation, firing.slot, firing.throw, firing.result)
    return situation


def _unthrown(throw: Throw) -> Throw:
    return replace(throw, roll=None, rolled=False)


def void(situation: Situation) -> Situation:
    """Without its rolls, its results, and who did not survive them."""
    shots = tuple(replace(shot, result=None, throw=_unthrown(shot.throw)) for shot in situation.shots)
    targets = {
        name: replace(
            target,
            eliminated=False,
            outcome=None,
            firer_outcome=None,
            reply_results=(),
            reply_throws=tuple(map(_unthrown, target.reply_throws)),
        )
        for name, target in situation.targets.items()
    }
    return replace(situation, firer=replace(situation.firer, eliminated=False), shots=shots, targets=targets)


def still_there(
    situation: Situation, shots: Sequence[Shot], targets: Mapping[str, Target]
) -> dict[str, Target]:
    """Without the targets that these shots no longer fire at."""
    dropped = {shot.target for shot in situation.shots} - {shot.target for shot in shots}
    return {name: target for name, target in targets.items() if name not in dropped}


def _fit(shots: Sequence[Shot], firer: Firer) -> list[Shot]:
    first = shots[0]
    if firer.two_hex and first.half is None:
        left = first.hex.side == Half.LEFT
        other = Shot(first.target, Hex.FRONT_CENTRE, Half.RIGHT if left else Half.LEFT)
        shots = [replace(first, half=Half.LEFT), other] if left else [other, replace(first, half=Half.RIGHT)]
    elif not firer.two_hex and first.half:
        shots = [replace(first, half=None, hex=Hex(first.hex.replace("centre", "left")))]
    return [shot if firer.kind is Kind.ARTILLERY else replace(shot, distance=1) for shot in shots]


def with_firer(situation: Situation, firer: Firer) -> Situation:
    """Another firer at the same target. A fire type that it lacks gives way to the first open one."""
    types = fire_types(firer)
    chosen = (situation.action, situation.in_hex)
    if chosen not in types:
        open_types = (each for each in types if not any(firer_refusals(firer, *each)))
        chosen = (Action.SKIRMISHING, False) if firer.kind in INFANTRY else next(open_types, types[0])
    shots, targets = _fit(situation.shots, firer), dict(situation.targets)
    for name, target in targets.items():
        if target.stands and not firer.two_hex:
            place = replace(target.stands, hex=Hex(target.stands.hex.replace("centre", "right")))
            targets[name] = replace(target, stands=place)
    if not any(target.stands for target in targets.values()):  # a placed counter stays, fired at or not
        targets = still_there(situation, shots, targets)
    return void(Situation(chosen[0], firer, targets, tuple(shots), chosen[1]))


def change_firer(situation: Situation, key: str, value: Any) -> Situation:
    firer = situation.firer
    if key != "kind":
        return with_firer(situation, replace(firer, **{key: value}))
    kept = {name: getattr(firer, name) for name in KEYS[value]}
    if value is Kind.ARTILLERY:
        kept["range"] = firer.range or 1
    order = firer.order or Order.MAKE_READY
    return with_firer(situation, Firer(value, order, name=firer.name, strength=firer.strength, **kept))


def with_action(situation: Situation, action: Action, in_hex: bool) -> Situation:
    return void(replace(situation, action=action, in_hex=in_hex and action in terms.MOVING))


def change_shots(situation: Situation, target: str, key: str, value: Any) -> Situation:
    """Set `distance` or `sight_blocked` on every shot at one target."""
    shots = (replace(shot, **{key: value}) if shot.target == target else shot for shot in situation.shots)
    return void(replace(situation, shots=tuple(shots)))


def change_target(situation: Situation, name: str, key: str, value: Any) -> Situation:
    target = situation.targets[name]
    kept = {"eliminated": target.replies, "replies": value}.get(key, 0)  # of its replies' dice and results
    results, throws = target.reply_results[:kept], target.reply_throws[:kept]
    target = replace(target, reply_results=results, reply_throws=throws, **{key: value})
    if key == "kind" and target.kind is not Kind.HEAVY_INFANTRY:
        replies = min(target.replies, int(target.kind in FIRERS))
        target = replace(target, regimental_guns=False, replies=replies)
    situation = situation.with_target(name, target)
    return situation if key in OF_REPLY else void(situation)


def rename_target(situation: Situation, old: str, new: str, target: Target | None = None) -> Situation:
    if new != old and new in situation.targets:
        raise InputError(_("Another unit is already called “{name}”.", name=new))
    targets = dict(
        (new, target or kept) if name == old else (name, kept) for name, kept in situation.targets.items()
    )
    shots = tuple(replace(shot, target=new) if shot.target == old else shot for shot in situation.shots)
    return replace(situation, targets=targets, shots=shots)


def free_name(situation: Situation) -> str:
    return next(name for name in chain("XYZ", (f"X{n}" for n in count(2))) if name not in situation.targets)


def value(situation: Situation, enemy: str, path: str) -> Any:
    whose, _dot, key = path.partition(".")
    target, shots = situation.targets[enemy], situation.shots_at(enemy)
    match path:
        case "action":
            return situation.action, situation.in_hex
        case "firer.eliminated":
            return situation.firer_lost
        case "enemy.eliminated":
            return target.lost
        case "enemy.two_hex":
            return len(placing.cells(placing.placed(situation), enemy)) > 1
        case "enemy.distance":
            return target.stands.distance if target.stands else max((s.distance for s in shots), default=1)
        case "enemy.sight_blocked":
            return any(shot.sight_blocked for shot in shots)
    return getattr(situation.firer if whose == FIRER else target, key)


def applies(situation: Situation, enemy: str, path: str) -> bool:
    whose, _dot, key = path.partition(".")
    firer, kind = situation.firer, situation.targets[enemy].kind
    if key in ("kind", "strength", "eliminated", "sight_blocked"):
        return True
    if whose == FIRER:
        usual = key in KEYS[firer.kind] or (key == "order" and firer.kind in INFANTRY)
        return getattr(firer, key) is True or (usual and (key != "guns" or bool(firer.position)))
    if key == "distance":
        return firer.kind is Kind.ARTILLERY or value(situation, enemy, path) > 1
    return kind in FIRERS if key == "replies" else key in _ENEMY_KEYS.get(kind, ())


def _firer_lost(situation: Situation, lost: bool) -> Situation:
    for stage in resolve(situation).stages:
        if stage.hit == FIRER and stage.outcome is Outcome.ELIMINATED and not lost:
            situation = with_outcome(situation, stage, None)
    return replace(situation, firer=replace(situation.firer, eliminated=lost))


def changed(situation: Situation, enemy: str, path: str, to: Any) -> Situation:
    whose, _dot, key = path.partition(".")
    match path:
        case "action":
            return placing.fitted(with_action(situation, *to), situation)
        case "firer.name":
            return replace(situation, firer=replace(situation.firer, name=to))
        case "firer.eliminated":
            return _firer_lost(situation, to)
        case "enemy.two_hex":
            return placing.resize(situation, enemy, to)
        case "enemy.distance":
            return placing.set_distance(situation, enemy, to)
        case "enemy.sight_blocked":
            return change_shots(situation, enemy, key, to)
        case "enemy.replies" | "enemy.eliminated":
            return change_target(situation, enemy, key, to)
    if whose == FIRER:
        return placing.fitted(change_firer(situation, key, to), situation)
    new = change_target(situation, enemy, key, to)
    if key == "kind" and to in FIRERS and situation.targets[enemy].kind not in FIRERS:
        new = change_target(new, enemy, "replies", 1)
    return placing.fitted(new, situation)
