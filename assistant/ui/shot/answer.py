"""The working of the shot in progress, and the article that opens beside it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.core.steps import Section, Step, Tone
from assistant.ui.page import BasePage
from assistant.ui.widgets.layouts import column, divider, scrolled
from assistant.ui.widgets.steps import StepsView

if TYPE_CHECKING:
    from assistant.ui.rules.article_pane import ArticlePane


class OpenArticle:
    rule: str | None = None


class WorkingPane(QWidget):
    def __init__(self, page: BasePage) -> None:
        super().__init__()
        self._session, self._open = page.session, page.session.view(OpenArticle)
        self.giving_way: Sequence[QWidget] = ()  # to an open article
        self.steps = StepsView()
        self.steps.cited.connect(self.cite)
        self.article: ArticlePane | None = None
        self._areas = [scrolled(self.steps)]
        self._layout, self._rule = column((self._areas[0], 1), spacing=2), divider()
        self._layout.addWidget(self._rule)
        self.setLayout(self._layout)

    def offer(self, glance: QWidget) -> None:
        """A shorter view of the same working."""
        self._areas.append(scrolled(glance))
        self._layout.insertWidget(0, self._areas[1], 1)

    def glance(self, brief: bool) -> None:
        self._areas[not brief].hide()
        self._areas[brief].show()

    def warnings(self) -> Section:
        play = self._session.play
        heading = _("Its basis has changed") if play.draft.applied else _("Check before you apply")
        return Section(heading, play.warnings(), Tone.WARNING)

    def present(self, sections: Sequence[Section], current: Step | None = None, warn: bool = True) -> None:
        warnings = [each for each in ([self.warnings()] if warn else []) if each.steps]
        self.steps.present([*warnings, *sections], current)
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
