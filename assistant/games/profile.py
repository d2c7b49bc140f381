"""A club's way of playing: its rulings, its house rules and its fire chart."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, TypeVar, cast

from assistant.core.values import Name
from assistant.games import musket_pike
from assistant.games.rpf import table
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.tables import House

if TYPE_CHECKING:
    import assistant.games.musket_pike.charts
    import assistant.games.rpf.table.pieces  # noqa: F401

S = TypeVar("S")


@dataclass(frozen=True)
class Profile:
    name: Name = ""
    rulings: Rulings = field(default_factory=Rulings)
    house: House = field(default_factory=House)
    # These two are named in full, so that a start with neither does not load them.
    chart: "musket_pike.charts.Chart | None" = None
    base: "table.pieces.Base | None" = None  # the size that a new scale table starts with

    @property
    def standard(self) -> bool:
        return self.rulings == Rulings() and self.house == House()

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
        return cast(S, replace(situation, rulings=self.rulings, house=house))
