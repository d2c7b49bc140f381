"""What a Musket & Pike battle remembers: what the excerpt makes players track."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from assistant.battle import record
from assistant.battle.record import Side
from assistant.core.messages import _
from assistant.core.steps import Step
from assistant.core.values import Name, Whole
from assistant.games.musket_pike import editing
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.exchange import Exchange
from assistant.games.musket_pike.situation import DRM, FIRER, HEXES_AWAY, PISTOLS, Firer, Situation, Target
from assistant.games.musket_pike.terms import FIRERS, MOVING, Action, Guns, Half, Hex, Kind, Order, Position

HITS_TAKEN = Whole(0, 10_000_000)
Count = Annotated[int, HITS_TAKEN]


@dataclass(frozen=True, kw_only=True)
class Unit(record.Unit):
    kind: Kind = Kind.HEAVY_INFANTRY
    order: Order = Order.MAKE_READY
    two_hex: bool = False
    regimental_guns: bool = False
    broken: bool = False
    position: Position | None = None
    guns: Guns = Guns.READY
    pistols_loaded: Annotated[int, PISTOLS] = PISTOLS.high
    range: Annotated[int, HEXES_AWAY] = 1
    fired_this_turn: bool = False
    casualties: Count = 0
    formation: Count = 0
    eliminated: bool = False

    def next_turn(self) -> Self:
        return replace(self, fired_this_turn=False, guns=Guns.READY if self.guns is Guns.FIRED else self.guns)

    def changed(self, key: str, value: Any) -> Self:
        return replace(self, **{key: value})


@dataclass(frozen=True)
class Taken:
    casualties: Count = 0
    formation: Count = 0
    morale_checks: Count = 0
    morale_drm: Count = 0


@dataclass(frozen=True, kw_only=True)
class Entry(record.Entry):
    """An exchange as it was played; the situation holds its rolls and results."""

    situation: Situation
    drms: tuple[Annotated[int, DRM], ...]
    effects: Mapping[Name, Taken] = field(default_factory=dict)

    def agrees_with(self, exchange: Exchange) -> bool:
        return (self.drms, self.effects) == _outcome(exchange)


Battle = record.Battle[Unit, Entry]


def _outcome(exchange: Exchange) -> tuple[tuple[int, ...], dict[str, Taken]]:
    drms = tuple(firing.drm for firing in exchange.firings)
    return drms, {name: Taken(*effect) for name, effect in exchange.effects.items()}


def _state(holder: Unit | Firer) -> dict[str, Any]:
    """What a unit and the form's firer both hold, for this kind."""
    keys = ("kind", "order", *editing.KEYS.get(holder.kind, ()))
    return {
        key: value
        for key in keys
        if hasattr(Unit, key) and ((value := getattr(holder, key)) or key != "order")
    }


def memory(battle: Battle, situation: Situation) -> dict[str, Any]:
    """What the battle knows of the firer, by the form's fields."""
    unit = battle.named.get(situation.firer.name)
    return _state(unit) if unit and unit.kind in FIRERS else {}


def _spent(unit: Unit) -> bool:
    return {Kind.CAVALRY: not unit.pistols_loaded, Kind.ARTILLERY: unit.fired_this_turn}.get(unit.kind, False)


def pick_firer(battle: Battle, situation: Situation, name: str) -> Situation:
    return editing.with_firer(situation, Firer(name=name, **_state(battle.named[name])))


def pick_target(battle: Battle, situation: Situation, old: str, name: str) -> Situation:
    unit = battle.named[name]
    heavy = unit.kind is Kind.HEAVY_INFANTRY
    replies = 0 if unit.kind not in FIRERS or _spent(unit) else 1 + (heavy and unit.two_hex)
    target = Target(unit.kind, replies, heavy and unit.regimental_guns)
    return editing.void(editing.rename_target(situation, old, name, target))


def begin(battle: Battle, firer: str, target: str) -> Situation:
    situation, unit = pick_firer(battle, BLANK, firer), battle.named[target]
    if situation.firer.two_hex and not (unit.two_hex and unit.kind is Kind.HEAVY_INFANTRY):
        situation = editing.aim(situation, Hex.FRONT_CENTRE, Half.LEFT)  # the one hex that both halves touch
    return pick_target(battle, situation, "X", target)


def rebase(situation: Situation, old: Battle, new: Battle) -> Situation:
    """Brings up to date what came from memory, and leaves what the player overrode."""
    before = memory(old, situation)
    for key, value in memory(new, situation).items():
        shown = getattr(situation.firer, key)
        # A change of kind brings keys that memory did not have before.
        if before and shown != value and shown == before.get(key, shown) and key in _state(situation.firer):
            situation = editing.change_firer(situation, key, value)
    return situation


def warnings(battle: Battle, situation: Situation) -> tuple[Step, ...]:
    if not (firer := battle.named.get(situation.firer.name)):
        return ()
    found = []
    for name, target in situation.targets.items():
        unit = battle.named.get(name)
        if unit is None:
            found.append(
                Step(
                    "stranger", "10.1.1", _("The target is not a unit of the battle: no losses will be kept")
                )
            )
        elif unit.side is firer.side:
            found.append(Step("friend", "10.1.1", _("{name}: on the shooter’s own side", name=name)))
        elif target.replies and _spent(unit):
            rule = "pistols" if unit.kind is Kind.CAVALRY else "10.1.5"
            found.append(Step("spent", rule, _("{name}: has no shot left to reply with", name=name)))
    gone = (
        name
        for name in (firer.name, *situation.targets)
        if name in battle.named and battle.named[name].eliminated
    )
    return (*found, *(Step("gone", "10.3.3", _("{name}: already eliminated", name=name)) for name in gone))


def apply(battle: Battle, exchange: Exchange) -> Battle:
    """Records the hits, the pistols and guns fired, and the infantry's new place in its stack."""
    situation = editing.settled(exchange)
    firer = replace(battle.named[situation.firer.name], **_state(situation.firer))
    if situation.in_hex and situation.action in MOVING:
        firer = replace(
            firer, position=Position.ON_TOP if situation.action is Action.ADVANCING else Position.BENEATH
        )
    units = {name: battle.named[name] for name in situation.targets if name in battle.named} | {FIRER: firer}
    drms, effects = _outcome(exchange)
    changed = {}
    for key, unit in units.items():
        shots, taken = sum(firing.by == key for firing in exchange.firings), effects.get(key, Taken())
        changed[unit.name] = replace(
            unit,
            casualties=unit.casualties + taken.casualties,
            formation=unit.formation + taken.formation,
            pistols_loaded=max(unit.pistols_loaded - shots * (unit.kind is Kind.CAVALRY), 0),
            fired_this_turn=unit.fired_this_turn or (unit.kind is Kind.ARTILLERY and shots > 0),
            eliminated=unit.eliminated or (key != FIRER and situation.targets[key].eliminated),
        )
    entry = Entry(
        turn=battle.turn,
        side=firer.side,
        shooter=firer.name,
        targets=tuple(dict.fromkeys(shot.target for shot in situation.shots)),
        situation=situation,
        drms=drms,
        effects=effects,
    )
    return battle.swap(changed, log=(*battle.log, entry))


def unit_from(situation: Situation, name: str, side: Side) -> Unit:
    """The form's firer as a unit."""
    return Unit(name=name, side=side, **_state(situation.firer))
