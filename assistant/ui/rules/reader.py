"""Shows what a citation or a look-up leads to, with the club's book."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.profile import Profile
from assistant.reports import articles, book_pages, definitions, look_ups
from assistant.reports.html import Marker
from assistant.reports.parts import views_of
from assistant.rulebook.articles import Article, article
from assistant.rulebook.book.club_book import Book, Passage, followed, passage_in
from assistant.rulebook.book.lines import Box
from assistant.rulebook.references import club_paragraph, paragraph_of
from assistant.rulebook.terms import is_term, terms
from assistant.rulebook.vocabulary import topics
from assistant.ui.diagrams.parts import GALLERIES
from assistant.ui.look import colour, look, px, tr
from assistant.ui.rules.browser import LIVE, Browser
from assistant.ui.rules.pdf_pages import PageDialog, drawn, parts_of

_PAUSE = 120  # ms without a key press, before a PDF's page is drawn
_MOST_PICTURES = 4
_LARGEST = 2.0  # pixels to a point


class Reader(Browser):
    def __init__(self, name: object, follow: Callable[[str], object]) -> None:
        super().__init__(name, partial(self._clicked, follow))
        self.passage: Passage | None = None
        self._parts: dict[str, tuple[int, Box, int]] = {}  # each picture's page, part and width
        self._problem = ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._draw_pages)

    def _clicked(self, follow: Callable[[str], object], link: str) -> None:
        if link.startswith("page/") and self.passage:
            PageDialog(self, self.passage, int(link.removeprefix("page/")))
        else:
            follow(link)

    def _quote(self, passage: Passage | None) -> None:
        if passage != self.passage:
            self.passage, self._problem, self._html = passage, "", ""

    def show_page(self, html: str) -> None:
        self._quote(None)
        self.present(html)

    def show_passage(self, passage: Passage, mark: Marker) -> None:
        self._quote(passage)
        self.present(book_pages.beside(passage, self.composer(), mark, boxed=False))

    def show_rule(
        self,
        key: str,
        books: Sequence[Book],
        profile: Profile,
        shot: object = None,
        language: str = "",
        mark: Marker = escape,
        extra: str = "",
        quoting: bool = True,
    ) -> None:
        """An article, a paragraph of the book or an absence. Unless `quoting`, the passage is elsewhere."""
        key = followed(key, look.game, books)
        html, paragraph = self.composer(language), paragraph_of(key)
        passage = passage_in(books, key, html.language) if quoting else None
        self._quote(passage)
        if is_term(key):
            term = terms()[key]
            self.present(definitions.as_html(term, html, mark), term.picture, language, term.game)
        elif paragraph and passage:
            self.present(book_pages.paragraph(paragraph[1], passage, html, mark))
        elif (cited := club_paragraph(key)) is not None:
            self.present(book_pages.club_rule(cited, any(book.shelf is look.game for book in books), html))
        elif paragraph or look_ups.is_absent(key):
            having = [book for book in books if book.shelf == (paragraph[0] if paragraph else look.game)]
            nearest = topics()[key].see if key in topics() else ()
            self.present(book_pages.not_covered(*look_ups.absence(key, having), nearest, html))
        else:
            quoted = (
                book_pages.beside(passage, html, mark) if passage else book_pages.missing(key, books, html)
            )
            found = article(key, html.language)
            picture = self._picture_of(found, html.language, profile)
            grids = views_of(found.game).grids(key, profile, shot if found.game is look.game else None)
            page = articles.as_html(found, html, grids, picture and "picture", mark, extra, quoted)
            self.present(page, picture, language, found.game)

    def _picture_of(self, found: Article, language: str, profile: Profile) -> str:
        """The name of an article's picture. One that can be played with is made here."""
        gallery = GALLERIES[found.game]
        if found.rule not in gallery.live:
            return gallery.of_article.get(found.rule, "")
        if (key := (found.rule, language, profile)) != self.embedded.key:
            self.embedded.hold(gallery.live[found.rule](*key), key)
            self._html = ""
        return LIVE

    @property
    def fitted(self) -> bool:
        return super().fitted or bool(self._parts)

    def completed(self, html: str) -> str:
        """Keeps room for the pages' pictures, which are drawn once the typing pauses."""
        parts = parts_of(self.passage) if self.passage and book_pages.PICTURES in html else []
        self._parts, pictures, blank = {}, [], QImage(1, 1, QImage.Format.Format_RGB32)
        blank.fill(colour(look.colours.well))
        for place, (number, part) in enumerate([] if self._problem else parts[:_MOST_PICTURES]):
            (left, top, right, bottom), source = part, f"picture/{place}"
            largest = round((right - left) * px(14) / 14 * _LARGEST)
            width = max(min(self.viewport().width() - px(24), largest), 60)
            self._parts[source] = number, part, width
            self.put(source, blank)
            size = f'width="{width}" height="{round(width * (bottom - top) / (right - left))}"'
            name = escape(tr(_("page {number}", number=number)))
            pictures.append(f'<p><a href="page/{number}"><img src="{source}" alt="{name}" {size}></a></p>')
        if self._parts:
            self._pause.start()
        if self._problem:
            pictures.append(f'<p style="color:{look.colours.bad}"><small>{escape(self._problem)}</small></p>')
        return html.replace(book_pages.PICTURES, "".join(pictures))

    def _draw_pages(self) -> None:
        try:
            for source, (number, part, width) in self._parts.items():
                assert self.passage
                image, _scale = drawn(self.passage, number, width, self.devicePixelRatioF(), part)
                self.put(source, image)
        except InputError as error:
            self._problem = tr(error.message)
            self._render()
        self.viewport().update()
