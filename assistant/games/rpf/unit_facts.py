"""What a club's test may read off an RPF! unit in a battle, and set."""

from assistant.core.messages import _, pgettext
from assistant.core.values import Whole
from assistant.games.club_tests.ties import CONDITION, UnitFacts
from assistant.games.facts import Fact, Lasts
from assistant.games.rpf.tables import House

_FIGURES = Whole(0, 10**8)
_DERIVED = ("shooter.mounted", "shooter.skirmishers", "target.stationary", "target.fired_last_turn")
_OWN = (
    Fact("unit.figures", _("Figures"), _("The figures that the unit has left."), values=_FIGURES),
    Fact("unit.lost", _("Figures lost"), _("Since the start of the battle."), values=_FIGURES),
    Fact(
        "unit.fired_this_turn",
        pgettext("RPF! unit", "Fired this turn"),
        _("The unit has already fired in this turn."),
    ),
)


def unit_facts(house: House) -> UnitFacts:
    held = [fact for fact in house.facts.values() if fact.lasts in (Lasts.TURN, Lasts.UNIT)]
    named = {
        (CONDITION if fact.key in house.conditions else "") + fact.key: fact
        for fact in (*held, *_OWN)
        if fact.path not in _DERIVED
    }
    return UnitFacts(named, ("figures",))
