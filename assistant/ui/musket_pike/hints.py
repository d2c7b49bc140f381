"""A one-line hint for each control of the form that is no fact's."""

from assistant.core.messages import _

HINTS = {
    "firer.name": _("Optional. In a battle, pick a unit and the form fills itself in."),
    "enemy.kind": _("What the target is; if it replies, this picks its table."),
    "enemy.replies": _("How many of its hexes touch the firer and may fire back. You say."),
    "enemy.regimental_guns": _("The counter has a gun symbol: the unit uses another table."),
    "enemy.distance": _("Hexes to the target, counting its own but not the firer’s."),
    "enemy.sight_blocked": _("Something hides the whole target."),
    "split": _("Each half fires at a unit of its own."),
    "throw.roll": _("The d10, read 0 to 9."),
    "throw.other": _("The sum of any further modifiers on your chart."),
    "result.casualties": _("Casualty hits, as your table gives them."),
    "result.formation": _("Formation hits, as your table gives them."),
    "result.morale_check": _("The table calls for a morale check."),
    "eliminated": _("A unit that did not survive makes no reply."),
}
