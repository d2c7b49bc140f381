"""A sheet of questions for a class, with its answer key on a page of its own."""

from typing import Any

from assistant.core.messages import _
from assistant.core.values import Whole
from assistant.learn import drills
from assistant.reports import worksheet
from assistant.reports.html import Html
from assistant.ui import printing
from assistant.ui.learn.view import Classroom, View
from assistant.ui.look import html
from assistant.ui.widgets.basic import button, card, column, divider, row
from assistant.ui.widgets.browser import Browser
from assistant.ui.widgets.controls import Controls

_QUESTIONS, _NUMBER = Whole(1, 100), Whole(0, 99_999)


class WorksheetView(View):
    def __init__(self, room: Classroom) -> None:
        super().__init__(room)
        self.controls = make = Controls(self._change, self.session.notices)
        self.browser = Browser(_("Worksheet"), room.cite)
        tools = row(
            make.stepper("sheet_count", _("Questions"), _QUESTIONS, spread=False),
            make.stepper("sheet_seed", _("Sheet no."), _NUMBER, spread=False),
            None,
            button(_("PDF…"), self._to_pdf, name="pdf"),
            button(_("Print…"), lambda: printing.to_printer(self, self.compose), "primary", "print"),
        )
        self.setLayout(column(card(tools, divider(), self.browser)))
        self.setFocusProxy(make.all["sheet_count"])

    def _change(self, path: str, value: Any, typing: bool) -> None:
        setattr(self.room.study, path, value)
        self.refresh()

    def compose(self, page: Html) -> str:
        study, game, profile = self.room.study, self.session.game, self.session.profile
        questions = drills.series(game, study.sheet_count, study.sheet_seed, profile)
        return worksheet.as_html(questions, game, study.sheet_seed, profile, page)

    def _to_pdf(self) -> None:
        with self.session.notices.reporting():
            printing.to_pdf(
                self, self.session.notices, f"{self.session.game}-{self.room.study.sheet_seed}", self.compose
            )

    def refresh(self) -> None:
        self.controls.present(lambda path: getattr(self.room.study, path))
        self.browser.present(self.compose(html()))
