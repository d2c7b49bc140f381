"""The Musket & Pike exchange in progress, in its battle."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from assistant.battle.draft import Draft
from assistant.battle.musket_pike import unit_memory
from assistant.battle.musket_pike.shot_warnings import warnings as warnings
from assistant.battle.musket_pike.unit_memory import Battle, Entry
from assistant.battle.musket_pike.unit_memory import unit_from as unit_from
from assistant.battle.musket_pike.units import Unit
from assistant.battle.record import Side, Values
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.steps import Step, ruling
from assistant.games.musket_pike import editing, placing
from assistant.games.musket_pike.charts import Chart
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.exchange import Exchange, resolve
from assistant.games.musket_pike.firing import Firing
from assistant.games.musket_pike.situation import Firer, Situation, Target
from assistant.games.musket_pike.terms import FIRERS, Kind, Meaning
from assistant.games.profile import Profile

_BLANK = placing.placed(BLANK)


def blank(profile: Profile) -> Situation:
    return _BLANK


def rows_of(situation: Situation) -> tuple[None, list[str]]:
    return None, []


def _known(unit: Unit) -> Values:
    """What the battle knows of an enemy, by a target's keys."""
    guns = unit.kind is Kind.ARTILLERY
    return {
        "kind": unit.kind,
        "regimental_guns": unit.kind is Kind.HEAVY_INFANTRY and unit.regimental_guns,
        "range": unit.range if guns else None,
        "fired_this_turn": guns and unit.fired_this_turn,
        "pistols_loaded": unit.pistols_loaded,
        "strength": unit.strength_left,
    }


def nobody(battle: Battle, situation: Situation) -> str:
    """The name of a counter that is still to be picked from the roster."""
    return next(name for n in count(1) if (name := "?" * n) not in (*battle.named, *situation.targets))


def with_target(battle: Battle, situation: Situation, old: str, name: str) -> Situation:
    """A unit of the battle takes a counter's place. The modifiers that were ticked for another unit go."""
    unit, situation = battle.named[name], placing.placed(situation)
    target = replace(
        situation.targets[old], replies=int(unit.kind in FIRERS), reply_throws=(), reply_results=()
    )
    situation = editing.rename_target(situation, old, name, replace(target, **_known(unit)))
    if old in battle.named and old != name:
        shots = (
            replace(shot, throw=replace(shot.throw, modifiers=())) if shot.target == name else shot
            for shot in situation.shots
        )
        situation = replace(situation, shots=tuple(shots))
    return placing.resize(situation, name, unit.kind is Kind.HEAVY_INFANTRY and unit.two_hex)


def begin(battle: Battle, profile: Profile, shooter: str, target: str) -> Draft[Situation]:
    if battle.named[shooter].kind not in FIRERS:
        raise InputError(_("{name} has no fire of its own.", name=shooter))
    situation = placing.fitted(unit_memory.pick_firer(battle, _BLANK, shooter), _BLANK)
    situation = editing.rename_target(situation, "X", name := nobody(battle, situation))
    return Draft(
        with_target(battle, situation, name, target) if target in battle.named else situation, aiming=True
    )


def _keyed(exchange: Exchange) -> dict[object, Firing]:
    """By the half that fires or the counter that replies, whatever their units are called."""
    situation, enemies = exchange.situation, list(exchange.situation.targets)
    return {
        (enemies.index(each.slot.replier), each.slot.number)
        if each.slot.replier
        else (situation.shots[each.slot.number].half, each.slot.number * (not situation.firer.two_hex)): each
        for each in exchange.firings
    }


def _answered(situation: Situation, before: Exchange) -> Situation:
    """What the player said of a unit stands only while its hits are the same."""
    said = {(stage.hit, stage.by): stage for stage in before.stages}
    for _stage in range(len(situation.targets)):  # each answer may let another unit reply
        for stage in resolve(situation, before.chart).stages:
            old = said.get((stage.hit, stage.by))
            if old and old.outcome and old.effect:
                situation = editing.with_outcome(
                    situation, stage, old.outcome if old.effect == stage.effect else None
                )
    return situation


def thrown(draft: Draft[Situation], situation: Situation, chart: Chart | None) -> Draft[Situation]:
    """After a die, a column, a modifier or a result has changed."""
    if situation == draft.situation:
        return draft
    return replace(draft, situation=_answered(situation, resolve(draft.situation, chart)), applied=False)


def redrafted(draft: Draft[Situation], situation: Situation, chart: Chart | None = None) -> Draft[Situation]:
    """A die stays with its shot. So do a column and a result, while all that they rest on is the same."""
    if situation == draft.situation:
        return draft
    earlier = _keyed(resolve(draft.situation))
    for key, firing in _keyed(resolve(situation)).items():
        if old := earlier.get(key):
            throw = replace(firing.throw, roll=old.throw.roll, rolled=old.throw.rolled)
            measures = [
                [each.table, *(each.measure(meaning) for meaning in Meaning)] for each in (old, firing)
            ]
            if not (same := measures[0] == measures[1]):
                throw = replace(throw, column="", column_by=Meaning.ASK)
            same = same and (old.drm, old.throw) == (firing.drm, throw)
            situation = editing.with_throw(situation, firing.slot, throw, old.result if same else None)
    return thrown(draft, situation, chart)


def _brought_up(situation: Situation, old: Battle | None, new: Battle) -> Situation:
    """The enemies and the firer's strength as the battle now has them, unless they were overridden."""
    targets, firer = dict(situation.targets), situation.firer
    for name, target in targets.items():
        if name in new.named and target.stands:
            was = _known(old.named[name]) if old and name in old.named else vars(target)
            now = _known(new.named[name])
            targets[name] = replace(target, **{k: v for k, v in now.items() if getattr(target, k) == was[k]})
    if firer.name in new.named and not (
        old and firer.name in old.named and firer.strength != old.named[firer.name].strength_left
    ):
        firer = replace(firer, strength=new.named[firer.name].strength_left)
    return replace(situation, firer=firer, targets=targets)


def followed(draft: Draft[Situation], old: Battle, new: Battle) -> Draft[Situation]:
    situation = _brought_up(unit_memory.rebase(draft.situation, old, new), old, new)
    return (
        draft
        if situation == draft.situation
        else redrafted(draft, placing.fitted(situation, draft.situation))
    )


def refilled(draft: Draft[Situation], battle: Battle, keys: Collection[str]) -> Draft[Situation]:
    situation = _brought_up(draft.situation, None, battle)
    for key, value in unit_memory.memory(battle, situation).items():
        if f"firer.{key}" in keys:
            situation = editing.change_firer(situation, key, value)
    return redrafted(draft, placing.fitted(situation, draft.situation))


def governed(draft: Draft[Situation], old: Profile, new: Profile, battle: Battle) -> Draft[Situation]:
    return draft


def remarks(draft: Draft[Situation], battle: Battle) -> list[Step]:
    situation, found = draft.situation, []
    holders: dict[str, Firer | Target] = {situation.firer.name: situation.firer, **situation.targets}
    for name, holder in holders.items():
        unit = battle.named.get(name)
        if unit and unit.casualties and unit.strength and holder.strength == unit.strength_left:
            text = _(
                "{name}: strength {left}, the printed {printed} less its casualty hits",
                name=name,
                left=holder.strength,
                printed=unit.strength,
            )
            found.append(
                Step(
                    "strength",
                    "charts",
                    text,
                    notes=ruling(_("Each casualty hit takes one point off the counter’s strength")),
                )
            )
    return found


def begun(draft: Draft[Situation]) -> bool:
    return any(firing.result or firing.throw.roll is not None for firing in resolve(draft.situation).firings)


def entry(draft: Draft[Situation], battle: Battle, profile: Profile) -> Entry | None:
    exchange, unit = resolve(draft.situation, profile.chart), battle.named.get(draft.situation.firer.name)
    settled = exchange.complete and (draft.applied or not exchange.question)
    return unit_memory.entry_of(battle, exchange, unit.side if unit else Side.FIRST) if settled else None


def reopened(entry: Entry, battle: Battle, profile: Profile) -> Draft[Situation]:
    return Draft(entry.situation)
