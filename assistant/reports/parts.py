"""The way from a game's name to its side of the reports. Only that game is loaded."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.reports.roster import Roster

if TYPE_CHECKING:  # the first screen does without them
    from assistant.reports.seam import Views
    from assistant.reports.working import Data, Working


def roster_of(game: Game) -> Roster[Any, Any, Any]:
    match game:
        case Game.RPF:
            from assistant.reports.rpf import roster as rpf

            return rpf
        case Game.MUSKET_PIKE:
            from assistant.reports.musket_pike import roster as musket_pike

            return musket_pike


def views_of(game: Game) -> Views[Any]:
    match game:
        case Game.RPF:
            from assistant.reports.rpf import views as rpf

            return rpf
        case Game.MUSKET_PIKE:
            from assistant.reports.musket_pike import views as musket_pike

            return musket_pike


def forecast_of(game: Game, data: Data, profile: Profile, language: str) -> tuple[Data, Working]:
    """The answer to a forecast file's keys, as data and as a working."""
    if game is not Game.RPF:
        raise InputError(_("Only an RPF! firefight can be forecast."), "game")
    from assistant.reports.rpf import forecast

    return forecast.answer(data, profile, language)
