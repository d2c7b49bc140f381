"""The shot, or the club's test, in progress."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Annotated, Generic, Self, TypeVar

from assistant.battle.record import Id
from assistant.core import dice
from assistant.core.late import LateModule
from assistant.core.values import Name, Text, Whole
from assistant.games import AnySituation

if TYPE_CHECKING:
    from assistant.games.club_tests import use as uses
else:
    uses = LateModule("games.club_tests.use")

S = TypeVar("S", bound=AnySituation)
TYPED = Text(8_000)
Place = Annotated[int, Whole(0, 1_000)]


class Range(StrEnum):
    GIVEN = "given"
    REMEMBERED = "remembered"  # from this pair's last shot, and shown as such
    ASKED = "asked"  # the situation's is only a stand-in


@dataclass(frozen=True)
class PendingTest:
    """A club's test in progress, and the units that take it."""

    use: "uses.Use"
    unit: Name = ""  # that takes it; outside a battle, none
    enemy: Name = ""

    @property
    def names(self) -> list[str]:
        return [self.unit, self.enemy]


@dataclass(frozen=True)
class Draft(Generic[S]):
    """A shot or a test in progress, with its dice so far."""

    situation: S
    cursor: Place = 0  # the group on the form, or the stage of the exchange
    faces: Annotated[str, TYPED] = ""
    owners: tuple[Place, ...] = ()  # the group of each face that was typed before the shot last changed
    hits: Annotated[str, TYPED] = ""
    rolled: bool = False
    range: Range = Range.GIVEN
    aiming: bool = False  # the next enemy picked is a target, not a new shooter
    answers: S | None = None  # the shot that this one is the return fire to
    number: Id | None = None  # of the event that it was applied as, and that applying it again corrects
    applied: bool = False  # and it has not been changed since
    test: PendingTest | None = None  # it stands in the place of the situation, which is then blank

    @property
    def names(self) -> list[str]:
        """The shooter's, then the others'."""
        return (self.test or self.situation).names

    def renamed(self, names: Mapping[str, str]) -> Self:
        if test := self.test:
            return replace(self, test=PendingTest(test.use, *(names.get(name, name) for name in test.names)))
        return replace(self, situation=self.situation.renamed(names))


def typed(draft: Draft[S], faces: str = "", hits: str = "", rolled: bool = False) -> Draft[S]:
    """Faces that are typed afresh are dealt afresh; one that is mended keeps its group."""
    count = len(faces.replace(",", " ").replace(";", " ").split())
    owners = draft.owners[:count] if count > 1 else ()
    return replace(draft, faces=faces, hits=hits, owners=owners, rolled=rolled, applied=False)


def with_roll(draft: Draft[S], die: Whole, wanted: int, every: int, random: Random) -> Draft[S]:
    """With the dice that are still `wanted` or, if none is, `every` one of them again."""
    some = 0 < wanted < every
    faces = " ".join(map(str, dice.roll(die, wanted if some else every, random)))
    if some:
        return typed(draft, f"{draft.faces.rstrip()} {faces}", rolled=draft.rolled)
    return typed(replace(draft, owners=()), faces, rolled=True)
