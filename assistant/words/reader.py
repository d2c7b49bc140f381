"""Reads a sentence: a shot of either game, one of the club's tests, or a question about the rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from assistant.core.values import Text
from assistant.games import AnySituation, Game
from assistant.games.club_tests.use import Use
from assistant.words import lexicon, parts
from assistant.words.club_tests import TEST, ClubTestGrammar
from assistant.words.lexicon import Phrase
from assistant.words.reading import Piece, Question, Span, Understood, understood
from assistant.words.seam import Claim, Context, Grammar, Values
from assistant.words.spelling import speller
from assistant.words.tokens import Token

SENTENCE = Text(500)


class Kind(StrEnum):
    SHOT = "shot"
    TEST = "test"
    RULE = "rule"  # a question or a topic, for the search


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


class _Attempt(NamedTuple):
    """A sentence as one grammar cuts it up."""

    tokens: Sequence[Token]
    phrases: Sequence[Phrase]

    def has(self, role: str) -> bool:
        return any(role in phrase.roles for phrase in self.phrases)

    @property
    def fit(self) -> tuple[bool, int, bool]:
        """Whether it names the game, how many words the game knows, and whether one is more its own."""
        known = sum(len(phrase.tokens) for phrase in self.phrases if phrase.meanings or phrase.roles)
        return self.has("named"), known, self.has("telling")


def _attempts(text: str, grammars: Iterable[Grammar[object]]) -> list[_Attempt]:
    lexicons = [(lexicon.own(tuple(each.own_words())), lexicon.printed(each.section)) for each in grammars]
    tokens = speller(tuple(each for pair in lexicons for each in pair)).tokens(text)
    return [_Attempt(tokens, list(lexicon.phrases_in(tokens, pair))) for pair in lexicons]


def _described(attempt: _Attempt, grammar: Grammar[object], text: str, settled: Values) -> Understood | None:
    """None for a topic or a question."""
    found = understood(grammar.claims(attempt.phrases), grammar, settled)
    named = [piece.key for piece in found.pieces if piece.span]
    named += [question.keys[0] for question in found.questions if question.spans]
    asking = "?" in text or attempt.has("question") or len(found.unread) > len(named)
    return found if grammar.describes(named, asking) else None


def _reading(text: str, kind: Kind, game: Game, attempt: _Attempt, found: Understood) -> Reading:
    mended = [(token.start, token.end) for token in attempt.tokens if token.mended]
    return Reading(text, kind, game, None, None, found.pieces, found.questions, found.unread, mended)


def _as_test(text: str, context: Context, games: Sequence[Game], settled: Values) -> Reading | None:
    """The name picks the test, and then its own labels are read."""
    tests = {key: test for key, test in context.profile.tests.items() if set(test.games) & set(games)}
    if not tests:
        return None
    grammar = ClubTestGrammar(context, tests)
    [attempt] = _attempts(text, [grammar])
    claims = [Claim(each.span, each.meanings) for each in attempt.phrases if each.means(TEST)]
    if not claims:
        return None
    game, chosen = games[0], understood(claims, grammar, {TEST: settled[TEST]} if TEST in settled else {})
    if isinstance(key := chosen.values.get(TEST), str):
        game, grammar = (
            next(each for each in games if each in tests[key].games),
            ClubTestGrammar(context, tests, key),
        )
        [attempt] = _attempts(text, [grammar])
    if not (found := _described(attempt, grammar, text, settled)):
        return None
    return replace(_reading(text, Kind.TEST, game, attempt, found), use=grammar.build(found.values))


def _as_shot(text: str, context: Context, games: Sequence[Game], settled: Values) -> Reading | None:
    grammars = [parts.grammar_of(game, context) for game in games]
    attempts = list(zip(_attempts(text, grammars), grammars, games, strict=True))
    best = max(attempt.fit for attempt, _grammar, _game in attempts)
    for attempt, grammar, game in attempts:
        if attempt.fit == best:
            if found := _described(attempt, grammar, text, settled):
                return replace(
                    _reading(text, Kind.SHOT, game, attempt, found), situation=grammar.build(found.values)
                )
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
