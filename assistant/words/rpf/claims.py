"""Gives each phrase about a volley to its owner: the shooter, a group, or a target."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from assistant.games.rpf.situation import FIGURES, MAX_GROUPS
from assistant.games.rpf.tables import PLATOON
from assistant.games.rpf.terms import Kind, Weapon
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.sides import TARGET, Claim, Keys, placed

_FIGURES, _REST, _QUALITY = "group.figures", "group.rest", "shooter.quality"
RANGE = ("group.band", "group.distance_cm")
_TROOPS = ("target.kind", "target.name")
_KEYS = Keys(
    unit=(_FIGURES, _REST, _QUALITY, "shooter.name"),
    state=("shooter.disordered", "shooter.retreating", "shooter.moved"),
    range=(*RANGE, "reaction", "shooter.first_volley"),
    manner=("shooter.skirmishers",),
)
_INFANTRY = Meaning("target.kind", Kind.INFANTRY)
_FORMATIONS = {Meaning("target.kind", Kind.SQUARE), Meaning("target.kind", Kind.SKIRMISHERS)}
_EITHER_SIDES = {Meaning("target.stationary", False), Meaning("target.fired_last_turn", True)}


def _has(phrases: Sequence[Phrase], *starts: str) -> bool:
    return any(phrase.means(*starts) for phrase in phrases)


def _counted(phrases: Sequence[Phrase]) -> list[Phrase]:
    """With platoons and bare numbers as figures. "5 platoons and 2 figures" is one phrase."""
    found: list[Phrase] = []
    platoons: int | None = None  # where they were counted, if only "and" has come since
    for phrase, following in zip_longest(phrases, phrases[1:]):
        key, value = phrase.meanings[0] if phrase.meanings else ("", None)
        figures = 0
        if key == "group.platoons" and isinstance(value, int):
            figures = value * PLATOON
        elif platoons is not None and 0 < _figures(phrase.meanings) < PLATOON:
            figures = _figures(found[platoons].meanings) + _figures(phrase.meanings)
            phrase, found = Phrase(found[platoons].tokens + phrase.tokens), found[:platoons]
        elif phrase.unknown and phrase.whole:
            # In "50 yards" the number is no count of figures; in "24 Prussians" it may be.
            strange = following and following.unknown and not following.pause
            figures = 0 if strange and _has([*found, *phrases], _FIGURES) else phrase.whole
        platoons = len(found) if key == "group.platoons" else platoons if "and" in phrase.roles else None
        found.append(replace(phrase, meanings=(Meaning(_FIGURES, figures),)) if figures else phrase)
    return found


def _figures(meanings: Sequence[Meaning]) -> int:
    return next((value for key, value in meanings if key == _FIGURES and isinstance(value, int)), 0)


def _of_shooter(claim: Claim, before: Sequence[Claim]) -> Sequence[Meaning]:
    """A fact that only the shooter has is its own anywhere, unless it plainly describes the target."""
    if not claim.with_target:
        return claim.ours
    if (claim.opens and claim.means("shooter.")) or (
        claim.attached and claim.means(*_KEYS.unit, *_KEYS.state)
    ):
        return ()
    if claim.means(_QUALITY) and _has([each for each in before if not each.with_target], _QUALITY):
        return ()
    if claim.means(_QUALITY) and not claim.adrift and _has(before, _FIGURES):
        return (*claim.ours, Meaning(_QUALITY, None))
    return claim.ours


def _of_target(claim: Claim) -> Sequence[Meaning]:
    """Likewise for the target: "24 regulars in a wood, at cavalry" gives the cavalry no cover."""
    formed = claim.attached and claim.means("target.kind", "target.depth")
    located = claim.preposition == "place" and claim.means("target.kind", "target.depth", "target.cover")
    return () if claim.aimed and not claim.with_target and (formed or located) else claim.theirs


def _of_either(
    claim: Claim, before: Sequence[Claim], after: Sequence[Claim], carbines: bool
) -> Sequence[Meaning]:
    """A fact that both sides can have goes to the one that it stands with. Where that is unclear, to both."""
    both, ambiguous = (*claim.theirs, *claim.ours), claim.means("shooter.built_up", *_KEYS.manner)
    if claim.with_target:
        strayed = claim.adrift and not _EITHER_SIDES.isdisjoint(claim.theirs) and not claim.negated
        return both if strayed else claim.theirs
    if claim.aimed or claim.means("shooter.name"):
        return claim.ours
    targeted = [each for each in before if each.theirs and not each.ours]
    if targeted and (ambiguous or (before[-1] in targeted and not claim.pause)):
        return both  # "24 veterans, flank, in a farm": the target may have begun
    if claim.means("shooter.rested"):  # a wall
        return claim.ours if claim.attached else claim.theirs
    if "troops" in claim.roles and Meaning("shooter.mounted", True) in claim.ours:
        counted = claim.attached and _has(before[-1:], _FIGURES, "shooter.mounted")
        return claim.ours if counted or carbines else both
    if claim.means(*_KEYS.manner) and not claim.attached and _has(after[:1], TARGET):
        return both  # "24 veterans, skirmishers in a wood"
    terse = claim.adrift and (len(claim.tokens) == 1 or claim.means("shooter.built_up"))
    return both if terse and (ambiguous or Meaning("target.stationary", True) in claim.theirs) else claim.ours


def _owned(phrases: Sequence[Phrase]) -> Iterator[Claim]:
    found = list(placed(_counted(phrases), _KEYS))
    carbines = any(Meaning("shooter.weapon", Weapon.CARBINE) in phrase.meanings for phrase in phrases)
    for at, claim in enumerate(found):
        if claim.means("target.cover") and claim.preposition in ("from", "beside"):
            # Fire from a house is the shooter's affair, and troops by a wood are not in it.
            yield claim.meaning(claim.ours if claim.preposition == "from" else ())
        elif claim.ours and claim.theirs:
            yield claim.meaning(_of_either(claim, found[:at], found[at + 1 :], carbines))
        else:
            yield claim.meaning(_of_target(claim) if claim.theirs else _of_shooter(claim, found[:at]))


def _groups(claims: list[Claim]) -> tuple[list[Claim], list[list[Claim]]]:
    """What is said of all, and each group's own claims. A group needs a range or a target of its own."""
    starts = [at for at, claim in enumerate(claims) if claim.means(_FIGURES, _REST)]
    counts = [_figures(claims[at].meanings) for at in starts]
    total: list[Claim] = []
    if len(starts) > 2 and not _has(claims[starts[0] : starts[1]], *RANGE):  # "28 regulars: 16 … and 12 …"
        left = counts[0] - sum(counts[1:])
        if counts[1:].count(0) == 1 and left > 0:
            at = starts[counts.index(0)]
            claims[at], left = claims[at].meaning([Meaning(_FIGURES, left)]), 0
        if not left:
            total, starts, counts = [claims[starts[0]]], starts[1:], counts[1:]
    if len(starts) > 1 and _has(claims[: starts[0]], *RANGE) and not _has(claims[starts[-1] :], *RANGE):
        starts = [at for at, claim in enumerate(claims) if claim.means(*RANGE)]  # "close 16, medium 12"
    groups = [claims[start:end] for start, end in pairwise([*starts, len(claims)])]
    apart = all(_has(group, *RANGE, *_TROOPS) for group in groups)
    if not apart or not 1 < len(groups) <= MAX_GROUPS or sum(counts) > FIGURES.high:
        return [], [claims]
    return [claim for claim in claims[: starts[0]] if claim not in total], groups


def _keyed(claims: Sequence[Claim], number: int, own_target: bool) -> Iterator[Claim]:
    """In the keys of a situation file."""

    def keyed(key: str) -> str:
        if key.startswith("group."):
            return f"groups[{number}]{key.removeprefix('group')}"
        return f"groups[{number}].{key}" if own_target and key.startswith(TARGET) else key

    formed = [claim.meanings for claim in claims if claim.meanings and _FORMATIONS.issuperset(claim.meanings)]
    for claim in claims:
        said = formed[0] if formed and _INFANTRY in claim.meanings else claim.meanings  # "infantry in square"
        yield claim.meaning(Meaning(_FIGURES, None) if each.key == _REST else each for each in said).keyed(
            keyed
        )


def claims_of(phrases: Sequence[Phrase]) -> list[Claim]:
    """A target that only one group names is that of all; otherwise each later group has its own."""
    shared, groups = _groups(list(_owned(phrases)))
    aimed, found = [group for group in groups if _has(group, TARGET)], list[Claim]()
    common = len(aimed) == 1 and _has(aimed[0], *_TROOPS) and not _has(shared, "target.kind")
    for number, group in enumerate(groups, 1):
        found += _keyed([*shared, *group], number, own_target=number > 1 and bool(aimed) and not common)
    return list(dict.fromkeys(found))
