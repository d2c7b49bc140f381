"""RPF!'s screens. Those of a later page, and the dialogs, are imported when they are opened."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from assistant.core.answer import Answer
from assistant.core.messages import _, pgettext
from assistant.games.rpf.examples import EXAMPLES
from assistant.ui.page import BasePage
from assistant.ui.rpf.form import RpfForm, RpfShortForm
from assistant.ui.rpf.form import ask_condition as ask_condition
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.seam import ClubPart, ShotParts, Traits
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.buttons import button, keyed_button

if TYPE_CHECKING:
    from assistant.reports.html import Html

TRAITS = Traits(
    examples=EXAMPLES,
    end_turn=_("Clears movement, and moves “fired” to “fired last turn” (Ctrl+8)"),
    sample_unit=_("Grenadiers, veterans, 24"),
    sample_shot=_("24 veterans at cavalry, 5 cm"),
    phasing=True,
    log_lines=1,
    group_field="moved",
)
shot = RpfShot


class VolleyView(LiveAnswer):
    """The answer to a volley, with return fire and the forecast."""

    def __init__(self, page: BasePage, shot: RpfShot, brief: bool) -> None:
        name, hint = pgettext("RPF!", "Return fire"), _("The target fires back (F6)")
        reply = keyed_button(page, name, self._reply, "F6 Ctrl+9", "", "return fire", hint)
        hint = _("Fire now or hold? The exact odds of the next turns, replies included")
        ahead = button(_("Look ahead"), self._look_ahead, "quiet", "look ahead", hint)
        super().__init__(page, shot, brief, shot, reply, ahead)
        self._page, self._shot, self._return_fire, self._ahead = page, shot, reply, ahead

    def _reply(self) -> None:
        if self._shot.may_reply:
            self._shot.return_fire()
            self.focus_dice()

    def _look_ahead(self) -> None:
        from assistant.ui.rpf.forecast.dialog import ForecastDialog

        ForecastDialog(self._page, self._shot)

    def present(self, answer: Answer) -> None:
        self._return_fire.setVisible(self._shot.may_reply)
        self._ahead.setVisible(answer.refused or answer.outcomes is not None)
        super().present(answer)

    def on_paper(self, html: "Html") -> str:
        from assistant.ui.rpf.table.paper import sheet

        return sheet(self._shot.volley, self._shot.thrown.score, html)


def shot_parts(page: BasePage, brief: bool) -> ShotParts:
    view = VolleyView(page, fired := RpfShot(page.session.play), brief)
    form = RpfShortForm(page, fired, view) if brief else RpfForm(page, fired)
    return ShotParts(form, form.refresh, view)


def club_parts() -> Mapping[str, ClubPart]:
    from assistant.ui.club.table_editor import TableEditor
    from assistant.ui.rpf.house_editor import HouseEditor
    from assistant.ui.rpf.own_rows import OwnRows
    from assistant.ui.rpf.switch_cards import SwitchCards

    return {
        "rulings": ClubPart(_("Rulings"), SwitchCards),
        "house": ClubPart(_("Printed tables"), HouseEditor),
        "own": ClubPart(_("Conditions and weapons"), OwnRows),
        "tests": ClubPart(_("Tests"), TableEditor),
    }
