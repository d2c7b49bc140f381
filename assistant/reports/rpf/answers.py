"""A volley as plain data (docs/formats.md)."""

from assistant.games.rpf.score import Score
from assistant.games.rpf.volley import Volley
from assistant.games.rpf.working import other_readings
from assistant.reports.answers import Data, all_cited, cited


def _odds(volley: Volley) -> Data:
    return {"odds": [str(odds) for odds in volley.odds.fractions()], "mean": str(volley.mean)}


def _table_data(volley: Volley, language: str) -> Data:
    from assistant.games.rpf import verdicts

    situation, platoons = volley.situation, []
    for each in (found := verdicts.verdicts(situation)):
        data = {
            "figures": each.platoon.figures,
            "allowed": each.allowed,
            "refusals": all_cited(each.refusals, language),
        }
        if each.allowed:
            data |= {
                "target": each.target or None,
                "distance_cm": float(each.bearing.distance),
                "band": each.band,
            }
            data["sight_partial"] = each.platoon.sight_partial
        platoons.append(data)
    steps = [step for section in verdicts.sections(situation, found) for step in section.steps]
    return {
        "platoons": platoons,
        "idle_figures": verdicts.idle_figures(situation),
        "measuring": all_cited(steps[len(found) :], language),
    }


def volley_data(volley: Volley, language: str, score: Score | None = None) -> Data:
    groups = [
        {
            "allowed": fire.allowed,
            "refusals": all_cited(fire.aim.refusals, language),
            "figures": fire.group.figures,
            "band": fire.aim.band,
            "chance": fire.aim.chance,
            "automatic_hits": fire.platoons.automatic_hits,
            "dice": list(fire.platoons.dice),
            "steps": [
                cited(step, language) | {"value": None if step.value is None else str(step.value)}
                for step in fire.steps
            ],
            "unused": all_cited(fire.aim.unused, language),
            "other_readings": all_cited(other_readings(volley.situation, fire), language),
            "target": fire.target.name or None,
            **_odds(volley.only(index)),
            **({"hits": score.by_group[index]} if score else {}),
        }
        for index, fire in enumerate(volley.groups)
    ]
    data = {"allowed": volley.allowed, "groups": groups, **_odds(volley)}
    if volley.situation.table:
        data |= _table_data(volley, language)
    if volley.awaits_test:
        data["bands"] = {band: str(odds) for band, odds, _volley in volley.prospects}
    if volley.situation.reaction and volley.situation.reaction.roll:
        data["reaction_roll"] = volley.situation.reaction.roll
    return data | ({"faces": list(score.faces), "hits": score.hits} if score else {})
