"""Finds where the target begins in a sentence, and so which side each phrase stands with."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from assistant.words.lexicon import Meaning, Phrase
from assistant.words.tokens import Pause

TARGET = "target."
_PREPOSITIONS = {"place", "from", "beside"}


class Keys(NamedTuple):
    """A game's keys by their part in a sentence. Each is a key, or the start of some."""

    unit: tuple[str, ...] = ()  # they bring in the shooter, as "24 veterans" does
    state: tuple[str, ...] = ()  # only the shooter's counts, though any unit has one
    range: tuple[str, ...] = ()  # "at" before one of these does not bring in the target
    manner: tuple[str, ...] = ()  # troops that, with no target in sight, describe the shooter


@dataclass(frozen=True)
class Claim(Phrase):
    """A phrase in its place in the sentence. With no meaning it is unread, and with several in doubt."""

    with_target: bool = False
    attached: bool = False  # in the very clause that names that side
    adrift: bool = False  # a range has come between it and that side
    opens: bool = False  # it follows "at" directly
    preposition: str = ""  # the role of the one before it: "place" as for in, "from", or "beside"
    negated: bool = False
    aimed: bool = False  # the sentence has a target somewhere

    @property
    def theirs(self) -> tuple[Meaning, ...]:
        """What it would say of the target."""
        return tuple(each for each in self.meanings if each.key.startswith(TARGET))

    @property
    def ours(self) -> tuple[Meaning, ...]:
        """What it would say of the shooter, or of the shot."""
        return tuple(each for each in self.meanings if not each.key.startswith(TARGET))

    def meaning(self, meanings: Iterable[Meaning]) -> Self:
        return replace(self, meanings=tuple(meanings))

    def keyed(self, new_key: Callable[[str], str]) -> Self:
        return self.meaning(Meaning(new_key(key), value) for key, value in self.meanings)


def _is_troops(phrase: Phrase) -> bool:
    return phrase.means(TARGET) and ("troops" in phrase.roles or phrase.means(f"{TARGET}name"))


def _marks(phrases: Sequence[Phrase], keys: Keys) -> Iterator[int]:
    """The words that bring in a target: "the enemy", and "at" unless a range follows."""
    for at, phrase in enumerate(phrases):
        following = next((each for each in phrases[at + 1 :] if not each.small), None)
        if "target" in phrase.small or (
            "at" in phrase.small and following and not following.means(*keys.range)
        ):
            yield at


def _implied(phrases: Sequence[Phrase], keys: Keys) -> Iterator[int]:
    """With no word to mark it, the target may begin at troops that are named apart from the shooter."""
    for at, phrase in enumerate(phrases):
        if not _is_troops(phrase) or not any(each.means(*keys.unit) for each in phrases[:at]):
            continue
        start = at
        for earlier in reversed(range(at)):  # "stationary cavalry", "the flank of the cavalry"
            each = phrases[earlier]
            describes = each.means(TARGET) or each.roles == {"small"}
            if phrases[earlier + 1].pause or each.means(*keys.unit) or not describes:
                break
            start = earlier if each.meanings else start
        lead = start - 1
        while lead and phrases[lead].small and "fire" not in phrases[lead].small:
            lead -= 1
        paused = any(each.pause for each in phrases[lead + 1 : start + 1])
        fired_on = phrases[lead].small and not paused
        beside = phrases[lead].means(*keys.unit, *keys.state) and not paused
        if phrase.means(*keys.unit):  # they could be the shooter, unless that is named already
            sure = any(_is_troops(each) and each.means(*keys.unit) for each in phrases[:start])
        else:  # "24 elite into the flank of infantry": some of these words can only be the target's
            said = (each.meanings for each in phrases[start : at + 1] if each.meanings)
            sure = any(all(key.startswith(TARGET) for key, _value in each) for each in said)
        if fired_on or sure or not (beside or phrase.means(*keys.manner)):
            yield start


def _negations(phrases: Sequence[Phrase]) -> dict[int, int]:
    """For each phrase that is negated, the word that does it: "not moved", "cover: none"."""
    found: dict[int, int] = {}
    last = -1  # the latest phrase with a meaning
    for at, phrase in enumerate(phrases):
        if phrase.meanings:
            last = at
        elif "not" in phrase.roles or ("nor" in phrase.roles and last in found):
            after = at + 1
            while (
                after < len(phrases)
                and not phrases[after].pause
                and phrases[after].small & {"small", "place"}
            ):
                after += 1
            closing = at + 1 == len(phrases) or phrases[at + 1].pause
            if after < len(phrases) and phrases[after].meanings and not phrases[after].pause:
                found[after] = at
            elif closing and last == at - 1 and at and phrase.pause < Pause.COMMA:
                found[last] = at
    return found


def placed(phrases: Sequence[Phrase], keys: Keys) -> Iterator[Claim]:
    """Every phrase but the small words. A negation is a part of its phrase, or stays unread."""
    marks, negations = list(_marks(phrases, keys)) or list(_implied(phrases, keys))[:1], _negations(phrases)
    here = Claim((), aimed=bool(marks))  # how the next phrase will stand
    with_shooter = replace(here, attached=True)
    before_aside: Claim | None = None
    shooter_named = target_named = joining = False
    for at, phrase in enumerate(phrases):
        roles = phrase.small
        if phrase.pause:
            here, before_aside = before_aside or here, None
            attached = here.with_target and not target_named and at - 1 in marks
            here = replace(here, attached=attached, opens=False, preposition="")
        if at in marks:
            here, target_named = replace(with_shooter, with_target=True, opens="target" not in roles), False
        elif "which" in roles:
            here = replace(here, attached=True, adrift=False)
        elif roles & {"shooter", "aside"} and not here.opens:
            here, before_aside = with_shooter, here if "aside" in roles else None
        if roles and (not roles & {"not", "nor"} or at in negations.values()):
            here = replace(here, preposition=min(roles & _PREPOSITIONS, default=here.preposition))
            joining |= "and" in roles
            continue

        counted = phrase.means(*keys.unit) and not phrase.means(TARGET)
        numbered = any(token.number is not None for token in phrase.tokens)
        afresh = not here.attached or joining or (target_named and not shooter_named)
        comes_back = counted and afresh and (numbered or here.attached)
        if comes_back or (phrase.means(*keys.unit) and not here.with_target):
            here, shooter_named = with_shooter, True
        negation = phrases[negations[at]].tokens if at in negations else ()
        tokens = tuple(sorted(phrase.tokens + negation))
        yield replace(
            here, tokens=tokens, meanings=phrase.meanings, roles=phrase.roles, negated=bool(negation)
        )
        target_named, joining = target_named or (here.with_target and _is_troops(phrase)), False
        here = replace(here, opens=False, preposition="")
        if phrase.means(*keys.range):
            here = replace(here, attached=False, adrift=True)
