"""Shows articles and other long texts, with their pictures."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from assistant.games import Game
from assistant.games.profile import Profile
from assistant.reports import articles
from assistant.reports.html import Html
from assistant.reports.seam import views_of
from assistant.rulebook.articles import article
from assistant.rulebook.terms import is_term
from assistant.ui.look import look, px
from assistant.ui.seam import screens_of
from assistant.ui.widgets import canvas
from assistant.ui.widgets.embedded_widget import EmbeddedWidget
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import by_touch

_LIVE = "live"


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
        self.inlay = EmbeddedWidget(self)

    def _open(self, link: str, follow: Callable[[str], object], defines: bool) -> None:
        if defines and is_term(link):
            from assistant.ui.widgets.definition import Definition  # which is a Browser itself

            Definition(self, link, follow, self._pictures[1])
        else:
            follow(link)

    def present(self, html: str, picture: str = "", language: str = "", game: Game | None = None) -> None:
        """`picture` is what an <img src="picture"> in the text shows."""
        if picture != _LIVE:
            self.inlay.hold(None)
        drawn = (picture, language or look.language, game or look.game)
        if (html, drawn) != (self._html, self._pictures):
            self._html, self._pictures = html, drawn
            self._render()

    def _overflowed(self, low: int, high: int) -> None:
        """A full-width table spills a few pixels into the margin, which is not worth a scroll bar."""
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAsNeeded if high > px(14) else policy.ScrollBarAlwaysOff
        )

    def composer(self, language: str = "") -> Html:
        return Html(language or look.language, look.colours, self.narrow)

    def _render(self) -> None:
        self.document().clear()
        self._drawn_at = self.viewport().width()
        name, language, game = self._pictures
        if name == _LIVE:
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl("picture"), self.inlay.blank()
            )
        elif name:
            width = min(self.viewport().width() - px(24), px(460))
            image = canvas.render(
                screens_of(game).gallery().named(name), language, max(width, 100), self.devicePixelRatioF()
            )
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl("picture"), image)
        self.setHtml(self.completed(self._html))
        self.inlay.place()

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
        self.inlay.place()

    def _refit(self) -> None:
        if self.fitted and abs(self.viewport().width() - self._drawn_at) > max(px(14), 14):
            position = self.verticalScrollBar().value()
            self._render()
            self.verticalScrollBar().setValue(position)

    def show_article(
        self,
        rule: str,
        profile: Profile,
        shot: object = None,
        language: str = "",
        mark: articles.Marker | None = None,
        extra: str = "",
        quoted: str = "",
    ) -> None:
        """`shot`, of the game on screen, lights its row and column."""
        found = article(rule, language := language or look.language)
        gallery = screens_of(found.game).gallery()
        picture = _LIVE if rule in gallery.live else gallery.of_article.get(rule, "")
        if picture == _LIVE and (key := (rule, language, profile)) != self.inlay.key:
            self.inlay.hold(gallery.live[rule](*key), key)
            self._html = ""
        grids = views_of(found.game).grids(rule, profile, shot if found.game is look.game else None)
        page = articles.as_html(
            found, self.composer(language), grids, picture and "picture", mark, extra, quoted
        )
        self.present(page, picture, language, found.game)
