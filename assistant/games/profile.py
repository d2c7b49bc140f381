"""A club's way of playing: its rulings, its house rules, its fire chart and its tests."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, TypeVar

from assistant.core.errors import InputError
from assistant.core.late import LateModule
from assistant.core.messages import _
from assistant.core.values import Key, Name
from assistant.games import Game
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import House as House

if TYPE_CHECKING:
    from assistant.games.club_tests import definition
    from assistant.games.musket_pike import charts
    from assistant.games.rpf.table import pieces
else:
    definition = LateModule("games.club_tests.definition")
    charts = LateModule("games.musket_pike.charts")
    pieces = LateModule("games.rpf.table.pieces")

S = TypeVar("S")
MAX_TESTS = 50


@dataclass(frozen=True)
class Profile:
    """All that a club has set, or copied from its own books."""

    name: Name = ""
    rulings: Rulings = field(default_factory=Rulings)
    house: House = field(default_factory=House)
    chart: "charts.Chart | None" = None
    base: "pieces.Base | None" = None  # the size that a new scale table starts with
    tests: "Mapping[Key, definition.ClubTest]" = field(default_factory=dict)

    def __post_init__(self) -> None:
        if len(self.tests) > MAX_TESTS:
            raise InputError(_("At most {most} entries fit here.", most=MAX_TESTS), "tests")

    def tests_for(self, game: Game) -> "dict[str, definition.ClubTest]":
        return {key: test for key, test in self.tests.items() if game in test.games}

    @property
    def standard(self) -> bool:
        return self.rulings == Rulings() and self.house == House()

    def as_played(self, situation: object) -> "Profile":
        """With the rulings and house rules that this shot carries, which may be its own."""
        if not isinstance(situation, Situation):
            return self
        return replace(self, rulings=situation.rulings, house=situation.house)

    def govern(self, situation: S) -> S:
        """The same shot under this profile's rules. It keeps any row of its own that the club lacks."""
        if not isinstance(situation, Situation):
            return situation
        own, club = situation.own_rows, self.house
        kept = [
            k
            for k, row in own.conditions.items()
            if k not in club.conditions or club.conditions[k].of is not row.of
        ]
        weapons = own.weapons.keys() - club.weapons.keys()
        house = club.with_rows(own.rows(kept, weapons)) if kept or weapons else club
        return replace(situation, rulings=self.rulings, house=house)
