"""A rule opened beside the work in hand."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.games.profile import Profile
from assistant.reports.book_pages import BOOKS
from assistant.ui.rules.reader import Reader
from assistant.ui.rules.shelf import Shelf
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button, icon_button
from assistant.ui.widgets.layouts import column, row


class ArticlePane(QWidget):
    def __init__(self, cite: Callable[[str | None], object], session: Session) -> None:
        """`cite` is given a link's rule, or None to close."""
        super().__init__()
        self.rule, self._shelf = "", Shelf(session)
        self.browser = Reader(_("Rule"), lambda link: session.read(link) if link == BOOKS else cite(link))
        self._to_passage = button(_("Book ↓"), self._show_passage, "quiet", "printed text")
        larger = button(_("Open in Rules"), lambda: session.read(self.rule), "quiet", "read rule")
        close = icon_button("close", _("Close the rule (Esc)"), lambda: cite(None), "close rule")
        self.setLayout(column(row(larger, self._to_passage, None, close), self.browser, spacing="hair"))

    def _show_passage(self) -> None:
        self.browser.scrollToAnchor("printed")

    def present(self, rule: str, profile: Profile, shot: object = None) -> None:
        bar = self.browser.verticalScrollBar()
        position, self.rule = bar.value() if rule == self.rule else 0, rule
        self.browser.show_rule(rule, self._shelf.books, profile, shot)
        passage = self.browser.passage
        self._to_passage.setVisible(bool(passage and rule in passage.book.matched))
        bar.setValue(position)
