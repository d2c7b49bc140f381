"""What the sentence reader needs from a game, or from a club's test."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from assistant.core.messages import Msg
from assistant.core.values import Length, Whole
from assistant.games import AnySituation
from assistant.games.facts import Value
from assistant.games.profile import Profile
from assistant.words.lexicon import Meaning, Phrase
from assistant.words.vocabulary import Entry

T_co = TypeVar("T_co", covariant=True)
Values = Mapping[str, Value]  # by the keys of a situation file, such as "groups[1].band"


class Context(NamedTuple):
    """What a sentence may speak of, besides the printed rules."""

    profile: Profile = Profile()
    units: tuple[str, ...] = ()  # the names of a battle's units
    recall: Callable[[str, str], AnySituation] | None = None  # its memory of a shooter and a target, by name


class Field(NamedTuple):
    """What a key is called, and what it can hold."""

    label: Msg
    values: Mapping[Value, Msg] | Whole | Length | None = None  # None is a flag
    default: Value = None  # what holds if nothing is said; None if something must be
    usual: Sequence[int] = ()  # of a number, the few to offer
    bare: bool = False  # its value alone says it, as "Veterans" does


class Claim(NamedTuple):
    """What a stretch of the sentence says. With no meaning it is unread, and with several in doubt."""

    span: tuple[int, int]
    meanings: tuple[Meaning, ...] = ()
    negated: bool = False


class Grammar(Protocol[T_co]):
    """Reads sentences in one context."""

    @property
    def section(self) -> str:
        """Of the vocabulary."""

    def own_words(self) -> Iterable[Entry]:
        """The names that the club and the battle add to the vocabulary."""

    def claims(self, phrases: Sequence[Phrase]) -> list[Claim]:
        """One for each phrase that is more than a small word, in the keys of a situation file."""

    def field(self, key: str) -> Field:
        """Raises KeyError for a key that is not this grammar's."""

    def rivals(self, values: Values) -> Iterable[tuple[str, str]]:
        """The pairs of keys whose values contradict each other."""

    def implied(self, values: Values) -> Values:
        """What goes without saying, beyond the defaults. The player is shown it."""

    def needed(self, values: Values, named: Iterable[str]) -> Iterable[str]:
        """The keys that an answer needs. `named` are all that the sentence touches, those in doubt too."""

    def describes(self, named: Sequence[str], asking: bool) -> bool:
        """Whether a sentence that names these keys is more than a topic, or than a question about one."""

    def build(self, values: Values) -> T_co:
        """With a stand-in for whatever is needed and unsaid."""
