"""The form's fields by their paths: what each shows, whether it applies, and what changing it does."""

from dataclasses import replace
from typing import Any

from assistant.games.musket_pike import editing, placing
from assistant.games.musket_pike.exchange import resolve
from assistant.games.musket_pike.situation import FIRER, Situation
from assistant.games.musket_pike.terms import FIRERS, INFANTRY, Kind, Outcome

_ENEMY_KEYS = {
    Kind.HEAVY_INFANTRY: ("two_hex", "regimental_guns"),
    Kind.CAVALRY: ("pistols_loaded",),
    Kind.ARTILLERY: ("range", "fired_this_turn"),
}


def value(situation: Situation, enemy: str, path: str) -> Any:
    whose, _dot, key = path.partition(".")
    target, shots = situation.targets[enemy], [shot for shot in situation.shots if shot.target == enemy]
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
        usual = key in editing.KEYS[firer.kind] or (key == "order" and firer.kind in INFANTRY)
        return getattr(firer, key) is True or (usual and (key != "guns" or bool(firer.position)))
    if key == "distance":
        return firer.kind is Kind.ARTILLERY or value(situation, enemy, path) > 1
    return kind in FIRERS if key == "replies" else key in _ENEMY_KEYS.get(kind, ())


def _firer_lost(situation: Situation, lost: bool) -> Situation:
    for stage in resolve(situation).stages:
        if stage.hit == FIRER and stage.outcome is Outcome.ELIMINATED and not lost:
            situation = editing.with_outcome(situation, stage, None)
    return replace(situation, firer=replace(situation.firer, eliminated=lost))


def changed(situation: Situation, enemy: str, path: str, to: Any) -> Situation:
    whose, _dot, key = path.partition(".")
    match path:
        case "action":
            return placing.fitted(editing.with_action(situation, *to), situation)
        case "firer.name":
            return replace(situation, firer=replace(situation.firer, name=to))
        case "firer.eliminated":
            return _firer_lost(situation, to)
        case "enemy.two_hex":
            return placing.resize(situation, enemy, to)
        case "enemy.distance":
            return placing.set_distance(situation, enemy, to)
        case "enemy.sight_blocked":
            return editing.change_shots(situation, enemy, key, to)
        case "enemy.replies" | "enemy.eliminated":
            return editing.change_target(situation, enemy, key, to)
    if whose == FIRER:
        return placing.fitted(editing.change_firer(situation, key, to), situation)
    new = editing.change_target(situation, enemy, key, to)
    if key == "kind" and to in FIRERS and situation.targets[enemy].kind not in FIRERS:
        new = editing.change_target(new, enemy, "replies", 1)
    return placing.fitted(new, situation)
