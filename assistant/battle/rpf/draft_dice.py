"""The dice of the shot in progress. A face stays with its group, whatever changes after it was typed."""

from dataclasses import replace
from typing import NamedTuple

from assistant.battle.draft import Draft, Range
from assistant.core import dice
from assistant.core.errors import InputError
from assistant.core.messages import Msg
from assistant.core.values import Whole
from assistant.games.rpf import score
from assistant.games.rpf.score import Score
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.volley import Volley, resolve

_HITS = Whole(0, 1_000_000)


class Thrown(NamedTuple):
    faces: tuple[int | None, ...] = ()  # for each die; None is still to be typed
    score: Score | None = None
    problem: Msg | None = None
    spare: tuple[int, ...] = ()  # typed for dice that are no longer needed

    @property
    def missing(self) -> int:
        return self.faces.count(None)


def _deal(draft: Draft[Situation], volley: Volley) -> tuple[list[list[int]], list[int], list[int]]:
    """Each group's faces, the group of each face as typed, and the faces that no group has room for."""
    faces = dice.read_numbers(draft.faces, dice.D20)
    needs = [len(fire.platoons.dice) for fire in volley.groups]
    hands: list[list[int]] = [[] for _fire in needs]
    owners, spare = list(draft.owners[: len(faces)]), list[int]()
    for place, face in enumerate(faces):
        if place == len(owners):
            short = (group for group, hand in enumerate(hands) if len(hand) < needs[group])
            if (group := next(short, None)) is None:
                raise dice.wrong_count(len(volley.dice), len(faces) - len(spare))
            owners.append(group)
        group = owners[place]
        (hands[group] if group < len(needs) and len(hands[group]) < needs[group] else spare).append(face)
    return hands, owners, spare


def thrown(draft: Draft[Situation], volley: Volley) -> Thrown:
    if not volley.allowed or volley.awaits_test or draft.range is Range.ASKED:
        return Thrown()
    try:
        if hits := dice.read_numbers(draft.hits, _HITS):
            return Thrown(score=score.from_hits(volley, hits))
        hands, _owners, spare = _deal(draft, volley)
    except InputError as error:
        return Thrown(problem=error.message)
    faces: list[int | None] = []
    for hand, fire in zip(hands, volley.groups, strict=True):
        faces += [*hand, *[None] * (len(fire.platoons.dice) - len(hand))]
    dealt = [face for face in faces if face is not None]
    scored = score.from_faces(volley, dealt, draft.rolled) if len(dealt) == len(faces) else None
    return Thrown(tuple(faces), scored, spare=tuple(spare))


def redrafted(draft: Draft[Situation], situation: Situation, removed: int | None = None) -> Draft[Situation]:
    """The draft with another situation. Faces survive; a count of hits only if the dice are the same.

    `removed` is the group that was taken out, with its faces.
    """
    if situation == draft.situation:
        return draft
    cursor = min(draft.cursor, len(situation.groups) - 1)
    changed = replace(draft, situation=situation, cursor=cursor, applied=False)
    if not (draft.faces or draft.hits):
        return changed
    old = resolve(draft.situation)
    if draft.hits:
        new = resolve(situation)
        same = (old.dice, old.automatic_hits) == (new.dice, new.automatic_hits)
        return changed if same else replace(changed, hits="")
    try:
        owners = _deal(draft, old)[1]
    except InputError:
        return changed
    if removed is None:
        return replace(changed, owners=tuple(owners))
    faces = dice.read_numbers(draft.faces, dice.D20)
    kept = (str(face) for face, group in zip(faces, owners, strict=True) if group != removed)
    moved_up = (group - (group > removed) for group in owners if group != removed)
    return replace(changed, faces=" ".join(kept), owners=tuple(moved_up))
