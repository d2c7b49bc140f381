"""What the box's words find among the rules, the terms and the club's books, as rows of a list."""

from assistant.core.messages import _
from assistant.games import TITLES
from assistant.reports import definitions, look_ups
from assistant.reports.book_pages import BOOKS
from assistant.reports.look_ups import PAGES, is_absent
from assistant.reports.parts import views_of
from assistant.rulebook.articles import article, articles, without_links
from assistant.rulebook.book.club_book import Book, passage_in
from assistant.rulebook.references import key_of, paragraph_of
from assistant.rulebook.search import ELSEWHERE, Found, look_up
from assistant.rulebook.terms import is_term, terms
from assistant.ui.look import look, tr
from assistant.ui.rules.highlighter import Marks
from assistant.ui.rules.shelf import Shelf
from assistant.ui.state.session import Reading, Session
from assistant.ui.widgets.lists import Row


class Finder:
    def __init__(self, session: Session) -> None:
        self._session, self._reading = session, session.view(Reading)
        self.shelf, self.books, self.marks = Shelf(session), list[Book](), Marks()
        self._asked: object = None
        self._found, self._rows = Found(), dict[str, Row]()

    @property
    def query(self) -> str:
        return self._reading.query

    def search(self, query: str) -> None:
        """Its best result is the one that the Rules page has open."""
        self._reading.query = query
        self._reading.rule = next(iter(self.look_up().keys), ELSEWHERE)

    def row(self, key: str) -> Row:
        if key not in self._rows:
            self._rows[key] = self._new_row(key)
        return self._rows[key]

    def _new_row(self, key: str) -> Row:
        books, passage = self.books, passage_in(self.books, key, look.language)
        if key in PAGES:
            names = ", ".join(book.name for book in books) if key == BOOKS else ""
            return Row(tr(PAGES[key][0]), (names or tr(PAGES[key][1]),))
        if is_term(key):
            term = terms()[key]
            return Row(definitions.name(term, look.language), (tr(term.definition),), tr(_("term")))
        if is_absent(key):
            return Row(tr(look_ups.absence(key, books)[0]), (tr(look_ups.NOT_COVERED),), "○")
        if passage and (paragraph := paragraph_of(key)):
            book, number, title = passage.book, paragraph[1], passage.title
            text = self.marks.snippet(passage.body.removeprefix(title).lstrip(".: \n"))
            if not book.recognised:
                return Row(title, (f"{book.name}: {text}",), number)
            game, text = book.game, tr(_("Book: {text}", text=text or book.name))
        else:
            found = article(key, look.language)
            game, number, title = found.game, found.number, found.title
            text = self.marks.snippet(without_links(found.text).removeprefix("- "))
        return Row(title, (("" if game is self._session.game else f"{TITLES[game]}: ") + text,), number)

    def look_up(self) -> Found:
        """What the query finds; with none, the contents."""
        game, query, profile = self._session.game, self.query, self._session.profile
        self.books = books = sorted(self.shelf.books, key=lambda book: book.shelf is not game)
        if self._asked != (asked := (query, game, profile, books, look.language)):
            if query.strip():
                found = look_up(query, game, views_of(game).own_words(profile), books)
            else:
                listed = (book for book in books if book.shelf is game or not book.recognised)
                others = (key_of(book.shelf, number) for book in listed for number in book.others)
                found = Found((*PAGES, *articles(game, look.language), *dict.fromkeys(others)))
            self._asked, self._found, self.marks, self._rows = asked, found, Marks(found.terms), {}
        return self._found
