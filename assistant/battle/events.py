"""What happens in a battle. An event's number is its place in the journal, counted from 0."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Generic, NamedTuple

from assistant.battle.record import AMOUNT, Cause, E, Entry, Id, LoggedTest, U, Unit, Values
from assistant.core.values import Key, Name
from assistant.games.profile import House

MAX_EVENTS = 200_000
HEADING = ("name", "first_side", "second_side", "phasing", "date", "result", "notes")


class Joined(NamedTuple, Generic[U]):
    unit: U


class Left(NamedTuple):
    id: Id


class Renamed(NamedTuple):
    """The unit goes by this name throughout the battle, in earlier entries too."""

    id: Id
    name: Name


class Changed(NamedTuple):
    """By hand. The first value is the one that the player set; the others follow from it."""

    ids: tuple[Id, ...]
    values: Values
    note: Name = ""


class Lost(NamedTuple):
    """A change of strength that no shot of Volley's made. A negative amount is a recovery."""

    id: Id
    key: Key
    amount: Annotated[int, AMOUNT]
    cause: Cause
    note: Name = ""


class Fired(NamedTuple, Generic[E]):
    """A shot, or a club's test."""

    entry: E | LoggedTest  # as it was thrown
    ids: Mapping[Name, Id]  # of the units that it names
    overrides: tuple[Name, ...] = ()  # where the player knew better than the battle's memory
    as_stored: bool = False  # from a battle that had no journal: its turn and losses are not worked out
    note: Name = ""


@dataclass(frozen=True)
class TurnEnded:
    """A turn is over."""


class Headed(NamedTuple):
    """Sets some of the battle's HEADING."""

    values: Values


class Declared(NamedTuple):
    condition: Key
    holds: bool


class Carried(NamedTuple):
    """The club's rows that the battle goes by from here on."""

    house: House | None


Deed = Joined[U] | Left | Changed | Lost | Fired[E] | TurnEnded | Headed | Declared | Carried


class Corrected(NamedTuple, Generic[U, E]):
    """An earlier event is replaced or, with no other in its place, struck out."""

    number: Id
    to: Deed[U, E] | None = None


Event = Deed[U, E] | Renamed | Corrected[U, E]
AnyEvent = Event[Unit, Entry]
RETROACTIVE = (Renamed, Corrected)
