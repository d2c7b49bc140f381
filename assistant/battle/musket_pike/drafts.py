"""The Musket & Pike exchange in progress, in its battle."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from assistant.battle.draft import Draft
from assistant.battle.musket_pike import recall
from assistant.battle.musket_pike.recall import Battle, Entry
from assistant.battle.musket_pike.recall import renamed as renamed
from assistant.battle.record import Side
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.games.musket_pike import editing
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.facts import FACTS
from assistant.games.musket_pike.situation import Situation
from assistant.games.musket_pike.terms import FIRERS
from assistant.games.profile import Profile


def blank(profile: Profile) -> Situation:
    return BLANK


def names(situation: Situation) -> list[str]:
    return [situation.firer.name, *situation.targets]


def house(battle: Battle, profile: Profile) -> None:
    return None


def carried(battle: Battle, house: None, keys: Collection[Any] | None) -> None:
    return None


def rows_of(situation: Situation) -> tuple[None, list[str]]:
    return None, []


def begin(battle: Battle, profile: Profile, shooter: str, target: str) -> Draft[Situation]:
    if battle.named[shooter].kind not in FIRERS:
        raise InputError(_("{name} has no fire of its own.", name=shooter))
    if target in battle.named:
        return Draft(recall.begin(battle, shooter, target), aiming=True)
    nobody = next(name for length in range(1, 200) if (name := "?" * length) not in battle.named)
    return Draft(editing.rename_target(recall.pick_firer(battle, BLANK, shooter), "X", nobody), aiming=True)


def redrafted(draft: Draft[Situation], situation: Situation) -> Draft[Situation]:
    """A die stays with its shot. So does a result, while its table and its modified roll are the same."""
    if situation == draft.situation:
        return draft
    thrown = {(firing.slot, firing.at): firing for firing in resolve(draft.situation).firings}
    for firing in resolve(situation).firings:
        if (old := thrown.get((firing.slot, firing.at))) and firing.throw.roll is None and not firing.result:
            throw = replace(firing.throw, roll=old.throw.roll, rolled=old.throw.rolled)
            same = (old.table, old.drm, old.aspect, old.throw) == (
                firing.table,
                firing.drm,
                firing.aspect,
                throw,
            )
            situation = editing.with_throw(situation, firing.slot, throw, old.result if same else None)
    return replace(draft, situation=situation, applied=False)


def followed(draft: Draft[Situation], old: Battle, new: Battle) -> Draft[Situation]:
    return redrafted(draft, recall.rebase(draft.situation, old, new))


def refilled(draft: Draft[Situation], battle: Battle, keys: Collection[str]) -> Draft[Situation]:
    situation = draft.situation
    for key, value in recall.memory(battle, situation).items():
        if f"firer.{key}" in keys:
            situation = editing.change_firer(situation, key, value)
    return redrafted(draft, situation)


def governed(draft: Draft[Situation], old: Profile, new: Profile, battle: Battle) -> Draft[Situation]:
    return draft


def begun(draft: Draft[Situation]) -> bool:
    return any(firing.result or firing.throw.roll is not None for firing in resolve(draft.situation).firings)


def entry(draft: Draft[Situation], battle: Battle, profile: Profile) -> Entry | None:
    exchange, unit = resolve(draft.situation, profile.chart), battle.named.get(draft.situation.firer.name)
    return recall.entry_of(battle, exchange, unit.side if unit else Side.FIRST) if exchange.complete else None


def reopened(entry: Entry, battle: Battle, profile: Profile) -> Draft[Situation]:
    return Draft(entry.situation)


def field_name(path: str, situation: Situation) -> Msg | None:
    return FACTS[path].label if path in FACTS else None
