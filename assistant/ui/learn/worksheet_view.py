"""A sheet of questions for a class, with its answer key on a page of its own."""

from functools import partial

from assistant.core.messages import _
from assistant.core.values import Whole
from assistant.games.facts import Fact, Value
from assistant.learn import drills
from assistant.reports import worksheet
from assistant.reports.html import Html
from assistant.ui.facts.subject import Subject
from assistant.ui.facts.view import FactView
from assistant.ui.learn.topics import TopicsButton
from assistant.ui.learn.view import LearnContext, View
from assistant.ui.look import html
from assistant.ui.parts import screens_of
from assistant.ui.rules.browser import Browser
from assistant.ui.widgets.layouts import card, column, divider, row

_SETTINGS = (
    Fact(
        "sheet_count",
        _("Questions"),
        _("The questions get harder towards the end of the sheet."),
        values=Whole(1, 100),
    ),
    Fact(
        "sheet_seed",
        _("Sheet no."),
        _("The same number, topics and count always give the same sheet."),
        values=Whole(0, 99_999),
    ),
)


class WorksheetView(View):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        self._settings = FactView(
            Subject(partial(getattr, context.state), self._change), self.session.notices
        )
        self.browser = Browser(_("Worksheet"), context.cite)
        tools = row(
            *(self._settings.control(fact, compact=True) for fact in _SETTINGS),
            None,
            *self.paper(self.compose, lambda: context.state.sheet_seed),
        )
        self.topics = TopicsButton(self, "worksheet", self.refresh)
        self._scene = screens_of(self.session.game).scene()
        self._scene.setParent(self)
        self._scene.hide()
        self.setLayout(column(card(tools, self.topics, divider(), self.browser)))
        self.setFocusProxy(self._settings.controls["sheet_count"])

    def _change(self, path: str, value: Value, typing: bool) -> None:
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
        self._settings.refresh()
        self.topics.refresh()
        self.browser.present(self.compose(html(), screen=True))
