"""Finds articles by number or by words, in every language at once."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import log
from typing import Any

import snowballstemmer

from assistant.core.values import fold
from assistant.games import Game
from assistant.i18n import LANGUAGES
from assistant.rulebook.articles import every_article, glossary, without_links

WORD = re.compile(r"[^\W_]+")
LONGEST_QUERY = 200
# A paragraph's number, and not a distance such as "10.5 cm".
_NUMBER = re.compile(r"(?<![\d.,])(?:9|10|14)(?:[.,]\d)+(?!\d| ?(?:cm|см)\b)|^1[04]\.?$", re.IGNORECASE)
_DISTANCE = re.compile(r"\d+[.,]\d+ ?(?=(?:cm|см)\b)", re.IGNORECASE)
_QUESTION_WORDS = (
    "a an the of to in on at by for as is are be do does did can may i my we it its if or and what when "
    "which how with into get have has there rule rules "
    "а и в во на по с со у о об к за ли же бы не что это как какой какая какие когда можно может могут могу "
    "если или для при я мы мой мне надо нужен есть правило правила"
)
_SKIPPED = frozenset(_QUESTION_WORDS.split())
_TITLE, _SYNONYM = 5.0, 4.0
_OWN_GAME = 1.5


@cache
def _stemmer(language: str) -> Any:
    return snowballstemmer.stemmer(language)


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return str(_stemmer("english" if word.isascii() else "russian").stemWord(word))


def _words(text: str) -> list[str]:
    return WORD.findall(fold(text))


@cache
def _index() -> dict[str, dict[str, float]]:
    """For each word, how much it says, in all its forms, about each article."""
    by_stem: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    index: dict[str, dict[str, float]] = defaultdict(dict)
    for language in LANGUAGES:
        for article in every_article(language):
            terms = " ".join(term[language] for term in glossary() if term["rule"] == article.rule)
            body = without_links(" ".join([article.text, *(text for _source, text in article.notes)]))
            text, synonyms = _words(body), _words(f"{article.words} {terms}")
            title = set(_words(article.title)) - _SKIPPED
            for stem, count in Counter(map(_stem, text)).items():
                by_stem[stem][article.rule] += 1 + log(count) / 2
            for stem in set(map(_stem, synonyms)):
                by_stem[stem][article.rule] += _SYNONYM
            for stem in set(map(_stem, title)):
                by_stem[stem][article.rule] += _TITLE + 1 / len(title)
            for word in (*text, *synonyms, *title):
                index[word][article.rule] = by_stem[_stem(word)][article.rule]
    return index


def _likeness(term: str, word: str) -> float:
    stem = _stem(term)
    if word[0] != term[0]:
        return 0
    if stem == _stem(word):
        return 1
    if word.startswith(term) and not term.isdigit():
        return 0.7
    # Stemmers miss Russian fleeting vowels: фигурка, фигурок.
    return 0.4 if len(stem) > 4 and word.startswith(stem[:-1]) and len(word) - len(stem) < 5 else 0


def terms_of(query: str) -> list[str]:
    query = _DISTANCE.sub(" ", _NUMBER.sub(" ", query[:LONGEST_QUERY].strip()))
    words = list(dict.fromkeys(_words(query)))
    return [word for word in words if word not in _SKIPPED] or words


def matches(word: str, terms: list[str]) -> bool:
    """Whether to mark this word of an article."""
    return any(_likeness(term, fold(word)) for term in terms)


def _mentioning(number: str) -> list[str]:
    """The articles that refer to a paragraph outside the excerpts."""
    cited = re.compile(rf"(?<![\d.]){re.escape(number)}(?!\d)")
    return [
        article.rule
        for article in every_article("en")
        if any(cited.search(text) for _source, text in article.notes)
    ]


def search(
    query: str, prefer: Game | None = None, own: Mapping[str, Sequence[str]] | None = None
) -> list[str]:
    """The rules that answer the query, best first. Those of the game being played have an edge."""
    games = {article.rule: article.game for article in every_article("en")}
    query = fold(query[:LONGEST_QUERY])
    rules = list(games)
    exact = [query] if query in games else []
    if number := _NUMBER.search(query):
        prefix = number[0].replace(",", ".")
        rules = [rule for rule in rules if rule.startswith(prefix)] or _mentioning(prefix)
    terms = terms_of(query)
    exact += [
        rule for rule, names in (own or {}).items() if any(matches(w, terms) for w in _words(" ".join(names)))
    ]
    scores: dict[str, float] = defaultdict(float)
    found: Counter[str] = Counter()
    for term in terms:
        best: dict[str, float] = defaultdict(float)
        for word, weights in _index().items():
            if likeness := _likeness(term, word):
                for rule, weight in weights.items():
                    best[rule] = max(best[rule], weight * likeness)
        for rule, weight in best.items():
            scores[rule] += weight * log(1 + len(games) / len(best))
            found[rule] += 1
    ranked = sorted(
        (rule for rule in rules if (number or rule in scores) and rule not in exact),
        key=lambda rule: -scores[rule] * (1 + found[rule]) * (_OWN_GAME if games[rule] is prefer else 1),
    )
    return exact + ranked
