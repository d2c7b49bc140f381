"""What the sentence reader needs from a game, or from a club's test."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, verbatim
from assistant.core.values import Length, Whole
from assistant.games import AnySituation
from assistant.games.facts import Value
from assistant.games.profile import Profile
from assistant.words.lexicon import Phrase
from assistant.words.sides import Claim
from assistant.words.vocabulary import Entry

S = TypeVar("S")
T_co = TypeVar("T_co", covariant=True)
Values = Mapping[str, Value]  # by the keys of a situation file, such as "groups[1].band"


class Field(NamedTuple):
    """What a key is called, and what it can hold."""

    label: Msg
    values: Mapping[Value, Msg] | Whole | Length | None = None  # None is a flag
    default: Value = None  # what holds if nothing is said; None if something must be
    usual: Sequence[int] = ()  # of a number, the few to offer
    bare: bool = False  # its value alone says it, as "Veterans" does

    @property
    def offered(self) -> Sequence[Value]:
        if isinstance(self.values, Mapping):
            return [each for each in self.values if each is not None]
        return (True, False) if self.values is None else self.usual

    def word_for(self, value: Value) -> Msg:
        if isinstance(self.values, Mapping):
            return self.values[value]
        if self.values is None:
            return _("Yes") if value else _("No")
        return _("{distance} cm", distance=value) if isinstance(self.values, Length) else verbatim(value)

    def said(self, value: Value) -> Msg:
        """With this value, in a few words, as on a chip."""
        if self.values is None:
            return self.label if value else _("{fact}: no", fact=self.label)
        word = self.word_for(value)
        return word if self.bare else _("{fact}: {value}", fact=self.label, value=word)

    def held(self, value: Value) -> Value:
        """As a situation holds it; None if it cannot."""
        if not isinstance(self.values, Whole | Length):
            return next((each for each in self.offered if each == value), None)
        try:
            return self.values.read(value)
        except InputError:
            return None

    def opposite(self, value: Value) -> list[Value]:
        """What "not" makes of a value: "not moved" is the default, and "not stationary" is any move."""
        if self.values is None:
            return [not value and value is not None]
        if self.default is None:
            return []
        return [self.default] if value is None else [None] if value == self.default else []


class Context(NamedTuple):
    """What a sentence may speak of, besides the printed rules."""

    profile: Profile = Profile()
    units: tuple[str, ...] = ()  # the names of a battle's units
    recall: Callable[[str, str], AnySituation] | None = None  # its memory of a shooter and a target, by name

    def unit_field(self, label: Msg) -> Field:
        return Field(label, {name: verbatim(name) for name in self.units}, bare=True)

    def remembered(self, kind: type[S], shooter: Value, target: Value) -> S | None:
        situation = self.recall(str(shooter), str(target or "")) if self.recall and shooter else None
        return situation if isinstance(situation, kind) else None


class Grammar(Protocol[T_co]):
    """Reads sentences in one context."""

    section: str  # of the vocabulary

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
        return {}

    def needed(self, values: Values, named: Sequence[str]) -> Iterable[str]:
        """The keys that an answer needs. `named` are all that the sentence touches, those in doubt too."""

    def describes(self, named: Sequence[str], asking: bool) -> bool:
        """Whether a sentence that names these keys is more than a topic, or than a question about one."""

    def build(self, values: Values) -> T_co:
        """With a stand-in for whatever is needed and unsaid."""
