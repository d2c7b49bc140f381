"""What a sentence was read as: the pieces that were understood, and the questions that remain."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, verbatim
from assistant.core.values import Length, Whole
from assistant.games.facts import Value
from assistant.words.lexicon import Meaning
from assistant.words.seam import Claim, Field, Grammar, Values

Span = tuple[int, int]  # of characters, as a slice takes them


class Option(NamedTuple):
    """One answer to a question, or one other value for a piece."""

    label: Msg
    settles: Values  # to add to the reader's `settled`


class Piece(NamedTuple):
    """Something that was understood. One that was settled or implied, and not typed, has no span."""

    span: Span | None
    key: str
    value: Value
    field: Field

    @property
    def label(self) -> Msg:
        return said(self.field, self.value)

    @property
    def of_target(self) -> bool:
        return _of_target(self.key)

    @property
    def options(self) -> list[Option]:
        """Every value that a click can give it. Settling its key as None strikes it out."""
        return [Option(_value_said(self.field, each), {self.key: each}) for each in _offered(self.field)]


class Question(NamedTuple):
    """What is missing, has two meanings, or contradicts something else."""

    keys: tuple[str, ...]
    field: Field  # the first key's; a number may also be typed, and `field.values` reads it
    options: tuple[Option, ...]
    spans: tuple[Span, ...] = ()  # the words that raise it; none if something is missing

    @property
    def text(self) -> Msg:
        """What to ask, before the options."""
        return (
            _("Whose is it?")
            if len(set(map(_of_target, self.keys))) > 1
            else _("{fact}?", fact=self.field.label)
        )


class Understood(NamedTuple):
    values: dict[str, Value]
    pieces: list[Piece]
    questions: list[Question]
    unread: list[Span]


def _of_target(key: str) -> bool:
    return bool(re.search(r"\b(targets?|other)\.", key))


def _value_said(field: Field, value: Value) -> Msg:
    if isinstance(field.values, Mapping):
        return field.values[value]
    if field.values is None:
        return _("Yes") if value else _("No")
    return _("{distance} cm", distance=value) if isinstance(field.values, Length) else verbatim(value)


def said(field: Field, value: Value) -> Msg:
    """A value in a few words, as on a chip."""
    if field.values is None:
        return field.label if value else _("{fact}: no", fact=field.label)
    shown = _value_said(field, value)
    return shown if field.bare else _("{fact}: {value}", fact=field.label, value=shown)


def _offered(field: Field) -> Sequence[Value]:
    if field.values is None:
        return (True, False)
    return (
        [each for each in field.values if each is not None]
        if isinstance(field.values, Mapping)
        else field.usual
    )


def _typed(field: Field, value: Value) -> Value:
    """As a situation holds it; None if this field cannot."""
    if isinstance(field.values, Whole | Length):
        try:
            return field.values.read(value)
        except InputError:
            return None
    return next((each for each in _offered(field) if each == value), None)


def _opposite(field: Field, value: Value) -> list[Value]:
    """What "not" makes of a value: "not moved" is the default, and "not stationary" is any move."""
    if field.values is None:
        return [not value and value is not None]
    if field.default is None:
        return []
    return [field.default] if value is None else [None] if value == field.default else []


def _has(grammar: Grammar[object], key: str) -> bool:
    """What was settled may be left from when the words were another game's."""
    try:
        return bool(grammar.field(key))
    except KeyError:
        return False


def _checked(claim: Claim, grammar: Grammar[object]) -> Claim:
    """With its negation worked in, and without the values that their fields cannot hold."""
    meanings = []
    for key, value in claim.meanings:
        field = grammar.field(key)
        for meant in _opposite(field, value) if claim.negated else [value]:
            if meant is None or (meant := _typed(field, meant)) is not None:
                meanings.append(Meaning(key, meant))
    return Claim(claim.span, tuple(dict.fromkeys(meanings)))


def _agreed(claims: Sequence[Claim], field: Field) -> Value:
    """The one value that all these claims on a key allow: "in cover, behind a hedge" is light cover."""
    allowed = [{value for _key, value in claim.meanings} for claim in claims]
    definite = [each for each in allowed if None not in each]
    common = set.intersection(*definite) if definite else set()
    if len(definite) < len(allowed):
        common.discard(field.default)
    return common.pop() if len(common) == 1 else None


def _answers(meaning: Meaning, field: Field) -> Sequence[Value]:
    """A fact that was named with no value, as by "moved", is not at its default."""
    if meaning.value is not None:
        return [meaning.value]
    return [each for each in _offered(field) if each != field.default or field.values is None]


def _question(claims: Sequence[Claim], grammar: Grammar[object], missing: str = "") -> Question:
    meanings = [meaning for claim in claims for meaning in claim.meanings] or [Meaning(missing, None)]
    fields = {key: grammar.field(key) for key, _value in meanings}
    answers = dict.fromkeys(
        (each.key, value) for each in meanings for value in _answers(each, fields[each.key])
    )
    options = []
    for key, value in answers:
        label = said(fields[key], value) if len(fields) > 1 else _value_said(fields[key], value)
        if _of_target(key) and not all(map(_of_target, fields)):
            label = _("{fact}: {value}", fact=_("Target"), value=label)
        options.append(Option(label, {key: value}))
    spans = tuple(claim.span for claim in claims)
    return Question(tuple(fields), fields[meanings[0].key], tuple(options), spans)


def understood(claims: Iterable[Claim], grammar: Grammar[object], settled: Values) -> Understood:
    """Weighs the claims against each other. What the player has settled wins over what was typed."""
    settled = {key: value for key, value in settled.items() if _has(grammar, key)}
    by_key: dict[str, list[Claim]] = {}
    doubts, unread = [], []
    for claim in (_checked(each, grammar) for each in claims):
        keys = [
            key
            for key in dict.fromkeys(key for key, _value in claim.meanings)
            if settled.get(key, 0) is not None
        ]
        keys = [key for key in keys if key in settled][:1] or keys
        claim = Claim(claim.span, tuple(each for each in claim.meanings if each.key in keys))
        if len(keys) == 1:
            by_key.setdefault(keys[0], []).append(claim)
        elif keys:
            doubts.append([claim])
        else:
            unread.append(claim.span)

    agreed = {key: _agreed(each, grammar.field(key)) for key, each in by_key.items()}
    agreed |= {key: _typed(grammar.field(key), value) for key, value in settled.items() if value is not None}
    values: dict[str, Value] = {key: value for key, value in agreed.items() if value is not None}
    doubts += [each for key, each in by_key.items() if key not in values]
    for pair in list(grammar.rivals(values)):
        losers = [key for key in pair if key not in settled] or [min(pair, key=list(settled).index)]
        lost = [claim for key in losers if values.pop(key, None) is not None for claim in by_key.get(key, ())]
        if len(losers) > 1 and lost:
            doubts.append(lost)
        else:
            unread += [claim.span for claim in lost]

    questions = [_question(each, grammar) for each in doubts]
    asked = [key for question in questions for key in question.keys]
    values |= {key: value for key, value in grammar.implied(values).items() if key not in asked}
    missing = (
        key for key in grammar.needed(values, [*values, *asked]) if key not in values and key not in asked
    )
    questions += [_question([], grammar, key) for key in missing]
    pieces = [
        Piece(span, key, value, grammar.field(key))
        for key, value in values.items()
        for span in ([claim.span for claim in by_key[key]] if key in by_key else (None,))
    ]
    pieces.sort(key=lambda piece: (piece.span is None, piece.span))
    return Understood(values, pieces, questions, sorted(unread))
