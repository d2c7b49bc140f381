"""What a club's test may read off a Musket & Pike unit in a battle, and set."""

from assistant.core.messages import _
from assistant.games.facts import Fact, Lasts, UnitFacts
from assistant.games.musket_pike.facts import FACTS
from assistant.games.musket_pike.situation import HITS, STRENGTH

_ROWS = (
    *(fact for fact in FACTS.values() if fact.lasts is not Lasts.SHOT),
    Fact("unit.casualties", _("Casualty hits"), _("The casualty hits that the unit has taken."), values=HITS),
    Fact(
        "unit.formation", _("Formation hits"), _("The formation hits that the unit has taken."), values=HITS
    ),
    Fact("unit.strength", _("Strength"), _("The strength printed on the counter."), values=STRENGTH),
    Fact("unit.morale", _("Morale"), _("The morale printed on the counter."), values=STRENGTH),
    Fact("unit.acted", _("Has acted"), _("It has taken an action since its wing was activated.")),
    Fact(
        "unit.failed_morale",
        _("Failed a morale check"),
        _("As the player gave it. What follows from it is in your rulebook."),
    ),
    Fact("unit.eliminated", _("Eliminated"), _("The unit has left the map.")),
)
UNIT_FACTS = UnitFacts({fact.key: fact for fact in _ROWS}, ("casualties", "formation"))
