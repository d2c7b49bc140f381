"""The rules of each game. The games never import each other."""

from collections.abc import Mapping
from enum import StrEnum
from typing import ClassVar, Protocol, Self

from assistant.core.messages import _


class Game(StrEnum):
    RPF = "rpf"
    MUSKET_PIKE = "musket_pike"


TITLES = {Game.RPF: "RPF!", Game.MUSKET_PIKE: "Musket & Pike"}
EDITIONS = {
    Game.RPF: _(
        "RPF! (“Ready! Present! Fire!”) by Vasiliy Levashov and Sergei Diment: chapter 14 of the d20 draft "
        "of August 2013."
    ),
    Game.MUSKET_PIKE: _(
        "The Musket & Pike Battle Series by GMT Games: rules 10.1.1–10.1.5 and 10.3.1–10.3.5, from a Russian "
        "translation of an unknown edition."
    ),
}


class AnySituation(Protocol):
    game: ClassVar[Game]
    DERIVED: ClassVar[dict[str, str]]  # a file has one key of each pair, never both

    @property
    def names(self) -> list[str]:
        """The shooter's, then the others'."""

    def renamed(self, names: Mapping[str, str]) -> Self: ...
