"""What the reference, the printed sheets and the command line need from a game."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Any, Protocol

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.reports.html import Html
from assistant.reports.working import Working
from assistant.rulebook.tables import Grid


class Views(Protocol):
    @property
    def TRIALS(self) -> Mapping[str, Any]:
        """For each article, a shot that shows it at work."""

    @property
    def TABLE_ROWS(self) -> frozenset[str]:
        """The rules that are rows of the table of modifiers."""

    def club(self, profile: Profile, html: Html) -> str:
        """Names the club on a sheet whose answers depend on it."""

    def own_words(self, profile: Profile) -> Mapping[str, list[str]]:
        """The names of the club's own rows, by the article that lists them."""

    def grids(self, rule: str, profile: Profile, shot: Any = None) -> list[Grid]: ...
    def reference(self, profile: Profile, html: Html, shot: Any = None) -> str: ...
    def crib(self, profile: Profile, html: Html, rules: Collection[str], whole: bool = False) -> str:
        """The tables that a question on these rules needs; with `whole`, not only their own rows."""

    def reminder(self, html: Html) -> str:
        """The procedure in brief."""

    def told(self, situation: Any) -> tuple[Msg, Working]: ...
    def explain(
        self,
        situation: Any,
        profile: Profile,
        language: str,
        faces: str | None = None,
        random: Random | None = None,
    ) -> tuple[dict[str, Any], Working]:
        """The answer as data and as a working; with typed faces, or rolled."""


def views_of(game: Game) -> Views:
    match game:
        case Game.RPF:
            from assistant.reports.rpf import views as rpf

            return rpf
        case Game.MUSKET_PIKE:
            from assistant.reports.musket_pike import views as musket_pike

            return musket_pike


def forecast_of(
    game: Game, data: dict[str, Any], profile: Profile, language: str
) -> tuple[dict[str, Any], Working]:
    """The answer to a forecast file's keys, as data and as a working."""
    if game is not Game.RPF:
        raise InputError(_("Only an RPF! firefight can be forecast."), "game")
    from assistant.reports.rpf import forecast

    return forecast.answer(data, profile, language)
