"""Shows articles and other long texts, with their pictures and the definitions of their terms."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QCursor, QImage, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser, QWidget

from assistant.core.messages import _
from assistant.games import Game
from assistant.reports import definitions
from assistant.reports.html import Html
from assistant.rulebook.terms import is_term, terms, uses
from assistant.ui.diagrams import sketch
from assistant.ui.diagrams.parts import GALLERIES
from assistant.ui.look import look, px
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import by_touch, column


class Browser(QTextBrowser):
    def __init__(self, name: object, follow: Callable[[str], object], defines: bool = True) -> None:
        """If it `defines`, a link to a term opens the definition, and is not followed."""
        super().__init__(openLinks=False)
        self.narrow, self._follow, self._defines = True, follow, defines
        self._html, self._picture, self._language, self._game = "", "", look.language, look.game
        self._drawn_at: int | None = None  # the width to which its pictures are drawn, if it has any
        self._resized = QTimer(self, singleShot=True, interval=0)
        self._resized.timeout.connect(self._refit)
        by_touch(self)
        describe(self, name)
        self.setAcceptDrops(False)  # the window takes them
        self.setMinimumHeight(px(24))
        self.horizontalScrollBar().rangeChanged.connect(self._overflowed)
        self._overflowed(0, 0)
        self.anchorClicked.connect(lambda url: self._open(url.toString()))

    def _open(self, link: str) -> None:
        if self._defines and is_term(link):
            Definition(self, link, self._follow, self._language)
        else:
            self._follow(link)

    def present(self, html: str, picture: str = "", language: str = "", game: Game | None = None) -> None:
        """`picture` is what an <img src="picture"> in the text shows."""
        wanted = html, picture, language or look.language, game or look.game
        if wanted != (self._html, self._picture, self._language, self._game):
            self._html, self._picture, self._language, self._game = wanted
            self._render()

    def _overflowed(self, low: int, high: int) -> None:
        """A full-width table spills a few pixels into the margin, which is not worth a scroll bar."""
        shown, hidden = Qt.ScrollBarPolicy.ScrollBarAsNeeded, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(shown if high > px(14) else hidden)

    def composer(self, language: str = "") -> Html:
        return Html(language or look.language, look.colours, self.narrow)

    def _render(self) -> None:
        self.document().clear()
        self._drawn_at = None
        self.setHtml(self._illustrated(self.viewport().width() - px(24)))

    def _illustrated(self, room: int) -> str:
        """The text, once its pictures are drawn to this width."""
        if self._picture:
            draw, width = GALLERIES[self._game].named(self._picture), max(min(room, px(460)), 100)
            self._put("picture", sketch.render(draw, self._language, width, self.devicePixelRatioF()))
        return self._html

    def _put(self, source: str, image: QImage) -> None:
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(source), image)
        self._drawn_at = self._drawn_at or self.viewport().width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resized.start()  # not now: laying the text out may be what has resized it

    def _refit(self) -> None:
        if self._drawn_at is not None and abs(self.viewport().width() - self._drawn_at) > max(px(14), 14):
            position = self.verticalScrollBar().value()
            self._render()
            self.verticalScrollBar().setValue(position)


class Definition(QFrame):
    """A term's definition, on a card that opens under the pointer and closes at a click elsewhere."""

    def __init__(
        self,
        parent: QWidget,
        key: str,
        cite: Callable[[str], object],
        language: str = "",
        also: Sequence[str] = (),
    ) -> None:
        """`also` has the other terms of the line that was clicked."""
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("card")
        self._cite, self._language, self._also = cite, language, also
        self.browser = Browser(_("Definition"), self._follow, defines=False)
        self.setLayout(column(self.browser, margin="wide"))
        self.setFixedWidth(px(390))
        pointed = parent.rect().contains(parent.mapFromGlobal(QCursor.pos()))
        self._corner = (QCursor.pos() if pointed else parent.mapToGlobal(QPoint())) + QPoint(-px(40), px(14))
        self.show()
        self._follow(key)
        self.browser.setFocus()

    def _follow(self, key: str) -> None:
        if not is_term(key):
            self.close()
            self._cite(key)
            return
        term, room = terms()[key], self.screen().availableGeometry()
        html = self.browser.composer(self._language)
        others = (html.link(each, html.text(terms()[each].name)) for each in self._also if each != key)
        page = definitions.as_html(term, html) + "".join(f"<small>{each}</small> &nbsp; " for each in others)
        self.browser.present(page, term.picture, self._language, term.game)
        self.setFixedHeight(min(int(self.browser.document().size().height()) + px(30), room.height()))
        self.move(
            max(min(self._corner.x(), room.right() - self.width()), room.left()),
            max(min(self._corner.y(), room.bottom() - self.height()), room.top()),
        )


def define(parent: QWidget, text: str, cite: Callable[[str], object]) -> None:
    """Opens the first of the terms that the text uses, if it uses any."""
    if used := list(dict.fromkeys(use.term.key for use in uses(text, look.game, look.language))):
        Definition(parent, used[0], cite, also=used)
