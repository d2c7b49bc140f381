"""How an RPF! battle's memory fills in a shot, and how the shot changes it (14.1)."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from assistant.battle import record
from assistant.battle.doubts import played_otherwise
from assistant.battle.record import Cause, Side, Values
from assistant.battle.rpf.units import Count, Unit
from assistant.core.dice import D20
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.steps import Step
from assistant.games import Game
from assistant.games.facts import Lasts
from assistant.games.rpf import editing
from assistant.games.rpf.editing import kind_of
from assistant.games.rpf.score import Score, targets
from assistant.games.rpf.situation import Group, Shooter, Situation, Target
from assistant.games.rpf.terms import Kind, Moved, Weapon
from assistant.games.rpf.unit_facts import held
from assistant.games.rpf.volley import Volley

# Overriding one of these is for that shot alone. Any other fact that a unit holds, it learns from the form.
_NOT_LEARNT = ("quality", "weapon", "kind", "first_volley", "fired_last_turn", "fired_in_charge_phase")
_FOOT = {Kind.INFANTRY, Kind.SQUARE}  # either may turn into the other


@dataclass(frozen=True, kw_only=True)
class Entry(record.Entry):
    """A volley as it was played. The numbers are kept, so that no later version rewrites them."""

    game: ClassVar[Game] = Game.RPF

    situation: Situation
    chances: tuple[Count, ...]  # of the groups that fired
    hits: tuple[Count, ...]  # for each target, like losses
    losses: tuple[Count, ...]
    automatic_hits: Count = 0
    dice: tuple[Annotated[int, D20], ...] = ()
    faces: tuple[Annotated[int, D20], ...] = ()
    rolled: bool = False

    def __post_init__(self) -> None:
        if not len(self.targets) == len(self.hits) == len(self.losses):
            raise InputError(
                _("Give one number of hits for each target. Targets: {count}.", count=len(self.targets)),
                "hits",
            )

    def agrees_with(self, volley: Volley) -> bool:
        played = (self.chances, self.automatic_hits, self.dice)
        return played == (_chances(volley), volley.automatic_hits, volley.dice)


Battle = record.Battle[Unit, Entry]


def _chances(volley: Volley) -> tuple[int, ...]:
    return tuple(fire.aim.chance for fire in volley.groups if fire.aim.chance is not None)


def _recall(
    units: Mapping[str, Unit], conditions: Collection[str], situation: Situation, index: int
) -> Values:
    shooter = units.get(situation.shooter.name)
    holders = {"shooter": shooter, "target": units.get(situation.target_of(situation.groups[index]).name)}
    known: dict[str, object] = {}
    for path, fact in situation.house.facts.items():
        whose, _dot, key = path.partition(".")
        if fact.lasts is Lasts.BATTLE:
            known[path] = key in conditions
        elif (unit := holders.get(whose)) and fact.lasts is not Lasts.SHOT:
            known[path] = unit.recalled(path)
    if shooter:
        if shooter.weapon not in situation.house.weapon_names:
            del known["shooter.weapon"]
        if shooter.seen_moving:
            known["shooter.moved"] = Moved.UP_TO_HALF
        if len(situation.groups) == 1 and (able := shooter.able_to_fire(situation.rulings)):
            known["group.figures"] = able
    return known


def memory(battle: Battle, situation: Situation, index: int) -> Values:
    """What the battle knows of the shot's named units, by the form's fields, as seen from one group."""
    return _recall(battle.named, battle.conditions, situation, index)


def fill(situation: Situation, index: int, values: Values) -> Situation:
    for path, value in values.items():
        index = min(index, len(situation.groups) - 1)
        if editing.current(situation, index, path) != value:
            situation = editing.change(situation, index, path, value)
    return situation


def pick(battle: Battle, situation: Situation, index: int, role: str, name: str) -> Situation:
    """With this unit as the "shooter" or as a group's "target", filled in from memory."""
    situation = editing.change(situation, index, f"{role}.name", name)
    passing = {
        p: False for p, f in situation.house.facts.items() if f.whose == role and f.lasts is Lasts.SHOT
    }
    known = memory(battle, situation, index)
    values = {path: value for path, value in known.items() if path.startswith("target") == (role == "target")}
    unarmed = {"shooter.weapon": Weapon.MUSKET} if role == "shooter" else {}
    return fill(situation, index, unarmed | passing | values)


def begin(battle: Battle, last: Situation, shooter: str, target: str) -> Situation:
    """A new shot between two units. It keeps the last shot's range, scenario and rulings."""
    last = editing.with_reaction(last, False) if last.reaction else last
    group = last.groups[0]
    fresh = replace(
        last,
        shooter=Shooter(last.shooter.quality),
        groups=(Group(group.figures, group.band, group.distance_cm),),
        target=Target(),
        conditions=(),
    )
    return pick(battle, pick(battle, fresh, 0, "shooter", shooter), 0, "target", target)


def rebase(situation: Situation, old: Battle, new: Battle) -> Situation:
    """Brings up to date what came from memory, and leaves what the player overrode."""
    for index in range(len(situation.groups)):
        if index >= len(situation.groups):  # a table's groups may merge as the facts change
            break
        before, after = memory(old, situation, index), memory(new, situation, index)
        kept = {path for path, value in before.items() if editing.current(situation, index, path) == value}
        situation = fill(situation, index, {path: value for path, value in after.items() if path in kept})
    return situation


def departure_key(index: int, path: str) -> str:
    return f"groups[{index + 1}].{path}" if path.startswith("target") else path


def departures(units: Mapping[str, Unit], conditions: Collection[str], entry: Entry) -> dict[str, Step]:
    found, situation = {}, entry.situation
    for index, group in enumerate(situation.groups):
        for path, value in _recall(units, conditions, situation, index).items():
            fact = situation.house.facts.get(path)
            if fact and (played := editing.current(situation, index, path)) != value:
                name = situation.target_of(group).name if fact.whose == "target" else situation.shooter.name
                found[departure_key(index, path)] = played_otherwise(name, fact, played, value)
    if unit := units.get(situation.shooter.name):
        able, fired = unit.able_to_fire(situation.rulings), situation.figures
        text = _(
            "{name}: figures that fired: {fired}; now able to: {able}", name=unit.name, fired=fired, able=able
        )
        for key, differs in (("figures", fired != able), ("too_many", fired > able)):
            if differs:
                found[key] = Step("basis", "14.1/return-fire", text)
        if unit.fired_this_turn:
            found["fired"] = Step("fired", "14.1/order", _("{name}: already fired this turn", name=unit.name))
        for key in conditions:
            if key not in situation.house.conditions:
                found[f"battle.{key}"] = Step("basis", "", _("A condition of the battle was not counted"))
    return found


def _learnt(situation: Situation, index: int, whose: str, overrides: Collection[str]) -> dict[str, object]:
    start = departure_key(index, f"{whose}.")
    keys = {key.removeprefix(start) for key in overrides if key.startswith(start)}.difference(_NOT_LEARNT)
    facts = (
        (fact for fact in held(situation.house) if fact.whose == whose and fact.key in keys) if keys else ()
    )
    return {fact.key: editing.current(situation, index, fact.path) for fact in facts}


def _after_firing(unit: Unit, situation: Situation, overrides: Collection[str]) -> Unit:
    moved = {"moved": Moved.UP_TO_HALF} if unit.seen_moving else {}
    armed = {} if unit.weapon else {"weapon": situation.shooter.weapon}
    fired = {"fired_this_turn": True, "first_volley": False, "seen_moving": False}
    fired["fired_in_charge_phase"] = unit.fired_in_charge_phase or situation.reaction is not None
    return unit.with_values(moved | armed | _learnt(situation, 0, "shooter", overrides) | fired)


def _under_fire(unit: Unit, name: str, situation: Situation, overrides: Collection[str]) -> Unit:
    aimed = (n for n, group in enumerate(situation.groups) if situation.target_of(group).name == name)
    if (index := next(aimed, None)) is None:
        return unit
    target = situation.target_of(situation.groups[index])
    values = _learnt(situation, index, "target", overrides)
    if departure_key(index, "target.kind") in overrides and {unit.kind, target.kind} <= _FOOT:
        values["kind"] = target.kind
    if unit.moved is Moved.NO and not unit.retreating:
        if situation.reaction:
            values["seen_moving"] = True
        elif departure_key(index, "target.stationary") in overrides:
            values["seen_moving"] = not target.stationary
    return unit.with_values(values) if values else unit


def fire(
    units: Mapping[str, Unit], phasing: Side, entry: Entry, overrides: Collection[str], as_stored: bool
) -> tuple[dict[str, Unit], Entry]:
    """Takes off the losses and spends the first volley. The hits stand as they were thrown."""
    situation, changed, lost = entry.situation, {}, []
    if shooter := units.get(entry.shooter):
        changed[entry.shooter] = _after_firing(shooter, situation, overrides)
    first = not situation.reaction and entry.side is phasing
    for name, hits in zip(entry.targets, entry.losses if as_stored else entry.hits, strict=True):
        taken = hits * as_stored
        if unit := changed.get(name) or units.get(name):
            unit = _under_fire(unit, name, situation, overrides)
            changed[name], taken = unit.lose("figures", hits, Cause.FIRE, unit.side is phasing or not first)
        lost.append(taken)
    return changed, entry if tuple(lost) == entry.losses else replace(entry, losses=tuple(lost))


def losses(entry: Entry) -> dict[str, int]:
    total = dict.fromkeys(entry.targets, 0)
    for name, lost in zip(entry.targets, entry.losses, strict=True):
        total[name] += lost
    return total


def entry_of(battle: Battle, volley: Volley, score: Score, side: Side) -> Entry:
    """Its losses are its hits, until `fire` has capped them."""
    return Entry(
        turn=battle.turn,
        side=side,
        shooter=volley.situation.shooter.name,
        targets=tuple(target.name for target, _groups in targets(volley)),
        situation=volley.situation,
        chances=_chances(volley),
        hits=score.by_target,
        losses=score.by_target,
        automatic_hits=volley.automatic_hits,
        dice=volley.dice,
        faces=score.faces,
        rolled=score.rolled,
    )


def opening(unit: Unit, log: Sequence[Entry]) -> Unit:
    logged = sum(losses(entry).get(unit.name, 0) for entry in log)
    lost = {**unit.losses, Cause.FIRE: max(unit.losses.get(Cause.FIRE, 0), logged)}
    figures = unit.figures + sum(max(count, 0) for count in lost.values())
    first = next((entry.situation.shooter for entry in log if entry.shooter == unit.name), None)
    fresh = replace(unit.next_turn(), figures=figures, losses={}, fired_last_turn=False)
    if first is None:
        return fresh
    return replace(fresh, first_volley=first.first_volley, disordered=first.disordered)


def unit_from(situation: Situation, name: str, side: Side) -> Unit:
    """The form's shooter as a unit."""
    own = (fact for fact in held(situation.house) if fact.whose == "shooter")
    unit = Unit(name=name, side=side, figures=situation.figures, kind=kind_of(situation.shooter))
    return unit.with_values({fact.key: editing.current(situation, 0, fact.path) for fact in own})
