"""The glossary's terms, their definitions, and where a text uses them."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from assistant.core.messages import Label
from assistant.core.values import fold
from assistant.games import Game
from assistant.rulebook.articles import article, glossary_entries
from assistant.words.vocabulary import section

_PREFIX = "term/"


class Term(NamedTuple):
    key: str  # what a link to it holds
    rule: str
    game: Game
    name: Label
    forms: Label  # patterns
    definition: Label
    picture: str
    absent: bool  # the excerpt does not define it


class Use(NamedTuple):
    start: int
    end: int
    term: Term


@cache
def terms() -> dict[str, Term]:
    found = {}
    for key, entry in glossary_entries().items():
        name, definition = map(Label, entry["en"], entry["ru"])
        forms = Label(*(section("terms", language)[key] for language in Label._fields))
        rule, picture, absent = entry["rule"], entry.get("picture", ""), entry.get("absent", False)
        found[_PREFIX + key] = Term(
            _PREFIX + key, rule, article(rule, "en").game, name, forms, definition, picture, absent
        )
    return found


def is_term(key: str) -> bool:
    return key.startswith(_PREFIX) and key in terms()


@cache
def _patterns(game: Game, language: str) -> list[tuple[re.Pattern[str], Term]]:
    return [
        (re.compile(rf"(?<![\w-])(?:{getattr(term.forms, language)})(?![\w-])", re.IGNORECASE), term)
        for term in terms().values()
        if term.game is game
    ]


@lru_cache(maxsize=1024)
def uses(text: str, game: Game, language: str) -> tuple[Use, ...]:
    """From left to right. Of two that overlap, the longer: "base chance" is no use of "base"."""
    found = (
        Use(*match.span(), term)
        for pattern, term in _patterns(game, language)
        for match in pattern.finditer(text)
    )
    kept: list[Use] = []
    for use in sorted(found, key=lambda use: (use.start, -use.end)):
        if not kept or use.start >= kept[-1].end:
            kept.append(use)
    return tuple(kept)


@cache
def _names() -> list[tuple[re.Pattern[str], Term]]:
    """As a query has them: in small letters."""
    return [
        (re.compile(f"{re.escape(fold(name))}|{forms.replace('(?-i:', '(?:')}", re.IGNORECASE), term)
        for term in terms().values()
        for name, forms in zip(term.name, term.forms, strict=True)
    ]


def named_terms(query: str) -> list[Term]:
    """The terms that are the whole of a query, in either game and language."""
    query = fold(query)
    return list(dict.fromkeys(term for pattern, term in _names() if pattern.fullmatch(query)))
