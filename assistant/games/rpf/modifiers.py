"""The table of modifiers (14.3): 8 bonuses and 11 penalties, in the printed order."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from assistant.core.messages import Msg, _
from assistant.core.steps import Note, ruling
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.terms import Band, Cover, Kind, Moved
from assistant.games.rpf.units import Shooter, Target

ANY_RANGE = tuple(Band)
NEAR = (Band.POINT_BLANK, Band.CLOSE)
UP_TO_MEDIUM = (*NEAR, Band.MEDIUM)


class Modifier(NamedTuple):
    id: str
    rule: str
    label: Msg
    printed: Fraction
    times: Callable[[Shooter, Target], int]  # how often it is claimed; True is once
    bands: tuple[Band, ...] = ANY_RANGE
    too_far: Msg | None = None  # why it earns nothing beyond its bands, unless a twin row says so
    notes: tuple[Note, ...] = ()
    share: bool = False  # even though its value is a whole number: 100%

    @property
    def bonus(self) -> bool:
        return self.printed.numerator > 0

    @property
    def flat(self) -> bool:
        """Whole numbers are points; fractions are a share of the chance."""
        return self.printed.denominator == 1 and not self.share


def _when(path: str, *values: object) -> Callable[[Shooter, Target], bool]:
    """Whether this fact has one of these values or, if it is a flag, is set."""
    key, own, wanted = FACTS[path].key, FACTS[path].whose == "shooter", values or (True,)
    return lambda shooter, target: getattr(shooter if own else target, key) in wanted


def _of_fact(path: str, label: Msg | None = None) -> Modifier:
    """The modifier of a flag whose own row gives its worth."""
    fact = FACTS[path]
    assert fact.worth
    rule, value = fact.worth
    return Modifier(fact.key, rule, label or fact.label, value, _when(path))


QUARTER, HALF = Fraction(1, 4), Fraction(1, 2)
_BEHIND = ruling(_("Only the bases behind the first count"))

_ROWS = (
    Modifier(
        "first_volley_near",
        "14.3/first-volley",
        _("First volley, point-blank or close"),
        QUARTER,
        _when("shooter.first_volley"),
        NEAR,
    ),
    Modifier(
        "first_volley_medium",
        "14.3/first-volley",
        _("First volley, medium range"),
        Fraction(1),
        _when("shooter.first_volley"),
        (Band.MEDIUM,),
        _("No bonus for a first volley beyond medium range, and it is spent all the same"),
    ),
    Modifier(
        "depth_near",
        "14.3/depth",
        _("Depth, point-blank or close"),
        Fraction(2),
        lambda shooter, target: target.depth - 1,
        NEAR,
        notes=_BEHIND,
    ),
    Modifier(
        "depth_medium",
        "14.3/depth",
        _("Depth, up to medium range"),
        Fraction(1),
        lambda shooter, target: target.depth - 1,
        UP_TO_MEDIUM,
        _("No bonus for depth beyond medium range"),
        _BEHIND,
    ),
    Modifier(
        "flank",
        "14.3/flank",
        _("Into a flank or a square"),
        HALF,
        lambda shooter, target: target.flank or target.kind is Kind.SQUARE,
    ),
    Modifier("cavalry", "14.3/cavalry", _("Target is cavalry"), QUARTER, _when("target.kind", Kind.CAVALRY)),
    Modifier(
        "rested",
        "14.3/rested",
        _("Weapons rested"),
        QUARTER,
        lambda shooter, target: shooter.rested or shooter.built_up,
    ),
    Modifier(
        "stationary",
        "14.3/stationary",
        _("Target did not move"),
        Fraction(2),
        _when("target.stationary"),
        UP_TO_MEDIUM,
        _("No bonus for a still target beyond medium range"),
    ),
    Modifier(
        "moved_over_half",
        "14.3/movement",
        _("Moved over half"),
        -HALF,
        _when("shooter.moved", Moved.OVER_HALF),
    ),
    Modifier(
        "moved_up_to_half",
        "14.3/movement",
        _("Moved up to half"),
        -QUARTER,
        _when("shooter.moved", Moved.UP_TO_HALF),
        notes=ruling(_("Exactly half a move counts here")),
    ),
    Modifier(
        "fortified",
        "14.3/cover",
        _("Target in fortifications"),
        Fraction(-3, 4),
        _when("target.cover", Cover.FORTIFIED),
    ),
    _of_fact("shooter.mounted", _("Firing from the saddle")),
    Modifier("hard_cover", "14.3/cover", _("Hard cover"), -HALF, _when("target.cover", Cover.HARD)),
    _of_fact("shooter.retreating", _("Shooter is retreating")),
    Modifier(
        "open_order",
        "14.3/open-order",
        _("Target is skirmishers or deployed guns"),
        -QUARTER,
        _when("target.kind", Kind.SKIRMISHERS, Kind.ARTILLERY),
    ),
    Modifier("light_cover", "14.3/cover", _("Light cover"), -QUARTER, _when("target.cover", Cover.LIGHT)),
    Modifier("disordered", "14.3/disordered", _("Shooter is disordered"), -HALF, _when("shooter.disordered")),
    Modifier(
        "fired_last_turn",
        "14.3/fired-last-turn",
        _("Shooter fired last turn"),
        -QUARTER,
        _when("shooter.fired_last_turn"),
    ),
    Modifier(
        "target_fired",
        "14.3/fired-last-turn",
        _("Target fired last turn"),
        Fraction(-1),
        _when("target.fired_last_turn"),
    ),
)
MODIFIERS = {row.id: row for row in _ROWS}
MODIFIERS |= {f.key: _of_fact(f.path) for f in FACTS.values() if f.worth and f.key not in MODIFIERS}
