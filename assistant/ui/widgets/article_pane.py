"""A rule opened beside the work in hand."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.games.profile import Profile
from assistant.ui.widgets.basic import button, column, icon_button, row
from assistant.ui.widgets.browser import Browser


class ArticlePane(QWidget):
    def __init__(self, cite: Callable[[str | None], object], enlarge: Callable[[str], object]) -> None:
        """`cite` is given a link's rule, or None to close."""
        super().__init__()
        self.rule, self.browser = "", Browser(_("Rule"), cite)
        larger = button(_("Open in Rules"), lambda: enlarge(self.rule), "quiet", "read rule")
        close = icon_button("close", _("Close the rule (Esc)"), lambda: cite(None), "close rule")
        self.setLayout(column(row(larger, None, close), self.browser, spacing=2))

    def present(self, rule: str, profile: Profile, shot: object = None) -> None:
        bar = self.browser.verticalScrollBar()
        position, self.rule = bar.value() if rule == self.rule else 0, rule
        self.browser.show_article(rule, profile, shot)
        bar.setValue(position)
