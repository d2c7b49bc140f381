"""A one-line hint for each control of the form that is no fact's."""

from assistant.core.messages import _

_NAME = _("Optional. In a battle, pick a unit and the form fills itself in.")
HINTS = {
    "shooter.name": _NAME,
    "target.name": _NAME,
    "group.target": _("These figures fire at another unit than the rest."),
    "group.figures": _(
        "The figures that can fire at this range. Every four are a platoon, and throw one die."
    ),
    "group.band": _("The range band, from the platoon to the nearest point of the target."),
    "group.distance_cm": _("Or type the measured distance, with a point or a comma."),
    "group.gap_cm": _("Only when firing between two friendly units: how far apart they are."),
    "reaction": _("The unit is being charged: a test, not the tape, gives the range."),
    "reaction.op": _("The unit’s OP. The excerpt does not define it; see the full rules."),
    "reaction.dp": _("The unit’s DP, its points of disorganisation."),
    "reaction.roll": _("The test’s d20. Leave it empty to see the odds before the test."),
}
