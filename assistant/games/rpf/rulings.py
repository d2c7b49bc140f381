"""The points that the text leaves open and a club may settle its own way."""

from dataclasses import dataclass
from typing import NamedTuple

from assistant.core.messages import Labelled, Msg, _
from assistant.games.facts import with_fields


class Penalties(Labelled):
    CHAINED = "chained", _("Each penalty is taken from what is left")
    SUMMED = "summed", _("All penalties are taken from one value, fractions dropped")


class FlatBonuses(Labelled):
    BESIDE = "beside", _("Fractional bonuses are taken from the base chance")
    FIRST = "first", _("Flat bonuses are added before fractional ones")


class FlatPenalty(Labelled):
    LAST = "last", _("The flat penalty comes off last")
    FIRST = "first", _("The flat penalty comes off before fractional ones")


class Depth(Labelled):
    BEST = "best", _("Only the better of the two depth rows counts")
    STACKED = "stacked", _("The two depth rows add up")


class Arc(Labelled):
    EACH_SIDE = "each_side", _("The arc opens 30° to each side")
    IN_ALL = "in_all", _("The arc is 30° in all: 15° to each side")


@dataclass(frozen=True)
class Rulings:
    """The reading that is used for each point that the text leaves open."""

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


def _switch(key: str, rule: str, readings: type[Labelled]) -> Switch:
    return Switch(key, rule, {reading: reading.label for reading in readings})


_ROWS = (
    _switch("penalties", "14.3/modifiers", Penalties),
    _switch("flat_bonuses", "14.3/modifiers", FlatBonuses),
    _switch("flat_penalty", "14.3/fired-last-turn", FlatPenalty),
    _switch("depth", "14.3/depth", Depth),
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
    _switch("arc", "14.2/arc", Arc),
)
SWITCHES = {row.key: row for row in _ROWS}
