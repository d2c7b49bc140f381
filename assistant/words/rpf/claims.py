"""Gives each phrase about a volley to its owner: the shooter, a group, or a target."""

from collections.abc import Sequence
from itertools import pairwise, zip_longest

from assistant.games.rpf.situation import FIGURES, MAX_GROUPS
from assistant.games.rpf.tables import PLATOON
from assistant.games.rpf.terms import Kind, Weapon
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.seam import Claim
from assistant.words.sides import TARGET, Keys, Stood, stands

_FIGURES, _REST, _QUALITY = "group.figures", "group.rest", "shooter.quality"
_RANGE = ("group.band", "group.distance_cm")
_KEYS = Keys(
    unit=(_FIGURES, _REST, _QUALITY, "shooter.name"),
    state=("shooter.disordered", "shooter.retreating", "shooter.moved"),
    range=(*_RANGE, "reaction", "shooter.first_volley"),
    manner=("shooter.skirmishers",),
)
_INFANTRY = Meaning("target.kind", Kind.INFANTRY)
_FORMATIONS = {Meaning("target.kind", Kind.SQUARE), Meaning("target.kind", Kind.SKIRMISHERS)}
_EITHER_SIDES = {Meaning("target.stationary", False), Meaning("target.fired_last_turn", True)}


def _counted(phrases: Sequence[Phrase]) -> list[Phrase]:
    """With platoons and bare numbers as figures. "5 platoons and 2 figures" is one phrase."""
    found: list[Phrase] = []
    platoons: int | None = None  # where they were counted, if only "and" has come since
    for phrase, following in zip_longest(phrases, phrases[1:]):
        key, value = phrase.meanings[0] if phrase.meanings else ("", None)
        figures, strange = 0, following and not (following.meanings or following.roles or following.pause)
        if key == "group.platoons" and isinstance(value, int):
            figures = value * PLATOON
        elif platoons is not None and 0 < _figures(phrase.meanings) < PLATOON:
            figures = _figures(found[platoons].meanings) + _figures(phrase.meanings)
            phrase, found = Phrase([*found[platoons].tokens, *phrase.tokens]), found[:platoons]
        elif not key and not phrase.roles and phrase.whole:
            # In "50 yards" the number is no count of figures; in "24 Prussians" it may be.
            figures = (
                0 if strange and any(each.means(_FIGURES) for each in (*found, *phrases)) else phrase.whole
            )
        platoons = len(found) if key == "group.platoons" else platoons if "and" in phrase.roles else None
        found.append(phrase._replace(meanings=(Meaning(_FIGURES, figures),)) if figures else phrase)
    return found


def _figures(meanings: Sequence[Meaning]) -> int:
    return next((value for key, value in meanings if key == _FIGURES and isinstance(value, int)), 0)


def _of_shooter(stood: Stood, before: Sequence[Stood]) -> Sequence[Meaning]:
    """A fact that only the shooter has is its own anywhere, unless it plainly describes the target."""
    phrase, stand = stood
    if not stand.with_target:
        return stood.ours
    if (stand.opens and phrase.means("shooter.")) or (
        stand.attached and phrase.means(*_KEYS.unit, *_KEYS.state)
    ):
        return ()
    if phrase.means(_QUALITY) and any(
        each.phrase.means(_QUALITY) for each in before if not each.stand.with_target
    ):
        return ()
    if phrase.means(_QUALITY) and not stand.adrift and any(each.phrase.means(_FIGURES) for each in before):
        return (*stood.ours, Meaning(_QUALITY, None))
    return stood.ours


def _of_target(stood: Stood) -> Sequence[Meaning]:
    """Likewise for the target: "24 regulars in a wood, at cavalry" gives the cavalry no cover."""
    phrase, stand = stood
    formed = stand.attached and phrase.means("target.kind", "target.depth")
    placed = stand.preposition == "place" and phrase.means("target.kind", "target.depth", "target.cover")
    return () if stand.aimed and not stand.with_target and (formed or placed) else stood.theirs


def _of_either(
    stood: Stood, before: Sequence[Stood], after: Sequence[Stood], carbines: bool
) -> Sequence[Meaning]:
    """A fact that both sides can have goes to the one that it stands with. Where that is unclear, to both."""
    phrase, stand = stood
    both = (*stood.theirs, *stood.ours)
    if stand.with_target:
        strayed = stand.adrift and not _EITHER_SIDES.isdisjoint(stood.theirs) and not stand.negated
        return both if strayed else stood.theirs
    if stand.aimed or phrase.means("shooter.name"):
        return stood.ours
    targeted = [each for each in before if each.theirs and not each.ours]
    if targeted and (
        phrase.means("shooter.built_up", *_KEYS.manner) or (before[-1] in targeted and not phrase.pause)
    ):
        return both  # "24 veterans, flank, in a farm": the target may have begun
    if phrase.means("shooter.rested"):  # a wall
        return stood.ours if stand.attached else stood.theirs
    if "troops" in phrase.roles and Meaning("shooter.mounted", True) in stood.ours:
        counted = stand.attached and before and before[-1].phrase.means(_FIGURES, "shooter.mounted")
        return stood.ours if counted or carbines else both
    if phrase.means(*_KEYS.manner) and not stand.attached and after and after[0].phrase.means(TARGET):
        return both  # "24 veterans, skirmishers in a wood"
    terse = stand.adrift and (len(phrase.tokens) == 1 or phrase.means("shooter.built_up"))
    doubtful = Meaning("target.stationary", True) in stood.theirs or phrase.means(
        "shooter.built_up", *_KEYS.manner
    )
    return both if terse and doubtful else stood.ours


def _owned(phrases: Sequence[Phrase]) -> list[Claim]:
    found, claims = list(stands(_counted(phrases), _KEYS)), []
    carbines = any(Meaning("shooter.weapon", Weapon.CARBINE) in phrase.meanings for phrase in phrases)
    for at, stood in enumerate(found):
        if stood.phrase.means("target.cover") and stood.stand.preposition in ("from", "beside"):
            # Fire from a house is the shooter's affair, and troops by a wood are not in it.
            claims.append(stood.claim(stood.ours if stood.stand.preposition == "from" else ()))
        elif stood.ours and stood.theirs:
            claims.append(stood.claim(_of_either(stood, found[:at], found[at + 1 :], carbines)))
        else:
            claims.append(stood.claim(_of_target(stood) if stood.theirs else _of_shooter(stood, found[:at])))
    return claims


def _has(claims: Sequence[Claim], *starts: str) -> bool:
    return any(key.startswith(starts) for claim in claims for key, _value in claim.meanings)


def _groups(claims: list[Claim]) -> tuple[list[Claim], list[list[Claim]]]:
    """What is said of all, and each group's own claims. A group needs a range or a target of its own."""
    starts = [at for at, claim in enumerate(claims) if _has([claim], _FIGURES, _REST)]
    counts = [_figures(claims[at].meanings) for at in starts]
    total: list[Claim] = []
    if len(starts) > 2 and not _has(claims[starts[0] : starts[1]], *_RANGE):  # "28 regulars: 16 … and 12 …"
        left = counts[0] - sum(counts[1:])
        if counts[1:].count(0) == 1 and left > 0:
            at = starts[counts.index(0)]
            claims[at], left = claims[at]._replace(meanings=(Meaning(_FIGURES, left),)), 0
        if not left:
            total, starts, counts = [claims[starts[0]]], starts[1:], counts[1:]
    if len(starts) > 1 and _has(claims[: starts[0]], *_RANGE) and not _has(claims[starts[-1] :], *_RANGE):
        starts = [at for at, claim in enumerate(claims) if _has([claim], *_RANGE)]  # "close 16, medium 12"
    groups = [claims[start:end] for start, end in pairwise([*starts, len(claims)])]
    apart = all(_has(group, *_RANGE, "target.kind", "target.name") for group in groups)
    if not apart or not 1 < len(groups) <= MAX_GROUPS or sum(counts) > FIGURES.high:
        return [], [claims]
    return [claim for claim in claims[: starts[0]] if claim not in total], groups


def _keyed(claims: Sequence[Claim], number: int, own_target: bool) -> list[Claim]:
    """In the keys of a situation file."""

    def keyed(key: str) -> str:
        if key.startswith("group."):
            return f"groups[{number}]{key.removeprefix('group')}"
        return f"groups[{number}].{key}" if own_target and key.startswith(TARGET) else key

    formed = next(
        (claim.meanings for claim in claims if _FORMATIONS.issuperset(claim.meanings or [None])), None
    )
    found = []
    for claim in claims:
        meanings = (
            formed if formed and _INFANTRY in claim.meanings else claim.meanings
        )  # "infantry in square"
        meanings = tuple(Meaning(_FIGURES, None) if each.key == _REST else each for each in meanings)
        found.append(claim._replace(meanings=tuple(Meaning(keyed(key), value) for key, value in meanings)))
    return found


def claims_of(phrases: Sequence[Phrase]) -> list[Claim]:
    """A target that only one group names is that of all; otherwise each later group has its own."""
    shared, groups = _groups(_owned(phrases))
    aimed = [group for group in groups if _has(group, TARGET)]
    common = (
        len(aimed) == 1 and _has(aimed[0], "target.kind", "target.name") and not _has(shared, "target.kind")
    )
    own = len(groups) > 1 and bool(aimed) and not common
    found = [
        claim
        for number, group in enumerate(groups, 1)
        for claim in _keyed([*shared, *group], number, own and number > 1)
    ]
    return list(dict.fromkeys(found))
