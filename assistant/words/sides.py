"""Finds where the target begins in a sentence, and so which side each phrase stands with."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assistant.words.lexicon import Meaning, Phrase
from assistant.words.seam import Claim
from assistant.words.tokens import Pause

TARGET = "target."
_PREPOSITIONS = {"place", "from", "beside"}


class Keys(NamedTuple):
    """A game's keys by their part in a sentence. Each is a key, or the start of some."""

    unit: tuple[str, ...]  # they bring in the shooter, as "24 veterans" does
    state: tuple[str, ...]  # only the shooter's counts, though any unit has one
    range: tuple[str, ...]  # "at" before one of these does not bring in the target
    manner: tuple[str, ...] = ()  # troops that, with no target in sight, describe the shooter


class Stand(NamedTuple):
    """Where a phrase stands."""

    with_target: bool = False
    attached: bool = False  # in the very clause that names that side
    adrift: bool = False  # a range has come between it and that side
    opens: bool = False  # it follows "at" directly
    preposition: str = ""  # the role of the one before it: "place" as for in, "from", or "beside"
    negated: bool = False
    aimed: bool = False  # the sentence has a target somewhere


class Stood(NamedTuple):
    phrase: Phrase
    stand: Stand

    @property
    def theirs(self) -> tuple[Meaning, ...]:
        """What it would say of the target."""
        return tuple(each for each in self.phrase.meanings if each.key.startswith(TARGET))

    @property
    def ours(self) -> tuple[Meaning, ...]:
        """What it would say of the shooter, or of the shot."""
        return tuple(each for each in self.phrase.meanings if not each.key.startswith(TARGET))

    def claim(self, meanings: Sequence[Meaning] = ()) -> Claim:
        return Claim(self.phrase.span, tuple(meanings), self.stand.negated)


def _is_small(phrase: Phrase) -> bool:
    return bool(phrase.roles) and not phrase.meanings


def _is_troops(phrase: Phrase) -> bool:
    return phrase.means(TARGET) and ("troops" in phrase.roles or phrase.means(f"{TARGET}name"))


def _marks(phrases: Sequence[Phrase], keys: Keys) -> set[int]:
    """The words that bring in a target: "the enemy", and "at" unless a range follows."""
    marks = set()
    for at, phrase in enumerate(phrases):
        if phrase.meanings or not phrase.roles & {"at", "target"}:
            continue
        following = next((each for each in phrases[at + 1 :] if not _is_small(each)), None)
        if "target" in phrase.roles or (following and not following.means(*keys.range)):
            marks.add(at)
    return marks


def _implied(phrases: Sequence[Phrase], keys: Keys) -> set[int]:
    """With no word to mark it, the target begins at troops that are named apart from the shooter."""
    for at, phrase in enumerate(phrases):
        if not _is_troops(phrase) or not any(each.means(*keys.unit) for each in phrases[:at]):
            continue
        start = at
        for earlier in reversed(range(at)):  # "stationary cavalry", "the flank of the cavalry"
            each = phrases[earlier]
            if (
                phrases[earlier + 1].pause
                or each.means(*keys.unit)
                or not (each.means(TARGET) or each.roles == {"small"})
            ):
                break
            start = earlier if each.meanings else start
        lead = start - 1
        while lead and _is_small(phrases[lead]) and "fire" not in phrases[lead].roles:
            lead -= 1
        paused = any(each.pause for each in phrases[lead + 1 : start + 1])
        fired_on = _is_small(phrases[lead]) and not paused
        second = any(_is_troops(each) and each.means(*keys.unit) for each in phrases[:start])
        beside = phrases[lead].means(*keys.unit, *keys.state) and not paused
        # "24 elite into the flank of infantry": some of these words can only be the target's.
        sure = any(
            all(key.startswith(TARGET) for key, _value in each.meanings)
            for each in phrases[start : at + 1]
            if each.meanings
        )
        if (
            fired_on
            or (sure and not phrase.means(*keys.unit))
            or (second and phrase.means(*keys.unit))
            or not (beside or phrase.means(*keys.manner))
        ):
            return {start}
    return set()


def _negations(phrases: Sequence[Phrase]) -> dict[int, int]:
    """For each phrase that is negated, the word that does it: "not moved", "cover: none"."""
    found: dict[int, int] = {}
    last = -1  # the latest phrase with a meaning
    for at, phrase in enumerate(phrases):
        if phrase.meanings:
            last = at
        elif "not" in phrase.roles or ("nor" in phrase.roles and last in found):
            after = at + 1
            while after < len(phrases) and not phrases[after].pause and _is_small(phrases[after]):
                if not phrases[after].roles & {"small", "place"}:
                    break
                after += 1
            closing = at + 1 == len(phrases) or phrases[at + 1].pause
            if after < len(phrases) and phrases[after].meanings and not phrases[after].pause:
                found[after] = at
            elif closing and last == at - 1 and at and phrase.pause < Pause.COMMA:
                found[last] = at
    return found


def stands(phrases: Sequence[Phrase], keys: Keys) -> Iterator[Stood]:
    """Every phrase but the small words. A negation is a part of its phrase, or stays unread."""
    marks, negations = _marks(phrases, keys) or _implied(phrases, keys), _negations(phrases)
    stand = Stand(aimed=bool(marks))
    before_aside: Stand | None = None
    shooter_named = target_named = joining = False
    for at, phrase in enumerate(phrases):
        roles = frozenset() if phrase.meanings else phrase.roles
        if phrase.pause:
            stand, before_aside = (
                (before_aside or stand)._replace(attached=False, opens=False, preposition=""),
                None,
            )
            stand = stand._replace(attached=stand.with_target and not target_named and at - 1 in marks)
        if at in marks:
            stand, target_named = Stand(True, attached=True, opens="target" not in roles, aimed=True), False
        elif "which" in roles:
            stand = stand._replace(attached=True, adrift=False)
        elif roles & {"shooter", "aside"} and not stand.opens:
            before_aside = stand if "aside" in roles else None
            stand = Stand(attached=True, aimed=stand.aimed)
        if roles and (not roles & {"not", "nor"} or at in negations.values()):
            stand, joining = (
                stand._replace(preposition=min(roles & _PREPOSITIONS, default=stand.preposition)),
                joining or "and" in roles,
            )
            continue

        counted = phrase.means(*keys.unit) and not phrase.means(TARGET)
        numbered = counted and any(token.number is not None for token in phrase.tokens)
        afresh = not stand.attached or joining or (target_named and not shooter_named)
        if (phrase.means(*keys.unit) and not stand.with_target) or (
            afresh and (numbered or (counted and stand.attached))
        ):
            stand, shooter_named = Stand(attached=True, aimed=stand.aimed), True
        if at in negations:
            word = phrases[negations[at]].tokens
            phrase = phrase._replace(tokens=sorted([*phrase.tokens, *word]))
        yield Stood(phrase, stand._replace(negated=at in negations))
        target_named, joining = target_named or (stand.with_target and _is_troops(phrase)), False
        stand = stand._replace(opens=False, preposition="")
        if phrase.means(*keys.range):
            stand = stand._replace(attached=False, adrift=True)
