"""What the reference, the printed sheets and the command line need from a game."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Protocol, TypeVar

from assistant.core.messages import Msg
from assistant.games.profile import Profile
from assistant.reports.answers import Data
from assistant.reports.html import Html
from assistant.reports.working import Working
from assistant.rulebook.tables import Grid

S = TypeVar("S")


class Views(Protocol[S]):
    @property
    def TRIALS(self) -> Mapping[str, S]:
        """For each article, a shot that shows it at work."""

    @property
    def TABLE_ROWS(self) -> frozenset[str]:
        """The rules that are rows of the table of modifiers."""

    def club(self, profile: Profile, html: Html) -> str:
        """Names the club on a sheet whose answers depend on it."""

    def own_words(self, profile: Profile) -> Mapping[str, list[str]]:
        """The names of the club's own rows, by the article that lists them."""

    def grids(self, rule: str, profile: Profile, shot: S | None = None) -> list[Grid]: ...
    def reference(self, profile: Profile, html: Html, shot: S | None = None) -> str: ...
    def crib(self, profile: Profile, html: Html, rules: Collection[str], whole: bool = False) -> str:
        """The tables that a question on these rules needs; with `whole`, not only their own rows."""

    def reminder(self, html: Html) -> str:
        """The procedure in brief."""

    def told(self, situation: S) -> tuple[Msg, Working]: ...
    def explain(
        self,
        situation: S,
        profile: Profile,
        language: str,
        faces: str | None = None,
        random: Random | None = None,
    ) -> tuple[Data, Working]:
        """The answer as data and as a working; with typed faces, or rolled."""
