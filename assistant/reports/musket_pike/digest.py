"""The rules in a line apiece. The numbers come from the rules' own data."""

from assistant.core.messages import _, signed
from assistant.core.steps import Source
from assistant.games.musket_pike.exchange import SECOND_CHECK
from assistant.games.musket_pike.firing import MOVING_FIRE
from assistant.reports.digests import Line

_DRM = signed(MOVING_FIRE)
DIGEST = (
    (
        _("Who may fire"),
        (
            Line("10.1.1", _("Any enemy but a wagon is a target, if it is in range and in sight.")),
            Line("10.1.2", _("Infantry and cavalry reach the next hex; a gun, the range on its counter.")),
            Line("10.1.3", _("Front or flank; artillery to the front alone; nobody to the rear.")),
            Line("10.3.1", _("Infantry cannot fire after another action.")),
        ),
    ),
    (
        _("Infantry fire types"),
        (
            Line(
                "10.3.2",
                _(
                    "Advancing Fire: step forward, fire at {drm}, take a reply with no penalty. "
                    "It needs a Charge order.",
                    drm=_DRM,
                ),
            ),
            Line("10.3.3", _("Skirmishing: fire, then take a reply if the target survives. No penalty.")),
            Line(
                "10.3.4",
                _(
                    "Retreating Fire: fire at {drm}, take a reply at {drm}, step back. "
                    "Not under a Charge order.",
                    drm=_DRM,
                ),
            ),
            Line(
                "10.3.2", _("Moving fire: not if broken, no turning, and the terrain’s formation hits apply.")
            ),
            Line("10.1.3", _("Infantry fires to a flank by Skirmishing alone"), Source.RULING),
            Line(
                "10.3.5",
                _(
                    "In a hex with guns: advance from beneath them to the top under any order, or retreat "
                    "from the top to beneath. Not if the guns are Disabled or Captured."
                ),
            ),
        ),
    ),
    (
        _("Shots and results"),
        (
            Line("10.1.4", _("Each half of a two-hex unit fires once; both fire before any reply.")),
            Line(
                "10.1.4",
                _(
                    "{name}: add both shots’ hits; one morale check at most, at +{drm} if both call for it",
                    name=_("One target"),
                    drm=SECOND_CHECK,
                ),
            ),
            Line("10.1.5", _("Regimental guns change the table. Other artillery fires once a turn.")),
            Line(
                "pistols",
                _("One pistol an action, a second after winning an interception; reload after two."),
            ),
            Line(
                "charts",
                _("The fire tables, their further modifiers, and who may react: see your rulebook."),
                Source.ABSENT,
            ),
        ),
    ),
)
