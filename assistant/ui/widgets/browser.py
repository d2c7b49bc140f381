"""Shows articles and other long texts, with their pictures."""

from collections.abc import Callable

from PySide6.QtCore import QUrl
from PySide6.QtGui import QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from assistant.games.rpf.tables import House
from assistant.games.rpf.volley import Volley
from assistant.reports import articles
from assistant.reports.html import Html
from assistant.rulebook.articles import article
from assistant.rulebook.tables import grids_of
from assistant.ui import pictures
from assistant.ui.look import look, px
from assistant.ui.widgets.basic import describe


class Browser(QTextBrowser):
    def __init__(self, name: object, follow: Callable[[str], object]) -> None:
        super().__init__()
        describe(self, name)
        self.setOpenLinks(False)
        self.anchorClicked.connect(lambda url: follow(url.toString()))
        self._html, self._pictures = "", ("", look.language)

    def present(self, html: str, picture: str = "", language: str = "") -> None:
        """`picture` is what an <img src="picture"> in the text shows."""
        self._html, self._pictures = html, (picture, language or look.language)
        self._render()

    def _render(self) -> None:
        self.document().clear()
        name, language = self._pictures
        if name:
            width = min(self.viewport().width() - px(24), px(460))
            image = pictures.render(name, language, max(width, 100), self.devicePixelRatioF())
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl("picture"), image)
        self.setHtml(self._html)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._pictures[0] and abs(event.size().width() - event.oldSize().width()) > px(14):
            self._render()

    def show_article(
        self,
        rule: str,
        house: House,
        shot: Volley | None,
        language: str = "",
        mark: articles.Marker | None = None,
    ) -> None:
        language, picture = language or look.language, pictures.OF_ARTICLE.get(rule, "")
        page = articles.as_html(
            article(rule, language),
            Html(language, look.colours),
            grids_of(rule, house, shot),
            picture and "picture",
            mark,
        )
        self.present(page, picture, language)
