"""The answer to an RPF! volley, with return fire and the forecast."""

from typing import TYPE_CHECKING

from assistant.core.answer import Answer
from assistant.core.messages import _, pgettext
from assistant.ui.page import BasePage
from assistant.ui.rpf.dialog_buttons import forecast_button
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.buttons import button

if TYPE_CHECKING:
    from assistant.reports.html import Html


class VolleyView(LiveAnswer):
    def __init__(self, page: BasePage, shot: RpfShot, brief: bool) -> None:
        name, ahead = pgettext("RPF!", "Return fire"), forecast_button(page, shot)
        swap = page.action(name, self._reply, "F6", "Ctrl+9")
        reply = button(name, swap.trigger, name="return fire", hint=_("The target fires back (F6)"))
        super().__init__(page, shot, brief, shot, reply, ahead)
        self._shot, self._return_fire, self._ahead = shot, reply, ahead

    def _reply(self) -> None:
        if self._shot.may_reply:
            self._shot.return_fire()
            self.focus_dice()

    def present(self, answer: Answer) -> None:
        self._return_fire.setVisible(self._shot.may_reply)
        self._ahead.setVisible(answer.refused or answer.outcomes is not None)
        super().present(answer)

    def on_paper(self, html: "Html") -> str:
        from assistant.ui.rpf.table.paper import sheet

        return sheet(self._shot.volley, self._shot.thrown.score, html)
