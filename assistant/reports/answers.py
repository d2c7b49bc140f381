"""An answer as plain data (docs/formats.md)."""

from collections.abc import Iterable
from typing import Any

from assistant.core.steps import Step
from assistant.games.musket_pike import working
from assistant.games.musket_pike.exchange import Exchange
from assistant.games.musket_pike.firing import Firing
from assistant.games.rpf.score import Score
from assistant.games.rpf.volley import Volley
from assistant.games.rpf.working import other_readings
from assistant.i18n import say
from assistant.storage.schema import spelt_out


def _cited(step: Step, language: str) -> dict[str, Any]:
    data: dict[str, Any] = {"id": step.id, "rule": step.rule, "text": say(step.text, language)}
    if step.change:
        data["change"] = step.change
    if step.result:
        data["result"] = step.result
    if step.notes:
        data["notes"] = [{"source": note.source, "text": say(note.text, language)} for note in step.notes]
    return data


def _all_cited(steps: Iterable[Step], language: str) -> list[dict[str, Any]]:
    return [_cited(step, language) for step in steps]


def _odds(volley: Volley) -> dict[str, Any]:
    return {"odds": [str(odds) for odds in volley.odds.fractions()], "mean": str(volley.mean)}


def volley_data(volley: Volley, language: str, score: Score | None = None) -> dict[str, Any]:
    groups = [
        {
            "allowed": fire.allowed,
            "refusals": _all_cited(fire.aim.refusals, language),
            "band": fire.aim.band,
            "chance": fire.aim.chance,
            "automatic_hits": fire.platoons.automatic_hits,
            "dice": list(fire.platoons.dice),
            "steps": [
                _cited(step, language) | {"value": None if step.value is None else str(step.value)}
                for step in fire.steps
            ],
            "unused": _all_cited(fire.aim.unused, language),
            "other_readings": _all_cited(other_readings(volley.situation, fire), language),
            "target": fire.target.name or None,
            **_odds(volley.only(index)),
            **({"hits": score.by_group[index]} if score else {}),
        }
        for index, fire in enumerate(volley.groups)
    ]
    data = {"allowed": volley.allowed, "groups": groups, **_odds(volley)}
    if volley.awaits_test:
        data["bands"] = {band: str(odds) for band, odds, _volley in volley.prospects}
    if volley.situation.reaction and volley.situation.reaction.roll:
        data["reaction_roll"] = volley.situation.reaction.roll
    return data | ({"faces": list(score.faces), "hits": score.hits} if score else {})


def _firing(firing: Firing) -> dict[str, Any]:
    data: dict[str, Any] = {"by": firing.by, "at": firing.at, "drm": firing.drm, "table": firing.table}
    if firing.aspect:
        data["aspect"] = firing.aspect
    if firing.throw.roll is not None:
        data |= {"roll": firing.throw.roll, "modified_roll": firing.modified_roll}
    if firing.result:
        data["result"] = {key: value for key, value in spelt_out(firing.result).items() if key != "pending"}
    return data


def exchange_data(exchange: Exchange, language: str) -> dict[str, Any]:
    faces = [firing.throw.roll for firing in exchange.firings]
    return {
        "allowed": exchange.allowed,
        "refusals": _all_cited(exchange.refusals, language),
        "shots": [_firing(firing) for firing in exchange.firings],
        "effects": {unit: effect._asdict() for unit, effect in exchange.effects.items()},
        "steps": _all_cited(working.sequence(exchange), language),
        **({"faces": faces} if faces and None not in faces else {}),
    }
