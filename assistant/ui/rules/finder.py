"""What the box's words find among the rules, the terms and the club's books."""

from assistant.reports.look_ups import PAGES
from assistant.reports.parts import views_of
from assistant.rulebook.articles import articles
from assistant.rulebook.references import key_of
from assistant.rulebook.search import ELSEWHERE, Found, look_up
from assistant.ui.look import look
from assistant.ui.rules.shelf import Shelf
from assistant.ui.rules.topics import Context, Marks, topic
from assistant.ui.state.session import Reading, Session
from assistant.ui.widgets.lists import Row


class Finder:
    def __init__(self, session: Session) -> None:
        self._session, self.reading, self.shelf = session, session.view(Reading), Shelf(session)
        self.found, self.context = Found(), Context((), session.profile)
        self._asked: object = None
        self._rows: dict[str, Row] = {}

    def search(self, query: str) -> None:
        """Its best result is the one that the Rules page has open."""
        self.reading.query = query
        self.reading.rule = next(iter(self.look_up().keys), ELSEWHERE)

    def row(self, key: str) -> Row:
        if key not in self._rows:
            self._rows[key] = topic(key, self.context, look.language).row
        return self._rows[key]

    def look_up(self) -> Found:
        """What the query finds; with none, the contents."""
        game, query, profile = self._session.game, self.reading.query, self._session.profile
        books = sorted(self.shelf.books, key=lambda book: book.shelf is not game)
        if self._asked != (asked := (query, game, profile, books, look.language)):
            if query.strip():
                self.found = look_up(query, game, views_of(game).TABLES.own_words(profile), books)
            else:
                listed = (book for book in books if book.shelf is game or not book.recognised)
                others = (key_of(book.shelf, number) for book in listed for number in book.others)
                self.found = Found((*PAGES, *articles(game, look.language), *dict.fromkeys(others)))
            self._asked, self._rows = asked, {}
            self.context = Context(books, profile, marks=Marks(self.found.terms))
        return self.found
