"""Released functions that Volley itself no longer calls. `released.py` leads to them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from assistant.battle.musket_pike.unit_memory import Battle, departures, entry_of, fire, pick_firer, spent
from assistant.battle.record import Side, Unit
from assistant.battle.rpf import unit_memory as rpf
from assistant.games import Game
from assistant.games.musket_pike import editing, layout, placing
from assistant.games.musket_pike.editing import free_name, still_there, void
from assistant.games.musket_pike.examples import BLANK
from assistant.games.musket_pike.exchange import Exchange
from assistant.games.musket_pike.situation import Place, Shot, Situation, Target
from assistant.games.musket_pike.terms import FIRERS, Half, Hex, Kind
from assistant.games.rpf.score import Score
from assistant.games.rpf.volley import Volley
from assistant.storage.unit_lists import lines_of, read_list, units_of
from assistant.storage.unit_lists.parts import LISTED


def _with_shots(situation: Situation, shots: Sequence[Shot], targets: Mapping[str, Target]) -> Situation:
    return void(replace(situation, shots=tuple(shots), targets=still_there(situation, shots, targets)))


def add_reactor(situation: Situation) -> Situation:
    """An enemy unit that is not fired at but reacts."""
    return void(situation.with_target(free_name(situation), placing.NEW_ENEMY))


def remove_reactor(situation: Situation, name: str) -> Situation:
    targets = {key: unit for key, unit in situation.targets.items() if key != name}
    return void(replace(situation, targets=targets))


def split_fire(situation: Situation, split: bool) -> Situation:
    """Two halves fire at two units, or both at the first."""
    first, *rest = situation.shots
    name = free_name(situation) if split else first.target
    targets = {**situation.targets, name: situation.targets.get(name, placing.NEW_ENEMY)}
    return _with_shots(situation, [first, *(replace(shot, target=name) for shot in rest)], targets)


def aim(situation: Situation, place: Hex, half: Half | None) -> Situation:
    """Aim at a hex, with `half` if it touches it. Aiming a half at its own hex again holds its fire."""
    shots, targets = list(situation.shots), dict(situation.targets)
    if not situation.firer.two_hex:
        return _with_shots(situation, [replace(shots[0], hex=place)], targets)
    if half is None or not layout.touches(half, place):
        half = Half.RIGHT if place.side == Half.RIGHT else Half.LEFT
    own = next((shot for shot in shots if shot.half is half), None)
    others = [shot for shot in shots if shot.half is not half]
    if not (own and own.hex is place and others):
        target = next((shot.target for shot in others if shot.hex is place), (own or shots[0]).target)
        cell = layout.cell_of(Place(place), True)
        hexes = [layout.cell_of(Place(shot.hex), True) for shot in others if shot.target == target]
        if any(layout.between(cell, other) > 1 for other in hexes):
            targets[target := free_name(situation)] = placing.NEW_ENEMY
        others.append(Shot(target, place, half))
    return _with_shots(situation, sorted(others, key=lambda shot: shot.half or ""), targets)


def pick_target(battle: Battle, situation: Situation, old: str, name: str) -> Situation:
    unit = battle.named[name]
    heavy = unit.kind is Kind.HEAVY_INFANTRY
    replies = 0 if unit.kind not in FIRERS or spent(unit) else 1 + (heavy and unit.two_hex)
    reach = unit.range if unit.kind is Kind.ARTILLERY else None
    target = Target(
        unit.kind, replies, heavy and unit.regimental_guns, range=reach, strength=unit.strength_left
    )
    return editing.void(editing.rename_target(situation, old, name, target))


def begin(battle: Battle, firer: str, target: str) -> Situation:
    situation, unit = pick_firer(battle, BLANK, firer), battle.named[target]
    if situation.firer.two_hex and not (unit.two_hex and unit.kind is Kind.HEAVY_INFANTRY):
        situation = aim(situation, Hex.FRONT_CENTRE, Half.LEFT)  # the one hex that both halves touch
    return pick_target(battle, situation, "X", target)


def apply_exchange(battle: Battle, exchange: Exchange) -> Battle:
    """The battle after one more exchange, without a journal."""
    entry = entry_of(battle, exchange, battle.named[exchange.situation.firer.name].side)
    changed, entry = fire(battle.named, battle.phasing, entry, departures(battle.named, (), entry), False)
    return battle.swap(changed, log=(*battle.log, entry))


def apply_volley(battle: rpf.Battle, volley: Volley, score: Score) -> rpf.Battle:
    """The battle after one more volley, without a journal."""
    entry = rpf.entry_of(battle, volley, score, battle.named[volley.situation.shooter.name].side)
    overrides = rpf.departures(battle.named, battle.conditions, entry)
    changed, entry = rpf.fire(battle.named, battle.phasing, entry, overrides, False)
    return battle.swap(changed, log=(*battle.log, entry))


def read_units(text: str, game: Game, side: Side) -> tuple[list[Unit], list[str]]:
    """The units, and the names of any columns and rows left out. One bad row refuses the whole list."""
    read, usual = read_list(lines_of(text), game), LISTED[game].usual
    units = [replace(usual(unit), side=side) for unit in units_of(read, numbered=False)]
    return units, [name for line in read for name in line.left_out]
