"""Reads a sentence: a shot of either game, one of the club's tests, or a question about the rules.

It is cut into tokens, which are matched to the vocabulary's phrases. A grammar makes a claim of each phrase,
and each claim becomes a value, a question or an unread piece.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from assistant.core.messages import Msg, _
from assistant.core.values import Text
from assistant.games import AnySituation, Game
from assistant.games.club_tests.use import Use
from assistant.games.facts import Value
from assistant.words import lexicon, parts
from assistant.words.club_tests import TEST, ClubTestGrammar
from assistant.words.lexicon import Meaning, Phrase, Span
from assistant.words.seam import Context, Field, Grammar, Values
from assistant.words.sides import Claim
from assistant.words.spelling import speller

SENTENCE = Text(500)


class Kind(StrEnum):
    SHOT = "shot"
    TEST = "test"
    RULE = "rule"  # a question or a topic, for the search


def _of_target(key: str) -> bool:
    return bool(re.search(r"\b(targets?|other)\.", key))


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
        return self.field.said(self.value)

    @property
    def of_target(self) -> bool:
        return _of_target(self.key)

    @property
    def options(self) -> list[Option]:
        """Every value that a click can give it. Settling its key as None strikes it out."""
        return [Option(self.field.word_for(each), {self.key: each}) for each in self.field.offered]


class Question(NamedTuple):
    """What is missing, has two meanings, or contradicts something else."""

    text: Msg  # what to ask, before the options
    keys: tuple[str, ...]
    field: Field  # the first key's; a number may also be typed, and `field.values` reads it
    options: tuple[Option, ...]
    spans: tuple[Span, ...]  # the words that raise it; none if something is missing


@dataclass(frozen=True)
class Reading:
    text: str
    kind: Kind
    game: Game
    situation: AnySituation | None = None  # while a question is open, with a stand-in for its answer
    use: Use | None = None  # of one of the club's tests
    pieces: Sequence[Piece] = ()
    questions: Sequence[Question] = ()
    unread: Sequence[Span] = ()
    mended: Sequence[Span] = ()  # words that were misspelt, cut short or in the other layout

    def at(self, span: Span) -> str:
        return self.text[slice(*span)]

    @property
    def values(self) -> Values:
        return {piece.key: piece.value for piece in self.pieces}

    @property
    def open(self) -> list[str]:
        """The keys that the player must still settle."""
        return list(dict.fromkeys(key for question in self.questions for key in question.keys))

    @property
    def units(self) -> list[str]:
        """The battle's units that were named: the shooter, then its targets. None without the shooter."""
        named = [piece for piece in self.pieces if piece.key.endswith(".name")]
        shooter = [piece for piece in named if not piece.of_target]
        return list(dict.fromkeys(str(piece.value) for piece in (*shooter, *named))) if shooter else []


def _has(grammar: Grammar[object], key: str) -> bool:
    """What was settled may be left from when the words were another game's."""
    try:
        return bool(grammar.field(key))
    except KeyError:
        return False


def _possible(claim: Claim, grammar: Grammar[object], settled: Values) -> Claim:
    """With its negation worked in, and without what its fields cannot hold or the player has ruled out."""
    meanings = []
    for key, value in claim.meanings:
        field = grammar.field(key)
        for meant in field.opposite(value) if claim.negated else [value]:
            if settled.get(key, 0) is not None and (
                meant is None or (meant := field.held(meant)) is not None
            ):
                meanings.append(Meaning(key, meant))
    chosen = next((key for key, _value in meanings if key in settled), None)
    return claim.meaning(each for each in dict.fromkeys(meanings) if chosen in (None, each.key))


def _agreed(claims: Sequence[Claim], field: Field) -> Value:
    """The one value that all these claims on a key allow: "in cover, behind a hedge" is light cover."""
    allowed = [{value for _key, value in claim.meanings} for claim in claims]
    definite = [each for each in allowed if None not in each]
    common = set.intersection(*definite) if definite else set()
    if len(definite) < len(allowed):
        common.discard(field.default)
    return common.pop() if len(common) == 1 else None


def _question(claims: Sequence[Claim], grammar: Grammar[object], missing: str = "") -> Question:
    meanings = [meaning for claim in claims for meaning in claim.meanings] or [Meaning(missing, None)]
    fields, options = {key: grammar.field(key) for key, _value in meanings}, {}
    two_sides = len(set(map(_of_target, fields))) > 1
    for key, said in meanings:
        field = fields[key]
        # A fact that was named with no value, as by "moved", is not at its default.
        unusual = [each for each in field.offered if each != field.default or field.values is None]
        for value in unusual if said is None else [said]:
            label = field.said(value) if len(fields) > 1 else field.word_for(value)
            if two_sides and _of_target(key):
                label = _("{fact}: {value}", fact=_("Target"), value=label)
            options[key, value] = Option(label, {key: value})
    first = fields[meanings[0].key]
    text = _("Whose is it?") if two_sides else _("{fact}?", fact=first.label)
    return Question(text, tuple(fields), first, tuple(options.values()), tuple(each.span for each in claims))


def _weighed(blank: Reading, claims: Iterable[Claim], grammar: Grammar[object], settled: Values) -> Reading:
    """Weighs the claims against each other. What the player has settled wins over what was typed."""
    settled = {key: value for key, value in settled.items() if _has(grammar, key)}
    by_key: dict[str, list[Claim]] = {}
    doubts, unread = [], []
    for claim in (_possible(each, grammar, settled) for each in claims):
        if len(keys := {key for key, _value in claim.meanings}) == 1:
            by_key.setdefault(keys.pop(), []).append(claim)
        elif keys:
            doubts.append([claim])
        else:
            unread.append(claim.span)

    agreed = {key: _agreed(each, grammar.field(key)) for key, each in by_key.items()}
    agreed |= {key: grammar.field(key).held(value) for key, value in settled.items() if value is not None}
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
    values |= {key: value for key, value in grammar.implied(values).items() if key not in (*values, *asked)}
    named = [*values, *asked]
    questions += [_question([], grammar, key) for key in grammar.needed(values, named) if key not in named]
    pieces = [
        Piece(span, key, value, grammar.field(key))
        for key, value in values.items()
        for span in ([claim.span for claim in by_key[key]] if key in by_key else (None,))
    ]
    pieces.sort(key=lambda piece: (piece.span is None, piece.span))
    return replace(blank, pieces=pieces, questions=questions, unread=sorted(unread))


class _Attempt(NamedTuple):
    """A sentence as one grammar cuts it up."""

    grammar: Grammar[object]
    phrases: Sequence[Phrase]

    def has(self, role: str) -> bool:
        return any(role in phrase.roles for phrase in self.phrases)

    @property
    def fit(self) -> tuple[bool, int, bool]:
        """Whether it names the game, how many words the game knows, and whether one is more its own."""
        known = sum(len(phrase.tokens) for phrase in self.phrases if not phrase.unknown)
        return self.has("named"), known, self.has("telling")

    def read(self, blank: Reading, settled: Values) -> Reading | None:
        """None for a topic or a question."""
        found = _weighed(blank, self.grammar.claims(self.phrases), self.grammar, settled)
        named = [piece.key for piece in found.pieces if piece.span]
        named += [question.keys[0] for question in found.questions if question.spans]
        asking = "?" in found.text or self.has("question") or len(found.unread) > len(named)
        mended = [(each.start, each.end) for phrase in self.phrases for each in phrase.tokens if each.mended]
        return replace(found, mended=mended) if self.grammar.describes(named, asking) else None


def _attempts(text: str, *grammars: Grammar[object]) -> Iterator[_Attempt]:
    lexicons = [(lexicon.own(tuple(each.own_words())), lexicon.printed(each.section)) for each in grammars]
    tokens = speller(tuple(each for pair in lexicons for each in pair)).tokens(text)
    for grammar, pair in zip(grammars, lexicons, strict=True):
        yield _Attempt(grammar, list(lexicon.phrases_in(tokens, pair)))


def _as_test(text: str, context: Context, games: Sequence[Game], settled: Values) -> Reading | None:
    """The name picks the test, and then its own labels are read."""
    tests = {key: test for key, test in context.profile.tests.items() if set(test.games) & set(games)}
    if not tests:
        return None
    [attempt] = _attempts(text, grammar := ClubTestGrammar(context, tests))
    if not (names := [Claim(each.tokens, each.meanings) for each in attempt.phrases if each.means(TEST)]):
        return None
    blank = Reading(text, Kind.TEST, games[0])
    chosen = _weighed(blank, names, grammar, {TEST: settled[TEST]} if TEST in settled else {})
    if isinstance(key := chosen.values.get(TEST), str):
        blank = replace(blank, game=next(each for each in games if each in tests[key].games))
        [attempt] = _attempts(text, grammar := ClubTestGrammar(context, tests, key))
    found = attempt.read(blank, settled)
    return found and replace(found, use=grammar.build(found.values))


def _as_shot(text: str, context: Context, games: Sequence[Game], settled: Values) -> Reading | None:
    grammars = [parts.GRAMMARS[game](context) for game in games]
    attempts = list(_attempts(text, *grammars))
    best = max(attempt.fit for attempt in attempts)
    for attempt, grammar, game in zip(attempts, grammars, games, strict=True):
        if attempt.fit == best:
            if found := attempt.read(Reading(text, Kind.SHOT, game), settled):
                return replace(found, situation=grammar.build(found.values))
            if not attempt.has("fire"):  # "artillery fires at cavalry" may yet be the next game's
                break
    return None


def read(
    text: str,
    context: Context | None = None,
    games: Sequence[Game] = tuple(Game),
    settled: Values | None = None,
) -> Reading:
    """Of `games`, the words pick one, and the first is the default.

    `settled` holds the player's own answers by key, which win over the words; None strikes a piece out.
    """
    text = SENTENCE.read(text)
    readings = [each(text, context or Context(), games, settled or {}) for each in (_as_test, _as_shot)]
    rule = Reading(text, Kind.RULE, games[0])
    return min(filter(None, readings), key=lambda reading: len(reading.unread), default=rule)
