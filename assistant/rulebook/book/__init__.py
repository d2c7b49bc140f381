"""The club’s own books: their lines, their numbered paragraphs, and the passages behind our articles."""

from assistant.rulebook.book.club_book import Book as Book
from assistant.rulebook.book.club_book import Passage as Passage
from assistant.rulebook.book.club_book import passage_in as passage_in
