"""The points that the text leaves open and a club may settle its own way."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from assistant.core.messages import Msg, _
from assistant.games.facts import with_fields


class Penalties(StrEnum):
    CHAINED = "chained"
    SUMMED = "summed"


class FlatBonuses(StrEnum):
    BESIDE = "beside"
    FIRST = "first"


class FlatPenalty(StrEnum):
    LAST = "last"
    FIRST = "first"


class Depth(StrEnum):
    BEST = "best"
    STACKED = "stacked"


class Arc(StrEnum):
    EACH_SIDE = "each_side"
    IN_ALL = "in_all"


@dataclass(frozen=True)
class Rulings:
    penalties: Penalties = Penalties.CHAINED
    flat_bonuses: FlatBonuses = FlatBonuses.BESIDE
    flat_penalty: FlatPenalty = FlatPenalty.LAST
    depth: Depth = Depth.BEST
    extreme_bonuses: bool = False
    casualties_fire_back: bool = True
    arc: Arc = Arc.EACH_SIDE


class Switch(NamedTuple):
    key: str
    rule: str
    readings: dict[object, Msg]  # the standard one first

    def reading(self, rulings: Rulings) -> Msg:
        return self.readings[getattr(rulings, self.key)]

    def flipped(self, rulings: Rulings) -> Rulings:
        other = next(value for value in self.readings if value != getattr(rulings, self.key))
        return with_fields(rulings, {self.key: other})


SWITCHES = {
    switch.key: switch
    for switch in (
        Switch(
            "penalties",
            "14.3/modifiers",
            {
                Penalties.CHAINED: _("Each penalty is taken from what is left"),
                Penalties.SUMMED: _("All penalties are taken from one value, fractions dropped"),
            },
        ),
        Switch(
            "flat_bonuses",
            "14.3/modifiers",
            {
                FlatBonuses.BESIDE: _("Fractional bonuses are taken from the base chance"),
                FlatBonuses.FIRST: _("Flat bonuses are added before fractional ones"),
            },
        ),
        Switch(
            "flat_penalty",
            "14.3/fired-last-turn",
            {
                FlatPenalty.LAST: _("The flat penalty comes off last"),
                FlatPenalty.FIRST: _("The flat penalty comes off before fractional ones"),
            },
        ),
        Switch(
            "depth",
            "14.3/depth",
            {
                Depth.BEST: _("Only the better of the two depth rows counts"),
                Depth.STACKED: _("The two depth rows add up"),
            },
        ),
        Switch(
            "extreme_bonuses",
            "14.3/example-2",
            {False: _("No bonus counts at extreme range"), True: _("Bonuses count at extreme range")},
        ),
        Switch(
            "casualties_fire_back",
            "14.1/return-fire",
            {True: _("Figures just lost still fire back"), False: _("Figures just lost do not fire back")},
        ),
        Switch(
            "arc",
            "14.2/arc",
            {
                Arc.EACH_SIDE: _("The arc opens 30° to each side"),
                Arc.IN_ALL: _("The arc is 30° in all: 15° to each side"),
            },
        ),
    )
}
