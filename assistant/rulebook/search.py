"""Finds articles, pages and the paragraphs of the club's books, by number or by words in either language."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import dropwhile
from math import log
from typing import NamedTuple

from assistant.core.values import fold
from assistant.games import Game
from assistant.rulebook import ranking
from assistant.rulebook.articles import articles, every_article
from assistant.rulebook.book.club_book import Book
from assistant.rulebook.references import key_of
from assistant.rulebook.terms import is_term, named_terms
from assistant.rulebook.vocabulary import listed, sense, senses, synonyms, topics
from assistant.words.stems import stem, words_of

LONGEST_QUERY = 200
ELSEWHERE = "absent/other"  # outside the excerpts, under no topic that has a name
_ARTICLES, _PARAGRAPHS, _NEAREST = 6, 6, 3
_DISTANCE = re.compile(r"\d+[.,]\d+ ?(?=(?:cm|см)\b)")
# A paragraph's number, whichever layout its dots were typed in, and not a distance such as "10.5 cm".
_NUMBER = re.compile(r"(?<![\d.,])[1-9]\d?(?:[.,юб/]\d{1,2})+(?![.,]?\d| ?(?:cm|см)\b)|^\d\d?\.?$")
_OUR_CHAPTERS = ("9", "10", "14")


class Found(NamedTuple):
    keys: tuple[str, ...] = ()  # of articles, pages, absent topics and the book's paragraphs; best first
    terms: tuple[str, ...] = ()  # the words to light
    corrected: str = ""  # the query as it was read, if not as it was typed
    layout: bool = False  # it was typed in the other keyboard layout


def matches(word: str, terms: Sequence[str]) -> bool:
    """Whether to mark this word of an article."""
    word = fold(word)
    return any(_alike(word, term) for term in terms)


def _alike(word: str, term: str) -> bool:
    if word[:2] != term[:2]:
        return False
    return stem(word) == stem(term) or (len(term) > 2 and term.isalpha() and word.startswith(term))


def _content(words: Sequence[str]) -> list[str]:
    return [word for word in words if word not in listed("filler")]


def _lit(words: Sequence[str]) -> tuple[str, ...]:
    """The telling words, with those that mean the same."""
    content = _content(words) or words
    telling = [word for word in content if sense(word) not in senses("general")]
    return tuple(
        dict.fromkeys([*(telling or content), *(same for word in telling for same in synonyms(word))])
    )


def _mentioning(number: str) -> list[str]:
    """The articles that refer to a paragraph outside the excerpts."""
    cited = re.compile(rf"(?<![\d.]){re.escape(number)}(?!\d| (?:to|cm))")
    return [
        each.rule for each in every_article("en") if any(cited.search(text) for _source, text in each.notes)
    ]


def _numbered(number: str, books: Sequence[Book]) -> list[str]:
    """The paragraph and those under it: ours, and then the book's. One of the book's own comes first."""

    def within(each: str) -> bool:
        return f"{each}.".startswith(f"{number}.")

    ours = [each.rule for each in every_article("en") if within(each.number or each.under)]
    theirs = [key_of(book.shelf, each) for book in books for each in book.others if within(each)]
    # In a renumbered edition, the book's own number leads to our articles too.
    moved = {our for book in books for our, its in book.numbers.items() if within(its)}
    ours += [each.rule for each in every_article("en") if each.number in moved]
    if any(each.number == number for each in every_article("en")):
        return ours + theirs
    exact = [key_of(book.shelf, number) for book in books if number in book.others]
    return exact + ours + theirs + ([] if ours else _mentioning(number))


def _in_books(words: Sequence[str], books: Sequence[Book], every: bool = True) -> tuple[list[str], int]:
    """The best passages, and how many of the telling words the first of them has."""
    content = list(dict.fromkeys(_content(words)))
    telling = [word for word in content if sense(word) not in senses("general")] or content
    ranks: dict[str, tuple[int, float]] = {}
    for book in books:
        scores: dict[str, float] = {}
        having = Counter[str]()
        for word in content:
            index, same = book.index, synonyms(word) if word in telling else ()
            found = index.weights([form for each in same for form in index.forms(each)])
            found = {key: weight * 0.6 for key, weight in found.items()} | index.weights(index.forms(word))
            rarity = log(1 + index.size / (len(found) or 1)) * (1 if word in telling else 0.3)
            for key, weight in found.items():
                scores[key] = scores.get(key, 0) + weight * rarity
            having.update(found.keys() if word in telling else ())
        for key, count in having.items():
            ranks[key] = max(ranks.get(key, (0, 0)), (count, scores[key]))
    ranked = sorted(ranks, key=ranks.__getitem__, reverse=True)
    most, best = ranks[ranked[0]] if ranked else (0, 0)
    if every and most * 2 < len(telling):
        return [], 0
    return [key for key in ranked[:_PARAGRAPHS] if ranks[key][0] == most and ranks[key][1] > best * 0.3], most


def _game_first(words: Sequence[str], unknown: int, game: Game, best: ranking.Ranking) -> list[str]:
    """What goes before another game's article: this game's answer, or the word that its excerpt has none."""
    own = ranking.rank(words, unknown, game, articles(game, "en"))
    if own.rules:
        for key, topic in topics().items():
            if {own.rules[0], best.rules[0]} <= set(topic.see):
                return [key, own.rules[0]]
    return own.rules[:1] if own.sure and own.answered >= best.answered else [f"absent/{game}"]


def _by_words(words: Sequence[str], unknown: int, prefer: Game | None, books: Sequence[Book]) -> list[str]:
    ours = ranking.rank(words, unknown, prefer)
    printed, answered = _in_books(words, books)
    if ours.topic:
        topic = topics()[ours.topic]
        # The book may be in the other language, or have other words for it.
        printed = printed or _in_books(words_of(" ".join(topic.title)), books, every=False)[0]
        return [*(key for key in printed if key not in ranking.index().games), ours.topic, *topic.see]
    if not ours.sure:
        return [*(printed or [ELSEWHERE]), *ours.rules[:_NEAREST]] if ours.rules else printed
    if answered > ours.answered and not ours.named:
        return [*printed, *ours.rules[:_NEAREST]]
    titled = [
        key
        for key in printed
        for book in books
        if key not in book.matched and (passage := book.passage(key))
        if not ours.named and set(map(stem, words_of(passage.title))) == set(map(stem, words))
    ]
    if prefer and not ours.named and ranking.index().games.get(ours.rules[0], prefer) is not prefer:
        in_book = printed[:_NEAREST] if answered >= ours.answered else []
        titled = titled or in_book or _game_first(words, unknown, prefer, ours)
    return [*titled, *ours.rules[:_ARTICLES], *printed[:_NEAREST]]


def _defined(query: str, words: Sequence[str], prefer: Game | None) -> list[str]:
    """The terms that the query is, as typed or as read; "what is" aside."""
    bare = " ".join(dropwhile(listed("filler").__contains__, words))
    found = named_terms(query.strip("?.! ")) or named_terms(" ".join(words)) or named_terms(bare)
    return [term.key for term in [term for term in found if term.game is prefer] or found]


def look_up(
    query: str,
    prefer: Game | None = None,
    own: Mapping[str, Sequence[str]] | None = None,
    books: Sequence[Book] = (),
) -> Found:
    """What answers the query. The game being played comes first; `own` has the names of the club's rows."""
    query, index = fold(query[:LONGEST_QUERY]), ranking.index()
    exact = [query] if query in index.games or is_term(query) else []
    if exact and not query.isalpha():
        namesakes = (key_of(book.shelf, query) for book in books if query in book.others)
        return Found((*exact, *dict.fromkeys(namesakes)))
    books = sorted(books, key=lambda book: book.shelf is not prefer)
    number, numbered = "", []
    if cited := _NUMBER.search(query):
        number = re.sub(r"\D", ".", cited[0]).rstrip(".")
        numbered = _numbered(number, books)
        alone = "." in number and not _content(words_of(query.replace(cited[0], "")))
        if numbered or alone or ("." in number and number.split(".")[0] in _OUR_CHAPTERS):
            query = query.replace(cited[0], " ", 1)
        else:
            number = ""
    query = _DISTANCE.sub(" ", query)
    named = {rule: words_of(" ".join(names)) for rule, names in (own or {}).items()}
    content = [word for word in _content(words_of(query)) if len(word) > 2]
    club = {
        rule: [word for word in content if any(_alike(name, word) for name in names)]
        for rule, names in named.items()
    }
    spelt = {word for words in club.values() for word in words}
    read, layout = index.speller.read(query, [book.index for book in books], spelt)
    words = [each for word in read for each in word.meant]
    unknown = sum(not index.speller.knows(word) for word in words)
    if number:
        first = ranking.rank(words, unknown, prefer, numbered).rules if words else []
        keys = [*first, *numbered] or [ELSEWHERE]
    else:
        in_hand = [book for book in books if prefer in (None, book.shelf)]
        keys = _by_words(words, unknown, prefer, in_hand) if words else []
        keys += _in_books(words, [book for book in books if book not in in_hand])[0]
    if ahead := [*exact, *(rule for rule, words in club.items() if words)]:
        keys = [*ahead, *(key for key in keys if key != ELSEWHERE)]
    if not number:
        place = int(bool(keys) and keys[0] != ELSEWHERE)
        keys[place:place] = _defined(query, words, prefer)
    shown = [each for word in read for each in ((word.typed,) if word.unfinished else word.meant)]
    corrected = " ".join([number, *shown]).strip() if shown != words_of(query) and keys else ""
    return Found(tuple(dict.fromkeys(keys)), _lit(words), corrected, layout and bool(corrected))
