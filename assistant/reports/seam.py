"""What the reference, the printed sheets and the command line need from a game."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from assistant.core.messages import Msg
from assistant.games.profile import Profile
from assistant.reports.html import Html
from assistant.reports.working import Data, Working
from assistant.rulebook.tables import Grid

S = TypeVar("S")


@dataclass(frozen=True)
class Tables(Generic[S]):
    """The excerpt's printed tables, which a club may change and add to. By default there are none."""

    rows: frozenset[str] = frozenset()  # the rules that are rows of the table of modifiers
    grids: Callable[[str, Profile, S | None], list[Grid]] = lambda rule, profile, shot: []  # of an article
    own_words: Callable[[Profile], Mapping[str, list[str]]] = lambda profile: {}  # the club's rows, by rule
    club: Callable[[Profile, Html], str] = lambda profile, html: ""  # names the club whose tables they are


class Sheets(NamedTuple, Generic[S]):
    """What a player has on paper."""

    reference: Callable[[Profile, Html, S | None], str]  # all of it, with a shot's rows and columns lit
    crib: Callable[[Profile, Html, Collection[str], bool], str]  # these rules' own rows, or whole tables
    reminder: Callable[[Html], str]  # the procedure in brief
    looked_up: Callable[[Profile, Html], str]  # only what a player does not know by heart


class Views(Protocol[S]):
    TABLES: Tables[S]
    SHEETS: Sheets[S]
    TRIALS: dict[str, S]  # for each article, a shot that shows it at work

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
