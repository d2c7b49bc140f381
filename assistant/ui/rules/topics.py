"""What a citation's or a look-up's key stands for. Only here are the kinds of key told apart."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from html import escape
from typing import NamedTuple

from assistant.core.messages import _
from assistant.core.steps import Source
from assistant.games import TITLES, AnySituation, Game
from assistant.games.profile import Profile
from assistant.i18n import LANGUAGES, say
from assistant.reports import articles, book_pages, definitions, look_ups, printed_pages
from assistant.reports.html import Html
from assistant.reports.look_ups import GLOSSARY, PAGES, SHEET
from assistant.reports.parts import views_of
from assistant.rulebook.articles import Article, article, without_links
from assistant.rulebook.book.club_book import Book, Passage, followed, passage_in
from assistant.rulebook.references import club_paragraph, paragraph_of
from assistant.rulebook.search import matches
from assistant.rulebook.terms import is_term, terms
from assistant.rulebook.vocabulary import topics
from assistant.ui.diagrams.parts import GALLERIES
from assistant.ui.look import look, tr
from assistant.ui.widgets.lists import Row
from assistant.words.stems import WORD

_LEAD = 14  # characters shown before the first match


class Marks:
    """Shows where a query's words stand in a text."""

    def __init__(self, terms: Sequence[str] = ()) -> None:
        self._terms = terms
        starts = {term[:2] for term in terms}
        self._lit = cache(lambda word: word[:2].lower().replace("ё", "е") in starts and matches(word, terms))

    def spans(self, text: str) -> list[tuple[int, int]]:
        return [word.span() for word in WORD.finditer(text) if self._lit(word[0])] if self._terms else []

    def html(self, text: str) -> str:
        lit = f'<span style="background:{look.colours.marker}">{{}}</span>'.format
        words = ((start, end, lit(escape(text[start:end]))) for start, end in self.spans(text))
        return definitions.spliced(text, escape, words)

    def snippet(self, text: str) -> str:
        lit = (word.start() for word in WORD.finditer(text if self._terms else "") if self._lit(word[0]))
        start = text.rfind(" ", 0, max(next(lit, 0) - _LEAD, 0)) + 1
        return ("…" if start else "") + text[start : start + 200]


class Context(NamedTuple):
    """What a topic's page is made from."""

    books: Sequence[Book]
    profile: Profile
    shot: object = None  # in progress, for the tables to mark
    marks: Marks = Marks()
    extra: str = ""  # HTML that follows an article
    quoting: bool = True  # whether an article has its printed passage under it


class Topic(NamedTuple):
    row: Row  # for a list
    page: Callable[[Html], str]
    passage: Passage | None = None
    game: Game | None = None
    picture: str = ""
    trial: AnySituation | None = None  # the shot that shows it at work
    translated: bool = False
    wants_book: bool = False


def _glossary(marks: Marks, html: Html) -> str:
    other = next(code for code in LANGUAGES if code != html.language)
    rows = []
    for term in look_ups.terms(html.language, look.game):
        name, other_name = (marks.html(say(term.name, code)) for code in (html.language, other))
        names = f"{html.link(term.key, f'<b>{name}</b>')}<br><small>{html.muted(other_name)}</small>"
        meaning = html.text(term.definition) + f" <small>{html.tag(Source.ABSENT)}</small>" * term.absent
        rule = f"<small>{html.cite(term.rule, brief=True)}</small>"
        rows.append(html.cell(names, width="28%") + html.cell(meaning) + html.cell(rule, "right"))
    return html.heading(_("Glossary"), 2) + html.table(rows)


def _own_page(key: str, given: Context) -> Topic:
    title, about = map(tr, PAGES[key])
    row = Row(title, (about,))
    if key == SHEET:
        page = partial(printed_pages.reference, look.game, given.profile)
        return Topic(row, lambda html: page(html, given.shot), translated=True)
    if key == GLOSSARY:
        return Topic(row, partial(_glossary, given.marks))
    names = ", ".join(book.name for book in given.books)
    return Topic(Row(title, (names or about,)), partial(book_pages.shelf, given.books), wants_book=True)


def _of_game(game: Game, text: str) -> str:
    return text if game is look.game else f"{TITLES[game]}: {text}"


def _paragraph(number: str, passage: Passage, marks: Marks) -> Topic:
    book, title = passage.book, passage.title
    text = marks.snippet(passage.body.removeprefix(title).lstrip(".: \n"))
    ours = _of_game(book.game, tr(_("Book: {text}", text=text or book.name)))
    row = Row(title, (ours if book.recognised else f"{book.name}: {text}",), number)
    return Topic(row, partial(book_pages.paragraph, number, passage, mark=marks.html), passage)


def _article(found: Article, passage: Passage | None, given: Context) -> Topic:
    rule, views, mark = found.rule, views_of(found.game), given.marks.html
    picture = GALLERIES[found.game].picture_of(rule)

    def page(html: Html) -> str:
        grids = views.TABLES.grids(rule, given.profile, given.shot if found.game is look.game else None)
        quoted = book_pages.missing(rule, given.books, html)
        if passage and given.quoting:
            quoted = book_pages.beside(passage, html, mark)
        return articles.as_html(found, html, grids, picture and "picture", mark, given.extra, quoted)

    text = _of_game(found.game, given.marks.snippet(without_links(found.text).removeprefix("- ")))
    row = Row(found.title, (text,), found.number)
    return Topic(row, page, passage, found.game, picture, views.TRIALS.get(rule), translated=True)


def topic(key: str, given: Context, language: str) -> Topic:
    books, key = given.books, followed(key, look.game, given.books)
    passage, paragraph = passage_in(books, key, language), paragraph_of(key)
    if key in PAGES:
        return _own_page(key, given)
    if is_term(key):
        term = terms()[key]
        row = Row(definitions.name(term, language), (tr(term.definition),), tr(_("term")))
        page = partial(definitions.as_html, term, mark=given.marks.html)
        return Topic(row, page, game=term.game, picture=term.picture)
    if paragraph and passage:
        return _paragraph(paragraph[1], passage, given.marks)
    if (cited := club_paragraph(key)) is not None:
        has_book = any(book.shelf is look.game for book in books)
        return Topic(Row(cited), partial(book_pages.club_rule, cited, has_book), wants_book=True)
    if paragraph or look_ups.is_absent(key):
        shelf = paragraph[0] if paragraph else look.game
        title, why = look_ups.absence(key, [book for book in books if book.shelf == shelf])
        page = partial(book_pages.not_covered, title, why, topics()[key].see if key in topics() else ())
        return Topic(Row(tr(title), (tr(look_ups.NOT_COVERED),), "○"), page, wants_book=True)
    return _article(article(key, language), passage, given)
