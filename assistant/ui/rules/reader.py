"""Shows what a citation or a look-up leads to, with the club's book."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QImage, QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.profile import Profile
from assistant.reports import book_pages
from assistant.reports.book_pages import BOOKS
from assistant.reports.html import Marker
from assistant.rulebook.book.club_book import Book, Passage
from assistant.rulebook.book.lines import Box
from assistant.ui.diagrams.parts import GALLERIES
from assistant.ui.look import colour, look, px, tr
from assistant.ui.rules.browser import Browser
from assistant.ui.rules.pdf_pages import PageDialog, drawn, parts_of
from assistant.ui.rules.shelf import Shelf
from assistant.ui.rules.topics import Context, topic
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button, icon_button
from assistant.ui.widgets.layouts import column, row

_PAUSE = 120  # ms without a key press, before a PDF's page is drawn
_MOST_PICTURES = 4
_LARGEST = 2.0  # pixels to a point


def _blank(width: int, height: int, fill: QColor | Qt.GlobalColor) -> QImage:
    """A picture that keeps room in the text."""
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(fill)
    return image


class Reader(Browser):
    def __init__(self, name: object, follow: Callable[[str], object]) -> None:
        super().__init__(name, follow)
        self.passage: Passage | None = None
        self._parts: dict[str, tuple[int, Box, int]] = {}  # each picture's page, part and width
        self._problem = ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._draw_pages)
        self._live: QWidget | None = None  # stands where the text has its picture, and scrolls with it
        self._live_of: tuple[str, str, Profile] | None = None
        self.verticalScrollBar().valueChanged.connect(self._place_live)
        self.document().documentLayout().documentSizeChanged.connect(self._place_live)

    def _open(self, link: str) -> None:
        if link.startswith("page/") and self.passage:
            PageDialog(self, self.passage, int(link.removeprefix("page/")))
        else:
            super()._open(link)

    def _hold(self, passage: Passage | None, live_of: tuple[str, str, Profile] | None = None) -> None:
        if passage != self.passage:
            self.passage, self._problem, self._html = passage, "", ""
        if live_of != self._live_of:
            if self._live:
                self._live.hide()
                self._live.deleteLater()
            self._live, self._live_of, self._html = None, live_of, ""

    def show_passage(self, passage: Passage, mark: Marker) -> None:
        self._hold(passage)
        self.present(book_pages.beside(passage, self.composer(), mark, boxed=False))

    def show_topic(self, key: str, given: Context, language: str) -> None:
        shown = topic(key, given, language)
        live = shown.game and shown.picture in GALLERIES[shown.game].live
        passage = shown.passage if given.quoting else None
        self._hold(passage, (shown.picture, language, given.profile) if live else None)
        self.present(shown.page(self.composer(language)), shown.picture, language, shown.game)

    def show_rule(self, key: str, books: Sequence[Book], profile: Profile, shot: object = None) -> None:
        self.show_topic(key, Context(books, profile, shot), look.language)

    def _illustrated(self, room: int) -> str:
        if not self._live_of:
            super()._illustrated(room)
        else:
            self._live = self._live or GALLERIES[self._game].live[self._picture](*self._live_of)
            self._live.setParent(self.viewport())
            self._live.setFixedSize(min(max(room, 100), px(620)), px(330))
            self._live.show()
            self._put("picture", _blank(self._live.width(), self._live.height(), Qt.GlobalColor.transparent))
        return self._html.replace(book_pages.PICTURES, self._room_for_pages(room))

    def _place_live(self) -> None:
        if self._live and not (found := self.document().find("\ufffc")).isNull():
            found.setPosition(found.selectionStart())
            self._live.move(self.cursorRect(found).topLeft())

    def _render(self) -> None:
        super()._render()
        self._place_live()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_live()

    def _room_for_pages(self, room: int) -> str:
        """Their pictures are drawn once the typing pauses."""
        self._parts, pictures = {}, ""
        if self._problem:
            return f'<p style="color:{look.colours.bad}"><small>{escape(self._problem)}</small></p>'
        parts = parts_of(self.passage) if self.passage and book_pages.PICTURES in self._html else []
        for place, (number, part) in enumerate(parts[:_MOST_PICTURES]):
            (left, top, right, bottom), source = part, f"picture/{place}"
            width = max(min(room, px((right - left) * _LARGEST)), 60)
            self._parts[source] = number, part, width
            self._put(source, _blank(1, 1, colour(look.colours.well)))
            size = f'width="{width}" height="{round(width * (bottom - top) / (right - left))}"'
            name = escape(tr(_("page {number}", number=number)))
            pictures += f'<p><a href="page/{number}"><img src="{source}" alt="{name}" {size}></a></p>'
            self._pause.start()
        return pictures

    def _draw_pages(self) -> None:
        try:
            for source, (number, part, width) in self._parts.items():
                assert self.passage
                self._put(source, drawn(self.passage, number, width, self.devicePixelRatioF(), part)[0])
        except InputError as error:
            self._problem = tr(error.message)
            self._render()
        self.viewport().update()


class ArticlePane(QWidget):
    """A rule opened beside the work in hand."""

    def __init__(self, cite: Callable[[str | None], object], session: Session) -> None:
        """`cite` is given a link's rule, or None to close."""
        super().__init__()
        self.rule, self._shelf = "", Shelf(session)
        self.browser = Reader(_("Rule"), lambda link: session.read(link) if link == BOOKS else cite(link))
        to_passage = partial(self.browser.scrollToAnchor, "printed")
        self._to_passage = button(_("Book ↓"), to_passage, "quiet", "printed text")
        larger = button(_("Open in Rules"), lambda: session.read(self.rule), "quiet", "read rule")
        close = icon_button("close", _("Close the rule (Esc)"), lambda: cite(None), "close rule")
        self.setLayout(column(row(larger, self._to_passage, None, close), self.browser, spacing="hair"))

    def present(self, rule: str, profile: Profile, shot: object = None) -> None:
        bar = self.browser.verticalScrollBar()
        position, self.rule = bar.value() if rule == self.rule else 0, rule
        self.browser.show_rule(rule, self._shelf.books, profile, shot)
        passage = self.browser.passage
        self._to_passage.setVisible(bool(passage and rule in passage.book.matched))
        bar.setValue(position)
