"""A sheet of questions for a class, with its answer key on a page of its own."""

from functools import partial

from assistant.core.messages import _
from assistant.core.values import Whole
from assistant.learn import drills
from assistant.reports import worksheet
from assistant.reports.html import Html
from assistant.ui.learn.topics import TopicsButton
from assistant.ui.learn.view import LearnContext, View
from assistant.ui.look import html
from assistant.ui.rules.browser import Browser
from assistant.ui.seam import screens_of
from assistant.ui.widgets.form_controls import Controls
from assistant.ui.widgets.layouts import card, column, divider, row

_QUESTIONS, _NUMBER = Whole(1, 100), Whole(0, 99_999)
_HINTS = {
    "sheet_count": _("The questions get harder towards the end of the sheet."),
    "sheet_seed": _("The same number, topics and count always give the same sheet."),
}


class WorksheetView(View):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        self.controls = make = Controls(self._change, self.session.notices, _HINTS)
        self.browser = Browser(_("Worksheet"), context.cite)
        tools = row(
            make.stepper("sheet_count", _("Questions"), _QUESTIONS, spread=False),
            make.stepper("sheet_seed", _("Sheet no."), _NUMBER, spread=False),
            None,
            *self.paper(self.compose, lambda: context.state.sheet_seed),
        )
        self.topics, self._scene = (
            TopicsButton(self, "worksheet", self.refresh),
            screens_of(self.session.game).scene(),
        )
        self._scene.setParent(self)
        self._scene.hide()
        self.setLayout(column(card(tools, self.topics, divider(), self.browser)))
        self.setFocusProxy(make.all["sheet_count"])

    def _change(self, path: str, value: object, typing: bool) -> None:
        setattr(self.context.state, path, value)
        self.refresh()

    def compose(self, page: Html, screen: bool = False) -> str:
        state, game, profile = self.context.state, self.session.game, self.session.profile
        topics = self.topics.topics
        topics = () if topics == drills.topics_of(game, profile) else topics
        questions = drills.series(game, state.sheet_count, state.sheet_seed, profile, topics)
        return worksheet.as_html(
            questions,
            game,
            state.sheet_seed,
            profile,
            page,
            topics,
            partial(self._scene.on_paper, screen=screen),
        )

    def refresh(self) -> None:
        self.controls.present(lambda path: getattr(self.context.state, path))
        self.topics.refresh()
        self.browser.present(self.compose(html(), screen=True))
