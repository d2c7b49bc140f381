"""What a look-up finds, in words: an article, a page, a paragraph of the club's book, or an absence."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from assistant.core.messages import Msg, _, joined, verbatim
from assistant.core.values import fold
from assistant.games import TITLES, Game
from assistant.games.profile import Profile
from assistant.i18n import LANGUAGES, say
from assistant.reports import articles, book_pages, definitions
from assistant.reports.parts import views_of
from assistant.rulebook.articles import article, every_article
from assistant.rulebook.book.club_book import Book, passage_in
from assistant.rulebook.references import paragraph_of
from assistant.rulebook.search import Found, look_up
from assistant.rulebook.terms import Term, is_term
from assistant.rulebook.terms import terms as every_term
from assistant.rulebook.vocabulary import topics

_ARTICLES_IN_FULL = 3
SHEET, GLOSSARY = "sheet", "glossary"
PAGES = {
    SHEET: (_("At a glance"), _("The tables and the order of fire, on one page")),
    GLOSSARY: (_("Glossary"), _("Every term in Russian and English, with its meaning")),
    book_pages.BOOKS: (_("The club’s book"), _("Add your own copy, to see the printed text")),
}
NOTHING = _("Nothing found. Try another word, or a number such as 14.2.")
NOT_COVERED = _("The excerpts do not cover this")


class Printed(TypedDict):
    text: str
    page: int | None


class Entry(TypedDict):
    """As `rule --json` has it."""

    rule: str
    title: str
    text: str
    article: NotRequired[str]  # that a term belongs to
    absent: NotRequired[bool]
    book: NotRequired[bool]
    page: NotRequired[int | None]
    printed: NotRequired[Printed]


def is_absent(key: str) -> bool:
    return key.startswith("absent/")


def correction(found: Found) -> Msg | None:
    if found.layout:
        return _("Wrong keyboard layout: read as “{query}”.", query=found.corrected)
    return _("Corrected to “{query}”.", query=found.corrected) if found.corrected else None


def absence(key: str, books: Sequence[Book]) -> tuple[Msg, Msg]:
    """The title and the text for a topic, or a paragraph, that neither our articles nor these books have."""
    if paragraph := paragraph_of(key):
        title = _("Paragraph {number}", number=paragraph[1])
    else:
        title = verbatim(topics()[key].title) if key in topics() else _("Not in the excerpts")
    lack = _("The excerpts that Volley knows are about small-arms fire, and do not cover this.")
    if game := next((game for game in Game if key == f"absent/{game}"), None):
        title = _("Not in the {game} excerpt", game=TITLES[game])
        lack = _("Volley knows such a rule only for another game.")
    if not any(book.recognised for book in books):
        offer = _(
            "Add the club’s own book, and all of its numbered paragraphs can be searched and read here."
        )
    elif paragraph:
        offer = _("No paragraph with this number was found in the club’s book.")
    else:
        offer = _("The club’s book is searched too: try its own words, or a paragraph’s number.")
    return title, joined([lack, offer], " ")


def terms(language: str, game: Game | None = None) -> list[Term]:
    """The glossary, in this language's alphabetical order."""
    wanted = (term for term in every_term().values() if game in (None, term.game))
    return sorted(wanted, key=lambda term: fold(say(term.name, language)).lstrip("«“"))


def _page_text(key: str, language: str) -> str:
    if key == GLOSSARY:
        order = sorted(LANGUAGES, key=lambda code: code != language)
        return "\n".join(
            f"{' — '.join(say(term.name, code) for code in order)}: {say(term.definition, language)}"
            for term in terms(language)
        )
    if key == SHEET:
        rules = [a for a in every_article(language) if a.rule not in views_of(a.game).TABLES.rows]
        grids = (
            grid for each in rules for grid in views_of(each.game).TABLES.grids(each.rule, Profile(), None)
        )
        return "\n\n".join(dict.fromkeys(articles.grid_text(grid, language) for grid in grids))
    return say(_("Add it on the Rules page, or name it on the command line with --book FILE."), language)


def entry(key: str, books: Sequence[Book], language: str) -> Entry:
    if key in PAGES:
        return Entry(rule=key, title=say(PAGES[key][0], language), text=_page_text(key, language))
    if is_term(key):
        term = every_term()[key]
        title, text = definitions.name(term, language), definitions.as_text(term, language)
        found = Entry(rule=key, title=title, text=text, article=term.rule)
        if term.absent:
            found["absent"] = True
        return found
    if is_absent(key):
        title, text = (say(part, language) for part in absence(key, books))
        return Entry(rule=key, title=title, text=text, absent=True)
    passage, paragraph = passage_in(books, key, language), paragraph_of(key)
    if passage and paragraph:
        book, number = passage.book, paragraph[1]
        text = f"{passage.text}\n\n[{say(book_pages.caveat(book), language)}]"
        found = Entry(rule=number, title=passage.title, text=text, book=True, page=passage.page)
        if not book.recognised or any(
            each.number == number for each in every_article("en") if each.game is book.game
        ):
            return found  # as `printed`, it would pass for the text of our rule of that number
    else:
        ours = article(key, language)
        found = Entry(rule=key, title=ours.title, text=articles.as_text(ours, language))
    if passage:
        found["printed"] = Printed(text=passage.text, page=passage.page)
    return found


def as_text(key: str, books: Sequence[Book], language: str) -> str:
    found, passage = entry(key, books, language), passage_in(books, key, language)
    if key in PAGES or is_absent(key) or is_term(key):
        return f"{found['title']}\n\n{found['text']}"
    if passage and paragraph_of(key):
        where = joined([book_pages.kind(passage.book), found["rule"], book_pages.source(passage)], " · ")
        return f"{found['title']} ({say(where, language)})\n\n{found['text']}"
    parts = [f"{found['title']} ({articles.path(article(key, language), language)})", found["text"]]
    if passage:
        parts.append(f"[{say(book_pages.source(passage), language)}]\n{passage.text}")
    elif book_pages.is_missing(key, books):
        parts.append(f"[{say(book_pages.NOT_FOUND, language)}]")
    return "\n\n".join(parts)


def looked_up(
    query: str, language: str, game: Game | None, books: Sequence[Book]
) -> tuple[Sequence[Mapping[str, object]], str]:
    """What answers a query, as data and as text."""
    game = next((each.game for each in books if each.recognised), game)
    found = look_up(query, game, books=books)
    entries = [entry(key, books, language) for key in found.keys]
    absent = bool(entries and entries[0].get("absent"))
    in_full = 1 if absent else _ARTICLES_IN_FULL
    parts: list[object] = [book_pages.OTHER_BOOK if books and not game else None, correction(found)]
    parts += [as_text(key, books, language) for key in found.keys[:in_full]]
    if rest := entries[in_full:]:
        parts.append(joined([_("See also:"), *(f"  {each['rule']}  {each['title']}" for each in rest)], "\n"))
    if not entries:
        parts.append(NOTHING)
    if not books and (absent or not entries):
        parts.append(_("To search the club’s own book too, name it with --book FILE."))
    data = [entry | ({"corrected": found.corrected} if found.corrected else {}) for entry in entries]
    return data, say(joined(filter(None, parts), "\n\n"), language)
