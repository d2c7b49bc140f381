"""What a unit's losses are put down to."""

from assistant.core.messages import Labelled, _, pgettext


class Cause(Labelled):
    FIRE = "fire", pgettext("cause", "Small arms")
    ARTILLERY = "artillery", _("Artillery")
    MELEE = "melee", pgettext("cause", "Melee")
    OTHER = "other", pgettext("cause", "Other")


CAUSES = Cause.labels()
