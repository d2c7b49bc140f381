"""What each of the club's switches is about, and what it does to a shot and to the printed examples."""

from dataclasses import replace

from assistant.battle.record import Side
from assistant.battle.rpf import Unit
from assistant.core.messages import Msg, _
from assistant.games.profile import Profile
from assistant.games.rpf.examples import EXAMPLES, PRINTED_ANSWERS
from assistant.games.rpf.rulings import Rulings
from assistant.games.rpf.volley import resolve
from assistant.rulebook.rpf.example_shots import SWITCH_TRIALS

_MAULED = Unit(name="B", side=Side.SECOND, figures=24, just_lost=4)

# The question, why it is open, and the shot on which it matters.
QUESTIONS = {
    "penalties": (
        _("How do several penalties combine?"),
        _("The text only says to subtract them, and both ways fit Example 1."),
        _("Regulars move over half and fire at close range into hard cover."),
    ),
    "flat_bonuses": (
        _("Does a fractional bonus raise the flat ones too?"),
        _("The text only says that bonuses are added together."),
        _("Regulars fire at close range into the flank of a target that did not move."),
    ),
    "flat_penalty": (
        _("When does the flat penalty come off?"),
        _("No order is given; it is the last row of the table."),
        _("Disordered regulars fire at close range at an enemy that fired last turn."),
    ),
    "depth": (
        _("Do the two bonuses for depth add up?"),
        _("At point-blank and close range, both rows of the table fit."),
        _("Regulars fire at close range at a column three bases deep."),
    ),
    "extreme_bonuses": (
        _("Do bonuses count at extreme range?"),
        _("No rule takes them away, yet Example 2 leaves out the bonus for cavalry."),
        _("Veterans fire at extreme range at cavalry."),
    ),
    "casualties_fire_back": (
        _("Do figures that were just lost fire back?"),
        _("As printed they do, but the sentence reads as if a “not” had dropped out."),
        _(
            "A unit of {before} figures loses {lost} to the phasing side’s fire, and replies.",
            before=_MAULED.figures + _MAULED.just_lost,
            lost=_MAULED.just_lost,
        ),
    ),
    "arc": (
        _("How wide is the 30° arc?"),
        _("The text lays it off from the base’s front corners, but does not show how."),
        _("On the table, 24 regulars fire at an enemy that stands ahead and to their right."),
    ),
}


def outcome(key: str, profile: Profile) -> Msg:
    """What the switch's shot comes to under this profile."""
    if key not in SWITCH_TRIALS:
        return _("figures firing: {count}", count=_MAULED.able_to_fire(profile.rulings))
    volley = resolve(profile.govern(SWITCH_TRIALS[key]))
    if volley.situation.table:
        return _(
            "figures firing: {count}", count=sum(fire.group.figures for fire in volley.groups if fire.allowed)
        )
    chance = volley.groups[0].aim.chance
    return _("Cannot fire") if chance is None else _("chance {chance}", chance=chance)


def broken_examples(profile: Profile) -> list[Msg]:
    """The printed examples that come out differently under this profile."""
    broken = []
    for number, ((_title, example), printed) in enumerate(zip(EXAMPLES, PRINTED_ANSWERS, strict=True), 1):
        fire = resolve(profile.govern(example)).groups[0]
        if (fire.aim.chance, fire.platoons.partial_chance) != printed:
            chance = "—" if fire.aim.chance is None else fire.aim.chance
            text = _(
                "Example {number} gives {chance}, not the printed {printed}",
                number=number,
                chance=chance,
                printed=printed[0],
            )
            broken.append(text)
    return broken


def with_reading(profile: Profile, key: str, value: object) -> Profile:
    return replace(profile, rulings=Rulings(**{**vars(profile.rulings), key: value}))
