"""Every learner of this PC against the topics, to look at and to print."""

from assistant.core.messages import _
from assistant.learn import classes
from assistant.reports import class_sheet
from assistant.reports.html import Html
from assistant.ui.learn.view import LearnContext, View
from assistant.ui.look import html
from assistant.ui.rules.browser import Browser
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.layouts import card, column, row


class ClassView(View):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        self.browser = Browser(_("The class"), context.cite)
        self._weak = button(_("Worksheet on the weak spots"), self._set_work, "primary", "weak spots")
        self.setLayout(
            column(card(self.browser, row(*self.paper(self.compose, lambda: "class"), None, self._weak)))
        )
        self.setFocusProxy(self.browser)

    def _spots(self) -> tuple[str, ...]:
        return classes.weak_spots(
            self.session.game, self.session.profile, self.context.learners.progress.learners.values()
        )

    def _set_work(self) -> None:
        self.context.state.topics[self.session.game, "worksheet"] = self._spots()
        self.context.state.go(self.session.game, "worksheet")
        self.context.changed()

    def compose(self, page: Html, current: str | None = None) -> str:
        learners = self.context.learners
        pupils = learners.progress.learners or {learners.name: learners.learner}
        return class_sheet.as_html(self.session.game, self.session.profile, pupils, page, current)

    def refresh(self) -> None:
        self._weak.setEnabled(bool(self._spots()))
        self.browser.present(self.compose(html(), self.context.learners.name))
