"""A unit under fire, as the form and the table both hold it."""

from dataclasses import dataclass
from typing import Annotated

from assistant.core.values import Key, Name
from assistant.games.rpf.facts import DEPTH
from assistant.games.rpf.terms import Cover, Kind


@dataclass(frozen=True)
class Target:
    kind: Kind = Kind.INFANTRY
    cover: Cover = Cover.NONE
    depth: Annotated[int, DEPTH] = 1
    stationary: bool = False
    flank: bool = False
    fired_last_turn: bool = False
    name: Name = ""
    conditions: tuple[Key, ...] = ()  # of the club's own
