"""How a Musket & Pike battle's memory fills in an exchange, and how the exchange changes it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Self

from assistant.battle import record
from assistant.battle.doubts import played_otherwise
from assistant.battle.musket_pike.units import Count, Unit
from assistant.battle.record import Side, Values
from assistant.core.messages import _
from assistant.core.steps import Step
from assistant.core.values import Name
from assistant.games import Game
from assistant.games.musket_pike import editing
from assistant.games.musket_pike.exchange import Exchange
from assistant.games.musket_pike.facts import FACTS
from assistant.games.musket_pike.situation import DRM, FIRER, Firer, Situation, Target
from assistant.games.musket_pike.terms import (
    FIRERS,
    MOVING,
    Action,
    Kind,
    Meaning,
    Outcome,
    Position,
)


@dataclass(frozen=True)
class Taken:
    casualties: Count = 0
    formation: Count = 0
    morale_checks: Count = 0
    morale_drm: Count = 0


@dataclass(frozen=True, kw_only=True)
class Entry(record.Entry):
    """An exchange as it was played; the situation holds its rolls and results."""

    game: ClassVar[Game] = Game.MUSKET_PIKE

    situation: Situation
    drms: tuple[Annotated[int, DRM], ...]
    effects: Mapping[Name, Taken] = field(default_factory=dict)
    acted: bool = False  # it was the firer's action in its wing's activation

    def renamed(self, names: Mapping[str, str]) -> Self:
        effects = {names.get(name, name): taken for name, taken in self.effects.items()}
        return replace(super().renamed(names), effects=effects)

    def agrees_with(self, exchange: Exchange) -> bool:
        return (self.drms, self.effects) == _outcome(exchange)


Battle = record.Battle[Unit, Entry]


def _outcome(exchange: Exchange) -> tuple[tuple[int, ...], dict[str, Taken]]:
    drms = tuple(firing.drm for firing in exchange.firings)
    return drms, {name: Taken(*effect) for name, effect in exchange.effects.items()}


def _state(holder: Unit | Firer) -> Values:
    """What a unit and the form's firer both hold, for this kind."""
    keys = ("kind", "order", *editing.KEYS.get(holder.kind, ()))
    return {
        key: value
        for key in keys
        if hasattr(Unit, key) and ((value := getattr(holder, key)) or key != "order")
    }


def memory(battle: Battle, situation: Situation) -> Values:
    """What the battle knows of the firer, by the form's fields."""
    unit = battle.named.get(situation.firer.name)
    return _state(unit) if unit and unit.kind in FIRERS else {}


def spent(unit: Unit | Target) -> bool:
    return {Kind.CAVALRY: not unit.pistols_loaded, Kind.ARTILLERY: unit.fired_this_turn}.get(unit.kind, False)


def pick_firer(battle: Battle, situation: Situation, name: str) -> Situation:
    unit = battle.named[name]
    return editing.with_firer(situation, Firer(name=name, strength=unit.strength_left, **_state(unit)))


def rebase(situation: Situation, old: Battle, new: Battle) -> Situation:
    """Brings up to date what came from memory, and leaves what the player overrode."""
    before = memory(old, situation)
    for key, value in memory(new, situation).items():
        shown = getattr(situation.firer, key)
        # A change of kind brings keys that memory did not have before.
        if before and shown != value and shown == before.get(key, shown) and key in _state(situation.firer):
            situation = editing.change_firer(situation, key, value)
    return situation


def departures(units: Mapping[str, Unit], conditions: Collection[str], entry: Entry) -> dict[str, Step]:
    found, situation = {}, entry.situation
    if (unit := units.get(entry.shooter)) and unit.kind in FIRERS:
        for key, played in _state(situation.firer).items():
            if played != (now := unit.get(key)):
                found[f"firer.{key}"] = played_otherwise(unit.name, FACTS[f"firer.{key}"], played, now)
    for number, name in enumerate((entry.shooter, *situation.targets)):
        if (unit := units.get(name)) and unit.eliminated:
            found[f"gone[{number}]"] = Step("gone", "10.3.3", _("{name}: already eliminated", name=name))
        elif unit and number and _replies(situation, name) and spent(unit):
            found[f"spent[{number}]"] = Step(
                "spent", "", _("{name}: has no shot left to reply with", name=name)
            )
        holder: Firer | Target = situation.targets[name] if number else situation.firer
        throws = situation.targets[name].reply_throws if number else [shot.throw for shot in situation.shots]
        if (
            unit
            and unit.strength_left != holder.strength
            and any(t.column_by is Meaning.STRENGTH for t in throws)
        ):
            text = _("{name}: its column was picked by a strength that has since changed", name=name)
            found[f"strength[{number}]"] = Step("basis", "", text)
    return found


def _replies(situation: Situation, name: str) -> int:
    target = situation.targets[name]
    return 0 if target.lost else sum(not result.pending for result in target.reply_results)


def outcomes(situation: Situation, unit: str) -> list[Outcome]:
    """What the player said became of the firer, or of a target."""
    if unit == FIRER:
        said, lost = [target.firer_outcome for target in situation.targets.values()], situation.firer_lost
    else:
        said, lost = [situation.targets[unit].outcome], situation.targets[unit].lost
    return [each for each in said if each and each is not Outcome.ELIMINATED] + [Outcome.ELIMINATED] * lost


def fire(
    units: Mapping[str, Unit], phasing: Side, entry: Entry, overrides: Collection[str], as_stored: bool
) -> tuple[dict[str, Unit], Entry]:
    """Records the hits, the pistols and guns fired, and the infantry's new place in its stack."""
    situation, changed = entry.situation, dict[str, Unit]()
    for key, name in ((FIRER, entry.shooter), *((name, name) for name in situation.targets)):
        if (unit := changed.get(name) or units.get(name)) is None:
            continue
        if key == FIRER:
            unit = unit.with_values(
                {k: v for k, v in _state(situation.firer).items() if f"firer.{k}" in overrides}
            )
            if situation.in_hex and situation.action in MOVING:
                advanced = situation.action is Action.ADVANCING
                unit = replace(unit, position=Position.ON_TOP if advanced else Position.BENEATH)
        shots = len(situation.shots) if key == FIRER else _replies(situation, name)
        taken = entry.effects.get(key, Taken())
        changed[name] = replace(
            unit,
            casualties=unit.casualties + taken.casualties,
            formation=unit.formation + taken.formation,
            pistols_loaded=max(unit.pistols_loaded - shots * (unit.kind is Kind.CAVALRY), 0),
            fired_this_turn=unit.fired_this_turn or (unit.kind is Kind.ARTILLERY and shots > 0),
            eliminated=unit.eliminated or Outcome.ELIMINATED in outcomes(situation, key),
            failed_morale=unit.failed_morale or Outcome.FAILED in outcomes(situation, key),
            acted=unit.acted or (key == FIRER and entry.acted),
        )
    return changed, entry


def losses(entry: Entry) -> dict[str, int]:
    return {entry.shooter if key == FIRER else key: taken.casualties for key, taken in entry.effects.items()}


def entry_of(battle: Battle, exchange: Exchange, side: Side) -> Entry:
    situation, (drms, effects) = editing.settled(exchange), _outcome(exchange)
    targets = tuple(dict.fromkeys(shot.target for shot in situation.shots))
    return Entry(
        turn=battle.turn,
        side=side,
        shooter=situation.firer.name,
        targets=targets,
        situation=situation,
        drms=drms,
        effects=effects,
        acted=situation.action is not Action.REACTION,
    )


def opening(unit: Unit, log: Sequence[Entry]) -> Unit:
    if not log:
        return unit
    taken = [e.effects.get(FIRER if e.shooter == unit.name else unit.name, Taken()) for e in log]
    return replace(
        unit.next_turn(),
        casualties=max(unit.casualties - sum(each.casualties for each in taken), 0),
        formation=max(unit.formation - sum(each.formation for each in taken), 0),
        pistols_loaded=Unit.pistols_loaded,
        eliminated=False,
        failed_morale=False,
    )


def unit_from(situation: Situation, name: str, side: Side) -> Unit:
    """The form's firer as a unit."""
    return Unit(name=name, side=side, strength=situation.firer.strength or 0, **_state(situation.firer))
