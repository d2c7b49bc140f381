"""A forecast as plain data and as a working (docs/formats.md)."""

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Forecast, Losses, forecast
from assistant.core.messages import ngettext
from assistant.core.steps import Section
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.i18n import say
from assistant.reports.working import Data, Working, all_cited
from assistant.storage.rpf import forecasts


def _losses(losses: Losses) -> Data:
    return {"losses": list(losses.odds), "mean_losses": losses.mean}


def forecast_data(made: Forecast, language: str) -> Data:
    turns = [
        {
            side.value: _losses(each.losses[side])
            | {
                "chance": fire.aim.chance,
                "steps": all_cited(fire.aim.steps, language),
                "refusals": all_cited(fire.aim.refusals, language),
            }
            for side, fire in each.fires.items()
        }
        for each in made.rounds
    ]
    sides = {side.value: _losses(made.losses[side]) | {"better": made.better[side]} for side in Side}
    return {
        **sides,
        "verdict": say(wording.verdict(made), language),
        "turns": turns,
        "note": say(wording.NO_MORALE, language),
    }


def of_forecast(made: Forecast) -> Working:
    plan, names, sections = made.plan, wording.side_names(made.plan), []
    for index in range(len(made.rounds)):
        sections += [Section(wording.turn_title(plan, index), ()), *wording.turn_sections(made, index, names)]
    length = ngettext("A firefight of {n} turn", "A firefight of {n} turns", len(made.rounds))
    losses = (wording.losses_said(names[side], made.losses[side]) for side in Side)
    details = [length, *losses, wording.BETTER, wording.NO_MORALE]
    return Working(Game.RPF, wording.verdict(made), details, [*sections, wording.basis(plan)])


def answer(data: Data, profile: Profile, language: str) -> tuple[Data, Working]:
    made = forecast(forecasts.from_data(data, profile))
    return forecast_data(made, language), of_forecast(made)
