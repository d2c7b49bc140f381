"""Counts a volley's hits from the faces thrown, or checks the hits that a player counted."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from assistant.core.dice import wrong_count
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.core.values import Whole
from assistant.games.rpf.situation import Target
from assistant.games.rpf.volley import Volley


class Score(NamedTuple):
    by_target: tuple[int, ...]  # in the order of `targets`, automatic hits included
    faces: tuple[int, ...] = ()
    by_group: tuple[int, ...] = ()  # known only from faces
    rolled: bool = False

    @property
    def hits(self) -> int:
        return sum(self.by_target)


def targets(volley: Volley) -> list[tuple[Target, list[int]]]:
    """Each unit under fire, with the indexes of the groups that fire at it."""
    found: dict[str | Target, tuple[Target, list[int]]] = {}
    for index, fire in enumerate(volley.groups):
        if fire.allowed:
            found.setdefault(fire.target.name or fire.target, (fire.target, []))[1].append(index)
    return list(found.values())


def _require_range(volley: Volley) -> None:
    if volley.awaits_test and volley.allowed:
        raise InputError(_("Take the reaction test first: its roll (reaction.roll) decides the dice."))


def from_faces(volley: Volley, faces: Sequence[int], rolled: bool = False) -> Score:
    _require_range(volley)
    if len(faces) != len(volley.dice):
        raise wrong_count(len(volley.dice), len(faces))
    hit = (face <= need for face, need in zip(faces, volley.dice, strict=True))
    by_group = tuple(
        fire.platoons.automatic_hits + sum(islice(hit, len(fire.platoons.dice))) for fire in volley.groups
    )
    by_target = tuple(sum(by_group[index] for index in indexes) for _target, indexes in targets(volley))
    return Score(by_target, tuple(faces), by_group, rolled)


def from_hits(volley: Volley, hits: Sequence[int]) -> Score:
    _require_range(volley)
    aimed = targets(volley)
    if len(hits) != len(aimed):
        raise InputError(_("Give one number of hits for each target. Targets: {count}.", count=len(aimed)))
    for count, (_target, indexes) in zip(hits, aimed, strict=True):
        platoons = [volley.groups[index].platoons for index in indexes]
        sure = sum(each.automatic_hits for each in platoons)
        Whole(sure, sure + sum(len(each.dice) for each in platoons)).read(count)
    return Score(tuple(hits))
