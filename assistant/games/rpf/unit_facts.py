"""The facts that an RPF! unit holds in a battle, which a club's test may also read and set."""

from assistant.core.messages import _, pgettext
from assistant.core.values import Whole
from assistant.games.facts import CONDITION, Fact, Lasts, UnitFacts
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.tables import House

_FIGURES = Whole(0, 10**8)
_DERIVED = ("shooter.mounted", "shooter.skirmishers", "target.stationary", "target.fired_last_turn")
FIRED = Fact(
    "unit.fired_this_turn",
    pgettext("RPF! unit", "Fired this turn"),
    _("The unit has already fired in this turn."),
)
_OWN = (
    Fact("unit.figures", _("Figures"), _("The figures that the unit has left."), values=_FIGURES),
    Fact("unit.lost", _("Figures lost"), _("Since the start of the battle."), values=_FIGURES),
    FIRED,
)


def held(house: House | None) -> list[Fact]:
    """The facts that a unit keeps from one shot to the next."""
    facts = (house.facts if house else FACTS).values()
    return [fact for fact in facts if fact.lasts in (Lasts.TURN, Lasts.UNIT) and fact.path not in _DERIVED]


def unit_facts(house: House) -> UnitFacts:
    facts = (*held(house), *_OWN)
    named = {(CONDITION if fact.key in house.conditions else "") + fact.key: fact for fact in facts}
    return UnitFacts(named, ("figures",))
