"""The printed example in its three actions, and the form as it is when cleared."""

from dataclasses import replace

from assistant.core.messages import _
from assistant.core.steps import Step, misprint, ruling
from assistant.games.musket_pike.situation import Firer, Place, Shot, Situation, Target, Throw
from assistant.games.musket_pike.terms import Action, Half, Hex, Kind, Order

_FOOT = Kind.HEAVY_INFANTRY
_BOTH_AT_X = (Shot("X", Hex.FRONT_LEFT, Half.LEFT), Shot("X", Hex.FRONT_CENTRE, Half.RIGHT))

BLANK = Situation(
    Action.SKIRMISHING,
    Firer(_FOOT, Order.MAKE_READY, two_hex=True),
    {"X": Target(_FOOT, replies=2)},
    _BOTH_AT_X,
)
STEPS_A_B = Situation(
    Action.ADVANCING,
    Firer(_FOOT, Order.CHARGE, two_hex=True, name="A"),
    {"X": Target(_FOOT, replies=2)},
    _BOTH_AT_X,
)
STEPS_C_F = Situation(
    Action.SKIRMISHING,
    Firer(_FOOT, Order.MAKE_READY, two_hex=True, name="B"),
    {"Y": Target(_FOOT, replies=1), "Z": Target(_FOOT, replies=2)},
    (Shot("Y", Hex.FRONT_LEFT, Half.LEFT), Shot("Z", Hex.FRONT_RIGHT, Half.RIGHT)),
)
STEPS_G_H = Situation(
    Action.RETREATING,
    Firer(_FOOT, Order.MAKE_READY, name="C"),
    {"Z": Target(_FOOT, replies=1)},
    (Shot("Z", Hex.FRONT_LEFT),),
)
EXAMPLES = (
    (_("Example, steps A and B: Advancing Fire"), STEPS_A_B),
    (_("Example, steps C to F: Skirmishing"), STEPS_C_F),
    (_("Example, steps G and H: Retreating Fire"), STEPS_G_H),
)
_PLACES = (
    {"X": Place(Hex.FRONT_LEFT, half=Half.RIGHT)},
    {"Y": Place(Hex.FRONT_LEFT), "Z": Place(Hex.FRONT_RIGHT, 8, Half.RIGHT)},
    {"Z": Place(Hex.FRONT_LEFT, half=Half.LEFT)},
)


def _laid_out(example: Situation, places: dict[str, Place]) -> Situation:
    targets = {name: replace(unit, stands=places[name]) for name, unit in example.targets.items()}
    return replace(example, targets=targets)


LAID_OUT = tuple((title, _laid_out(each, _PLACES[number])) for number, (title, each) in enumerate(EXAMPLES))
# The printed letter of each shot, in the order they are fired.
_LETTERS = ("AABB", "CDEFF", "GH")
_RECONSTRUCTED = ruling(_("The source’s diagrams are missing; hexes and orders are our reconstruction"))
_NOTES = (
    _RECONSTRUCTED,
    _RECONSTRUCTED + ruling(_("The text does not say how often Y fires; we assume once")),
    _RECONSTRUCTED + misprint(_("Step H says that Z is adjacent to Z; it means C")),
)


def _which(situation: Situation) -> int | None:
    """The example that this is, whatever has been rolled in it."""
    shots = tuple(replace(shot, result=None, throw=Throw()) for shot in situation.shots)
    targets = {
        name: Target(each.kind, each.replies, each.regimental_guns, each.eliminated, stands=each.stands)
        for name, each in situation.targets.items()
    }
    bare = replace(situation, shots=shots, targets=targets)
    return next((n for n, (_title, each) in enumerate(EXAMPLES) if bare in (each, LAID_OUT[n][1])), None)


def letters(situation: Situation) -> str:
    index = _which(situation)
    return "" if index is None else _LETTERS[index]


def remarks(situation: Situation) -> tuple[Step, ...]:
    index = _which(situation)
    return () if index is None else (Step("example", "example", EXAMPLES[index][0], notes=_NOTES[index]),)
