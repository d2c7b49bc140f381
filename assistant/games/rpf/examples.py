"""The two printed examples, and the form as it is when cleared."""

from assistant.core.messages import _
from assistant.core.steps import Step, misprint
from assistant.games.rpf.situation import Group, Shooter, Situation, Target
from assistant.games.rpf.terms import Band, Cover, Kind, Moved, Quality

BLANK = Situation(Shooter(Quality.REGULAR), (Group(24, Band.CLOSE),))
EXAMPLE_1 = Situation(
    Shooter(Quality.REGULAR, moved=Moved.UP_TO_HALF), (Group(31, Band.CLOSE),), Target(cover=Cover.LIGHT)
)
# The source says only "in column"; any depth gives the same answer at this range.
EXAMPLE_2 = Situation(
    Shooter(Quality.VETERAN), (Group(40, Band.EXTREME),), Target(Kind.CAVALRY, depth=4, stationary=True)
)
EXAMPLES = (
    (_("Example 1: regulars fire into a rye field"), EXAMPLE_1),
    (_("Example 2: veterans fire at a cavalry column"), EXAMPLE_2),
)
# The numbers that the source arrives at: the chance, then the partial platoon's.
PRINTED_ANSWERS = ((8, 6), (1, 0))

_REMARKS = (
    Step(
        "example_1",
        "14.3/example-1",
        _("This is printed Example 1"),
        notes=misprint(_("It calls its 8 the base chance; 8 is the chance after modifiers")),
    ),
    Step(
        "example_2",
        "14.3/example-2",
        _("This is printed Example 2"),
        notes=misprint(_("It throws 9 dice, but 40 figures make 10 platoons")),
    ),
)


def remarks(situation: Situation) -> tuple[Step, ...]:
    """What to know about the source when the shot is one of its examples."""
    shot = (situation.shooter, situation.groups, situation.target)
    return tuple(
        remark
        for remark, (_title, example) in zip(_REMARKS, EXAMPLES, strict=True)
        if shot == (example.shooter, example.groups, example.target)
        and not (situation.scenario.points or situation.conditions)
    )
