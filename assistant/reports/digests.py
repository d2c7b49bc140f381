"""Each game's rules in a line apiece, for the reference sheet. The numbers come from the rules' own data."""

from typing import NamedTuple

from assistant.core.messages import Msg, _, signed
from assistant.core.steps import Source
from assistant.games.musket_pike.exchange import SECOND_CHECK
from assistant.games.musket_pike.firing import MOVING_FIRE
from assistant.games.rpf import tables


class Line(NamedTuple):
    rule: str
    text: Msg
    source: Source | None = None  # unless it is a printed rule


RPF = (
    (
        _("Working out a volley"),
        (
            Line("14.3/modifiers", _("Base chance, plus bonuses, less penalties; round up.")),
            Line(
                "14.3/platoon",
                _("A d20 for every {figures} figures: the chance or less hits.", figures=tables.PLATOON),
            ),
            Line("14.3/partial", _("Spare figures: a quarter of the chance each, rounded down.")),
            Line(
                "14.3/over-20",
                _("A full {sides} is an automatic hit; roll for the rest.", sides=tables.SIDES),
            ),
            Line("14.2/built-up", _("From buildings: half the figures, with weapons rested.")),
            Line("14.2/partial-cover", _("Cover needs half of the target’s bases.")),
        ),
    ),
    (
        _("Who may fire"),
        (
            Line("14.1/order", _("The phasing side fires first, then the other.")),
            Line("14.2/restrictions", _("Not a unit that fired in the Charge Phase.")),
            Line("14.2/sight", _("The target must be in sight.")),
            Line("14.2/arc", _("Arc {arc}°; skirmishers fire all round.", arc=tables.ARC)),
            Line(
                "14.2/gap",
                _("A gap of {gap} cm between friends; any for skirmishers.", gap=tables.NARROWEST_GAP),
            ),
        ),
    ),
    (
        _("Reaction fire"),
        (
            Line(
                "reaction",
                _("The test is d20 − OP + DP, and +{extra} if disordered.", extra=tables.DISORDER_ON_TEST),
                Source.RULING,
            ),
            Line("reaction", _("Recruits’ 14 is printed twice; we read medium range."), Source.MISPRINT),
        ),
    ),
)

_DRM = signed(MOVING_FIRE)
MUSKET_PIKE = (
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
