"""What a unit's losses are put down to."""

from enum import StrEnum

from assistant.core.messages import _, pgettext


class Cause(StrEnum):
    FIRE = "fire"
    ARTILLERY = "artillery"
    MELEE = "melee"
    OTHER = "other"


CAUSES = {
    Cause.FIRE: pgettext("cause", "Small arms"),
    Cause.ARTILLERY: _("Artillery"),
    Cause.MELEE: pgettext("cause", "Melee"),
    Cause.OTHER: pgettext("cause", "Other"),
}
