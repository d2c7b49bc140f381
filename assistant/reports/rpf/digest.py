"""The rules in a line apiece. The numbers come from the rules' own data."""

from assistant.core.messages import _
from assistant.core.steps import Source
from assistant.games.rpf import tables
from assistant.reports.digests import Line

DIGEST = (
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
