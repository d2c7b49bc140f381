"""What an RPF! battle remembers, how that fills in a shot, and how a result changes it (14.1)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from assistant.battle import record
from assistant.battle.record import Side
from assistant.core.dice import D20
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.steps import Step, ruling
from assistant.core.values import Whole
from assistant.games.rpf import editing
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.score import Score, targets
from assistant.games.rpf.sides import kind_of
from assistant.games.rpf.situation import DEPTH, FIGURES, Group, Situation, Target
from assistant.games.rpf.terms import Cover, Kind, Moved, Quality, Weapon
from assistant.games.rpf.volley import Volley

STRENGTH = Whole(0, FIGURES.high)
Count = Annotated[int, Whole(0, 1_000_000)]
# What a player sets on the form for one shot and expects to find there on the next.
_SHOOTER_STATE = ("moved", "disordered", "retreating", "rested", "built_up")
_SHOOTER_KEYS = (
    "quality",
    "weapon",
    *_SHOOTER_STATE,
    "first_volley",
    "fired_last_turn",
    "fired_in_charge_phase",
)


@dataclass(frozen=True, kw_only=True)
class Unit(record.Unit):
    figures: Annotated[int, STRENGTH]
    kind: Kind = Kind.INFANTRY
    quality: Quality = Quality.REGULAR
    weapon: Weapon = Weapon.MUSKET
    moved: Moved = Moved.NO
    seen_moving: bool = False  # it was fired at as a moving target, and nobody has said how far it went
    cover: Cover = Cover.NONE
    depth: Annotated[int, DEPTH] = 1
    disordered: bool = False
    retreating: bool = False
    rested: bool = False
    built_up: bool = False
    first_volley: bool = True
    fired_this_turn: bool = False
    fired_last_turn: bool = False
    fired_in_charge_phase: bool = False
    just_lost: Annotated[int, STRENGTH] = 0  # to the phasing side's fire, this turn

    def next_turn(self) -> Self:
        return replace(
            self,
            moved=Moved.NO,
            seen_moving=False,
            retreating=False,
            fired_last_turn=self.fired_this_turn or self.fired_in_charge_phase,
            fired_this_turn=False,
            fired_in_charge_phase=False,
            just_lost=0,
        )

    def changed(self, key: str, value: Any) -> Self:
        changes = {key: value}
        fired = ("fired_this_turn", "fired_last_turn", "fired_in_charge_phase")
        if key == "moved":
            changes["seen_moving"] = False
        elif value and key in fired:
            changes["first_volley"] = False
        elif value and key == "first_volley":
            changes |= dict.fromkeys(fired, False)
        return replace(self, **changes)

    def able_to_fire(self, rulings: Rulings) -> int:
        return min(self.figures + self.just_lost * rulings.casualties_fire_back, FIGURES.high)


@dataclass(frozen=True, kw_only=True)
class Entry(record.Entry):
    """A volley as it was played. The numbers are kept, so that no later correction rewrites them."""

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
        return (self.chances, self.automatic_hits, self.dice) == (
            _chances(volley),
            volley.automatic_hits,
            volley.dice,
        )


Battle = record.Battle[Unit, Entry]


def _chances(volley: Volley) -> tuple[int, ...]:
    return tuple(fire.aim.chance for fire in volley.groups if fire.aim.chance is not None)


def memory(battle: Battle, situation: Situation, index: int) -> dict[str, Any]:
    """What the battle knows of the shot's named units, by the form's fields, as seen from one group."""
    known: dict[str, Any] = {}
    if unit := battle.named.get(situation.shooter.name):
        known |= {f"shooter.{key}": getattr(unit, key) for key in _SHOOTER_KEYS}
        known |= {
            "shooter.mounted": unit.kind is Kind.CAVALRY,
            "shooter.skirmishers": unit.kind is Kind.SKIRMISHERS,
        }
        if unit.seen_moving:
            known["shooter.moved"] = Moved.UP_TO_HALF
        if len(situation.groups) == 1 and (able := unit.able_to_fire(situation.rulings)):
            known["group.figures"] = able
    if unit := battle.named.get(situation.target_of(situation.groups[index]).name):
        known |= {
            f"target.{key}": getattr(unit, key) for key in ("kind", "cover", "depth", "fired_last_turn")
        }
        known["target.stationary"] = unit.moved is Moved.NO and not unit.seen_moving and not unit.retreating
    return known


def _fill(situation: Situation, index: int, values: Mapping[str, Any]) -> Situation:
    for path, value in values.items():
        situation = editing.change(situation, index, path, value)
    return situation


def pick(battle: Battle, situation: Situation, index: int, role: str, name: str) -> Situation:
    """With this unit as the "shooter" or as a group's "target", filled in from memory."""
    situation = editing.change(situation, index, f"{role}.name", name)
    known = memory(battle, situation, index)
    values = {path: value for path, value in known.items() if path.startswith("target") == (role == "target")}
    return _fill(situation, index, values | ({"target.flank": False} if role == "target" else {}))


def begin(battle: Battle, last: Situation, shooter: str, target: str) -> Situation:
    """A new shot between two units. It keeps the last shot's range, scenario and rulings."""
    last = editing.with_reaction(last, False) if last.reaction else last
    group = last.groups[0]
    fresh = replace(last, groups=(Group(group.figures, group.band, group.distance_cm),), target=Target())
    return pick(battle, pick(battle, fresh, 0, "shooter", shooter), 0, "target", target)


def rebase(situation: Situation, old: Battle, new: Battle) -> Situation:
    """Brings up to date what came from memory, and leaves what the player overrode."""
    for index in range(len(situation.groups)):
        before, after = memory(old, situation, index), memory(new, situation, index)
        kept = {path for path, value in before.items() if editing.current(situation, index, path) == value}
        situation = _fill(situation, index, {path: value for path, value in after.items() if path in kept})
    return situation


def _order_warnings(battle: Battle, unit: Unit) -> list[Step]:
    sides = {entry.side for entry in battle.this_turn() if not entry.situation.reaction}
    found = []
    if unit.side is not battle.phasing and battle.phasing not in sides:
        text = _(
            "The phasing side ({side}) fires first, and has not fired yet",
            side=battle.side_name(battle.phasing),
        )
        found.append(Step("not_phasing", "14.1/order", text))
    if unit.side is battle.phasing and sides - {unit.side}:
        found.append(Step("too_late", "14.1/order", _("The other side has already begun its return fire")))
    if unit.fired_this_turn:
        notes = ruling(_("The text implies one volley a turn"))
        found.append(
            Step("fired", "14.1/order", _("{name}: already fired this turn", name=unit.name), notes=notes)
        )
    return found


def warnings(battle: Battle, situation: Situation) -> tuple[Step, ...]:
    """What looks wrong about this shot in this battle. None of it stops the shot."""
    if not (unit := battle.named.get(situation.shooter.name)):
        return ()
    found = [] if situation.reaction else _order_warnings(battle, unit)
    if situation.figures > (able := unit.able_to_fire(situation.rulings)):
        found.append(
            Step(
                "figures",
                "14.1/return-fire",
                _("{name}: figures able to fire: {able}", name=unit.name, able=able),
            )
        )
    if unit.seen_moving:
        text = _("{name}: was fired at as a moving target; check how far it moved", name=unit.name)
        found.append(Step("how_far", "14.3/movement", text))
    if unit.kind is Kind.ARTILLERY:
        found.append(
            Step("guns", "14.2/artillery", _("Artillery fire is not in the source; this is small arms fire"))
        )
    for name in dict.fromkeys(situation.target_of(group).name for group in situation.groups):
        target = battle.named.get(name)
        if target is None:
            found.append(
                Step(
                    "stranger",
                    "14.3/platoon",
                    _("The target is not a unit of the battle: no losses will be kept"),
                )
            )
        elif target.side is unit.side:
            found.append(Step("friend", "14.2/measuring", _("{name}: on the shooter’s own side", name=name)))
        elif not target.figures:
            found.append(Step("gone", "14.3/platoon", _("{name}: no figures left", name=name)))
    return tuple(found)


def apply(battle: Battle, volley: Volley, score: Score) -> Battle:
    """Takes off the losses, spends the first volley and logs the fire."""
    situation = volley.situation
    shooter, reacting = battle.named[situation.shooter.name], situation.reaction is not None
    state = {key: getattr(situation.shooter, key) for key in _SHOOTER_STATE}
    fired = replace(shooter, seen_moving=False, **state).changed("fired_this_turn", True)
    changed = {shooter.name: replace(fired, fired_in_charge_phase=fired.fired_in_charge_phase or reacting)}
    names, losses = [], []
    for (target, _groups), hits in zip(targets(volley), score.by_target, strict=True):
        unit = changed.get(target.name) or battle.named.get(target.name)
        names.append(target.name)
        losses.append(min(hits, unit.figures) if unit else 0)
        if unit:
            fires_back = not reacting and shooter.side is battle.phasing and unit.side is not battle.phasing
            changed[unit.name] = replace(
                unit,
                figures=unit.figures - losses[-1],
                just_lost=min(unit.just_lost + losses[-1] * fires_back, STRENGTH.high),
                kind=target.kind if {unit.kind, target.kind} <= {Kind.INFANTRY, Kind.SQUARE} else unit.kind,
                cover=target.cover,
                depth=target.depth,
                seen_moving=unit.moved is Moved.NO
                and not unit.retreating
                and (reacting or not target.stationary),
            )
    entry = Entry(
        turn=battle.turn,
        side=shooter.side,
        shooter=shooter.name,
        targets=tuple(names),
        situation=situation,
        chances=_chances(volley),
        hits=score.by_target,
        losses=tuple(losses),
        automatic_hits=volley.automatic_hits,
        dice=volley.dice,
        faces=score.faces,
        rolled=score.rolled,
    )
    return battle.swap(changed, log=(*battle.log, entry))


def unit_from(situation: Situation, name: str, side: Side) -> Unit:
    """The form's shooter as a unit."""
    shooter = situation.shooter
    state = {key: getattr(shooter, key) for key in _SHOOTER_KEYS}
    return Unit(name=name, side=side, figures=situation.figures, kind=kind_of(shooter), **state)
