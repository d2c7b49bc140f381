"""How well each article, page and absent topic answers a query's words."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from functools import cache
from math import log
from typing import NamedTuple

from assistant.games import Game
from assistant.i18n import LANGUAGES
from assistant.rulebook import vocabulary
from assistant.rulebook.articles import every_article, glossary, without_links
from assistant.rulebook.spelling import Speller
from assistant.rulebook.vocabulary import listed, sense, senses, topics
from assistant.words.stems import words_of

_TITLE, _SYNONYM, _PHRASE = 5.0, 4.0, 26.0
_GENERAL = 0.25
_EXAMPLE = 0.5  # a worked example mentions many rules, and states none
_AS_TITLE, _AS_TERM, _AS_SPELT = 3, 2.5, 3  # in phrases' worth, for a query that is an article's name
_OWN_GAME = 1.5


class _Index(NamedTuple):
    weights: dict[str, dict[str, float]]  # for each sense, how much it says about each article
    names: dict[frozenset[str], dict[str, float]]  # the terms that an article goes by, as spelt and by sense
    games: dict[str, Game]
    speller: Speller


class Ranking(NamedTuple):
    rules: list[str]  # the few good ones, best first
    topic: str | None  # what the query is about, if the excerpts leave that out
    sure: bool  # whether the first rule answers it, and does not merely share a word
    answered: int  # how many of the query's telling words the first rule has
    named: bool = False  # the query is a term that the first rule goes by


def _names(words: Sequence[str]) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    """A term as it is spelt, by its senses, and by its telling senses alone."""
    meant = frozenset(sense(word) for word in words if word not in listed("filler"))
    return frozenset([f"“{' '.join(words)}”"]), meant, (meant - senses("general")) | {""}


@cache
def index() -> _Index:
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    names: dict[frozenset[str], dict[str, float]] = defaultdict(dict)
    key_words, other_words = vocabulary.key_words(), [*listed("others"), *listed("general")]
    for rule in (games := {each.rule: each.game for each in every_article("en")}):
        versions = [each for language in LANGUAGES for each in every_article(language) if each.rule == rule]
        terms = [
            part
            for term in glossary()
            if term["rule"] == rule
            for language in LANGUAGES
            for part in term[language].replace("(", ",").split(",")
        ]
        texts = [text for each in versions for text in (each.text, *(note for _source, note in each.notes))]
        body = words_of(without_links(" ".join(texts)))
        synonyms = words_of(" ".join([*terms, *(f"{each.words} {each.cite}" for each in versions)]))
        title = [
            word for word in words_of(" ".join(a.title for a in versions)) if word not in listed("filler")
        ]
        found = Counter[str]()
        for weight, words in ((_SYNONYM, synonyms), (_TITLE + 2 / len(title), title)):
            found.update(dict.fromkeys(map(sense, words), weight))
        for meant, times in Counter(map(sense, body)).items():
            weights[meant][rule] = min(1 + log(times) / 2, 2.5)
        for meant, weight in found.items():
            weights[meant][rule] = weights[meant].get(rule, 0) + weight
        for worth, called in (
            (2, [a.cite for a in versions]),
            (_AS_TERM, terms),
            (_AS_TITLE, [a.title for a in versions]),
        ):
            for name in filter(None, map(words_of, called)):
                for form, share in zip(_names(name), (_AS_SPELT, 0.7, 0.5), strict=True):
                    names[form][rule] = max(names[form].get(rule, 0), worth * share)
        for word in title:
            for form, worth in zip(_names([word]), (1.2, 1), strict=False):
                names[form].setdefault(rule, worth)
        key_words += synonyms + title
        other_words += body
    return _Index(weights, names, games, Speller(key_words, other_words, listed("filler")))


def _fitting(said: Sequence[str]) -> dict[str, tuple[int, set[int]]]:
    """For whatever has a phrase that fits: the longest one's length, and all the words that they take up."""
    found: dict[str, tuple[int, set[int]]] = {}
    for key, phrase in vocabulary.phrases():
        if places := phrase.places(said):
            longest, taken = found.get(key, (0, set()))
            found[key] = (max(longest, len(places)), taken | places)
    return found


def _topic(fitting: Mapping[str, tuple[int, set[int]]], named: float) -> str | None:
    """The absent topic that the query is about, unless an article's phrase or name says more."""
    absent = {key: found for key, found in fitting.items() if key in topics()}
    if not absent:
        return None
    topic = max(absent, key=lambda key: (absent[key][0], len(absent[key][1])))
    if named >= (_AS_TITLE if topics()[topic].firm else _AS_TERM) * _AS_SPELT:
        return None
    left_out = {place for _longest, taken in absent.values() for place in taken}
    # A phrase that has the topic's own words puts them in another light: "move" in "move and fire".
    claims = (
        longest - taken.isdisjoint(left_out) for key, (longest, taken) in fitting.items() if key not in absent
    )
    return topic if max(claims, default=0) <= len(left_out) else None


def rank(
    words: Sequence[str], unknown: int, prefer: Game | None, among: Container[str] | None = None
) -> Ranking:
    """`unknown` of the words are in no article or phrase."""
    weights, names, games, _speller = index()
    said = [sense(word) for word in words]
    terms = list(dict.fromkeys(each for each in said if each not in listed("filler"))) or said
    telling = [term for term in terms if term not in senses("general")]
    scores: dict[str, float] = defaultdict(float)
    for term in terms:
        having = weights.get(term, {})
        rarity = log(1 + len(games) / (1 + sum(min(weight / _SYNONYM, 1) for weight in having.values())))
        for rule, weight in having.items():
            scores[rule] += weight * rarity * (1 if term in telling and not term.isdigit() else _GENERAL)
    fitting = _fitting(said)
    for key, (longest, taken) in fitting.items():
        if key not in topics():
            scores[key] += _PHRASE * (longest + len(taken)) / 2
    called = [names.get(form, {}) if form - {""} else {} for form in _names(words)]
    for rule in {rule for each in called for rule in each}:
        scores[rule] += _PHRASE * max(each.get(rule, 0) for each in called)

    def has(rule: str, least: float = 0.1) -> list[str]:
        taken = {said[place] for place in fitting.get(rule, (0, ()))[1]}
        return [term for term in telling if weights.get(term, {}).get(rule, 0) >= least or term in taken]

    for rule in scores:
        scores[rule] *= 1 + len(has(rule)) / max(len(telling), 1)
        if prefer and games.get(rule) is prefer:
            scores[rule] *= _OWN_GAME ** (2 if len(terms) == 1 and has(rule, _TITLE) else 1)
        if "example" in rule and rule not in fitting and sense("example") not in said:
            scores[rule] *= _EXAMPLE
    ranked = sorted(
        (rule for rule in scores if among is None or rule in among), key=lambda rule: -scores[rule]
    )
    good = [rule for rule in ranked if scores[rule] >= scores[ranked[0]] * 0.22]
    topic = _topic(fitting, max(called[0].values(), default=0))
    if not good:
        return Ranking([], topic, False, 0)

    def named(rule: str) -> bool:
        return any(each.get(rule, 0) > 1.2 for each in called)

    if prefer and games.get(good[0], prefer) is not prefer:
        # A term that both games have means the one that is being played, however the other spells it.
        ours = (rule for rule in good if games.get(rule) is prefer)
        same = [rule for rule in ours if named(rule) or fitting.get(rule, (0,))[0] == len(said)]
        good = list(dict.fromkeys([*same[:1], *good]))
    best = good[0]
    pointed = [term for term in has(best, _SYNONYM) if term not in senses("subjects") and not term.isdigit()]
    support = max(len(pointed), fitting.get(best, (0,))[0] * 2) + (sense("fire") in said)
    if unknown:
        sure = bool(pointed or best in fitting) and support >= unknown
    else:
        sure = bool(pointed) or best in fitting or len(has(best)) * 2 >= len(telling)
    return Ranking(good, topic, sure, len(has(best)), named(best))
