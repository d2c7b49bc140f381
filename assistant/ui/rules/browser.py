"""Shows articles and other long texts, with their pictures and the definitions of their terms."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QCursor, QImage, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QFrame, QTextBrowser, QWidget

from assistant.core.messages import _
from assistant.games import Game
from assistant.reports import definitions
from assistant.reports.html import Html
from assistant.rulebook.terms import is_term, terms
from assistant.ui.diagrams import sketch
from assistant.ui.diagrams.parts import GALLERIES
from assistant.ui.look import look, px
from assistant.ui.rules.embedded_widget import EmbeddedWidget
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import by_touch, column

LIVE = "live"  # the picture's place is taken by a widget


class Browser(QTextBrowser):
    def __init__(self, name: object, follow: Callable[[str], object], defines: bool = True) -> None:
        """If it `defines`, a link to a term opens the definition, and is not followed."""
        super().__init__()
        self.narrow, self._drawn_at = True, 0
        self._resized = QTimer(self, singleShot=True, interval=0)
        self._resized.timeout.connect(self._refit)
        by_touch(self)
        describe(self, name)
        self.setOpenLinks(False)
        self.setAcceptDrops(False)  # the window takes them
        self.setMinimumHeight(px(24))
        self.horizontalScrollBar().rangeChanged.connect(self._overflowed)
        self._overflowed(0, 0)
        self.anchorClicked.connect(lambda url: self._open(url.toString(), follow, defines))
        self._html, self._pictures = "", ("", look.language, look.game)
        self.embedded = EmbeddedWidget(self)

    def _open(self, link: str, follow: Callable[[str], object], defines: bool) -> None:
        if defines and is_term(link):
            Definition(self, link, follow, self._pictures[1])
        else:
            follow(link)

    def present(self, html: str, picture: str = "", language: str = "", game: Game | None = None) -> None:
        """`picture` is what an <img src="picture"> in the text shows."""
        if picture != LIVE:
            self.embedded.hold(None)
        drawn = (picture, language or look.language, game or look.game)
        if (html, drawn) != (self._html, self._pictures):
            self._html, self._pictures = html, drawn
            self._render()

    def _overflowed(self, low: int, high: int) -> None:
        """A full-width table spills a few pixels into the margin, which is not worth a scroll bar."""
        shown, hidden = Qt.ScrollBarPolicy.ScrollBarAsNeeded, Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(shown if high > px(14) else hidden)

    def composer(self, language: str = "") -> Html:
        return Html(language or look.language, look.colours, self.narrow)

    def _render(self) -> None:
        self.document().clear()
        self._drawn_at = self.viewport().width()
        name, language, game = self._pictures
        if name == LIVE:
            self.put("picture", self.embedded.blank())
        elif name:
            width = max(min(self.viewport().width() - px(24), px(460)), 100)
            draw = GALLERIES[game].named(name)
            self.put("picture", sketch.render(draw, language, width, self.devicePixelRatioF()))
        self.setHtml(self.completed(self._html))
        self.embedded.place()

    def put(self, source: str, image: QImage) -> None:
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(source), image)

    def completed(self, html: str) -> str:
        """With whatever depends on the width."""
        return html

    @property
    def fitted(self) -> bool:
        """Whether it has a picture that is drawn to its width."""
        return bool(self._pictures[0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.fitted:
            self._resized.start()  # not now: laying the text out may be what has resized it
        self.embedded.place()

    def _refit(self) -> None:
        if self.fitted and abs(self.viewport().width() - self._drawn_at) > max(px(14), 14):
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
