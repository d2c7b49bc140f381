"""The RPF! shot in progress, in its battle."""

from collections.abc import Collection
from dataclasses import replace

from assistant.battle.club_rows import in_force
from assistant.battle.draft import Draft, Range
from assistant.battle.record import Side
from assistant.battle.rpf import unit_memory
from assistant.battle.rpf.draft_dice import redrafted, thrown
from assistant.battle.rpf.shot_warnings import remarks as remarks
from assistant.battle.rpf.shot_warnings import warnings as warnings
from assistant.battle.rpf.unit_memory import Battle, Entry
from assistant.battle.rpf.unit_memory import unit_from as unit_from
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.situation import Group, Situation
from assistant.games.rpf.tables import House
from assistant.games.rpf.volley import resolve

_TABLES = ("ranges", "base", "reaction", "modifiers")


def blank(profile: Profile) -> Situation:
    return profile.govern(BLANK)


def rows_of(situation: Situation) -> tuple[House, list[str]]:
    rows = situation.own_rows
    return rows, [*rows.conditions, *rows.weapons]


def _last_between(battle: Battle, shooter: str, target: str) -> Entry | None:
    """Its volley of this turn or the last: at this target or, with none, at one that still stands."""
    for entry in reversed(battle.log):
        if entry.turn < battle.turn - 1:
            break
        if entry.shooter == shooter and entry.targets:
            first = battle.named.get(entry.targets[0])
            if target in entry.targets or (not target and first and first.figures):
                return entry
    return None


def ranged(draft: Draft[Situation], battle: Battle) -> Draft[Situation]:
    """With the pair's last range, shown as remembered, or else with the range asked for."""
    situation = editing.without_table(draft.situation)
    if situation.reaction:
        return draft
    last = _last_between(battle, *situation.names[:2]) if situation.target.name else None
    if last is None or last.situation.reaction or len(last.situation.groups) > 1:
        stand_in = editing.with_group(situation, 0, "band", BLANK.groups[0].band)
        return replace(draft, situation=stand_in, range=Range.ASKED)
    old = last.situation.groups[0]
    group = Group(situation.groups[0].figures, old.band, old.distance_cm)
    return replace(draft, situation=replace(situation, groups=(group,)), range=Range.REMEMBERED)


def begin(battle: Battle, profile: Profile, shooter: str, target: str) -> Draft[Situation]:
    if not battle.named[shooter].able_to_fire(profile.rulings):
        raise InputError(_("{name}: no figures left, and none that may fire back (14.1)", name=shooter))
    if not target and (last := _last_between(battle, shooter, "")):
        target = last.targets[0]
    fresh = replace(blank(profile), house=in_force(battle, profile))
    return ranged(Draft(unit_memory.begin(battle, fresh, shooter, target), aiming=True), battle)


def followed(draft: Draft[Situation], old: Battle, new: Battle) -> Draft[Situation]:
    situation = draft.situation if new.house == old.house else with_battles_rows(draft.situation, new)
    return redrafted(draft, unit_memory.rebase(situation, old, new))


def refilled(draft: Draft[Situation], battle: Battle, keys: Collection[str]) -> Draft[Situation]:
    situation = editing.without_table(draft.situation)
    for index in range(len(situation.groups)):
        known = unit_memory.memory(battle, situation, index)
        departed = {p: v for p, v in known.items() if unit_memory.departure_key(index, p) in keys}
        situation = unit_memory.fill(situation, index, departed)
    if {"figures", "too_many"} & set(keys) and (unit := battle.named.get(situation.shooter.name)):
        last = situation.groups[-1].figures + unit.able_to_fire(situation.rulings) - situation.figures
        situation = editing.with_group(situation, len(situation.groups) - 1, "figures", max(last, 1))
    return redrafted(draft, situation)


def with_battles_rows(situation: Situation, battle: Battle) -> Situation:
    return replace(situation, house=situation.house.with_rows(battle.house)) if battle.house else situation


def follows(profile: Profile, situation: Situation) -> bool:
    """Whether the club's rules, as they are now, give this shot the same tables and the same rows."""
    club, own = profile.govern(situation), situation.house
    printed = all(getattr(own, key) == getattr(club.house, key) for key in _TABLES)
    return printed and situation.rulings == club.rulings and situation.own_rows == club.own_rows


def governed(draft: Draft[Situation], old: Profile, new: Profile, battle: Battle) -> Draft[Situation]:
    situation = draft.situation
    if follows(old, situation) or situation.shooter.name in battle.named:
        return redrafted(draft, with_battles_rows(new.govern(situation), battle))
    return replace(draft, situation=replace(situation, house=_widened(situation.house, new.house)))


def _widened(own: House, club: House) -> House:
    """Its own rules, with the club's other rows to choose from."""
    rows = House(conditions=club.conditions, weapons=club.weapons).with_rows(own)
    return replace(own, conditions=rows.conditions, weapons=rows.weapons)


def begun(draft: Draft[Situation]) -> bool:
    return bool(draft.faces.strip() or draft.hits.strip())


def entry(draft: Draft[Situation], battle: Battle, profile: Profile) -> Entry | None:
    situation, volley = draft.situation, resolve(draft.situation)
    if (score := thrown(draft, volley).score) is None:
        return None
    unit, rows = battle.named.get(situation.shooter.name), situation.own_rows
    made = unit_memory.entry_of(battle, volley, score, unit.side if unit else Side.FIRST)
    # Of the club's rows it keeps those that it uses, and those that its battle may remember.
    rows = (battle.house or rows).with_rows(rows)
    kept = replace(situation.house, conditions=rows.conditions, weapons=rows.weapons)
    return replace(made, situation=replace(situation, house=kept))


def reopened(entry: Entry, battle: Battle, profile: Profile) -> Draft[Situation]:
    situation = replace(entry.situation, house=_widened(entry.situation.house, in_force(battle, profile)))
    hits = " ".join(map(str, entry.hits)) if entry.dice and not entry.faces else ""
    return Draft(situation, faces=" ".join(map(str, entry.faces)), hits=hits, rolled=entry.rolled)
