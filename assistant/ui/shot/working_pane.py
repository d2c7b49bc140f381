"""An answer's working, and the article that opens beside it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from assistant.core.steps import Section
from assistant.ui.rules.steps import StepsView
from assistant.ui.state.session import Session
from assistant.ui.widgets.layouts import column, divider, panel, scrolled

if TYPE_CHECKING:
    from assistant.ui.rules.article_pane import ArticlePane


class OpenArticle:
    rule: str | None = None


class WorkingPane(QWidget):
    def __init__(
        self, session: Session, article: OpenArticle | None = None, above: QWidget | None = None
    ) -> None:
        """`article` keeps the one that is open for longer than this pane lasts. `above` scrolls with it."""
        super().__init__()
        self._session, self._open = session, article or OpenArticle()
        self.giving_way: Sequence[QWidget] = ()  # to an open article
        self.steps = StepsView()
        self.steps.cited.connect(self.cite)
        self.article: ArticlePane | None = None
        self._areas = [scrolled(panel(column(above, divider(), (self.steps, 1))) if above else self.steps)]
        self._layout, self._rule = column((self._areas[0], 1), spacing="hair"), divider()
        self._layout.addWidget(self._rule)
        self.setLayout(self._layout)

    def offer(self, glance: QWidget) -> None:
        """A shorter view of the same working."""
        self._areas.append(scrolled(glance))
        self._layout.insertWidget(0, self._areas[1], 1)

    def glance(self, brief: bool) -> None:
        self._areas[not brief].hide()
        self._areas[brief].show()

    def present(self, sections: Sequence[Section]) -> None:
        self.steps.present(sections)
        self.cite(self._open.rule)

    def cite(self, rule: str | None) -> None:
        self._open.rule, session = rule, self._session
        if rule and not self.article:
            from assistant.ui.rules.article_pane import ArticlePane  # brings in the whole reference

            self.article = ArticlePane(self.cite, session)
            self._layout.addWidget(self.article, 3)
        if self.article:
            self.article.setVisible(rule is not None)
            if rule:
                self.article.present(rule, session.profile, session.play.draft.situation)
        self._rule.setVisible(rule is not None)
        for each in self.giving_way:
            each.setVisible(rule is None)

    @property
    def reading(self) -> bool:
        return self._open.rule is not None
