"""Musket & Pike's screens. Those of a later page are imported when it is opened."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer, State
from assistant.core.messages import _
from assistant.games.musket_pike.examples import LAID_OUT
from assistant.ui.look import px
from assistant.ui.musket_pike.form import PikeForm, PikeShortForm
from assistant.ui.musket_pike.rows import ExchangeRows
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.page import BasePage
from assistant.ui.seam import ClubPart, ShotParts, Traits
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.buttons import button, keyed_button, retitle
from assistant.ui.widgets.labels import label
from assistant.ui.widgets.layouts import column, frame, row, scrolled

TRAITS = Traits(
    examples=LAID_OUT,
    end_turn=_("Guns that have fired may fire again (Ctrl+8)"),
    sample_unit=_("Swedes, cavalry"),
    sample_shot=_("cavalry at heavy infantry"),
    phasing=False,
    log_lines=2,
    group_field="order",
)
shot, ask_condition = PikeShot, None
_ROWS_IN_VIEW = 180  # four shots and a question: the form gives way to that much


class WholeSequence:
    shown = False


def _invitation(page: BasePage) -> QWidget:
    text = _("With your club’s chart, Volley finds the results and the odds.")
    said = label(text, ink="muted", wrap=True, align=Qt.AlignmentFlag.AlignCenter)
    enter = button(_("Enter the fire chart"), page.session.edit_tests, name="enter chart")
    return frame("empty", column(None, said, row(None, enter, None), None, margin="wide"))


class ExchangeView(LiveAnswer):
    """The answer to an exchange: its rows, with the whole cited sequence a click away."""

    def __init__(self, page: BasePage, shot: PikeShot, brief: bool) -> None:
        hint = _("Every step, with its rule (F6)")
        sequence = keyed_button(page, _("Whole sequence"), self._flip, "F6 Ctrl+9", "quiet", "sequence", hint)
        super().__init__(page, shot, brief, None, sequence)
        self._page, self._sequence, self._whole = page, sequence, page.session.view(WholeSequence)
        self.rows = ExchangeRows(shot, self.pane.cite, self.apply_button)
        self._in_rows = scrolled(self.rows)
        self.pane.views.insertWidget(0, self._in_rows)
        self._no_chart = None if brief else _invitation(page)
        if self._no_chart:
            self.rows.offer(self._no_chart)

    def _flip(self) -> None:
        self._whole.shown = not self._whole.shown
        self._page.changed()

    def focus_dice(self) -> None:
        if self._whole.shown:
            self._flip()
        self.rows.focus_wanted()

    def present(self, answer: Answer) -> None:
        firing = answer.state in (State.WAITING, State.SETTLED)
        in_rows = firing and not self._whole.shown
        retitle(self._sequence, _("In short") if self._whole.shown else _("Whole sequence"))
        self._sequence.setVisible(firing)
        self.pane.area.setVisible(not in_rows)
        self._in_rows.setVisible(in_rows)
        if in_rows:
            self.rows.refresh(self._play.asides())
            self.pane.setMinimumHeight(min(self.rows.rows_height, px(_ROWS_IN_VIEW)))
        if self._no_chart:
            self._no_chart.setVisible(self._play.profile.chart is None)
        super().present(replace(answer, sections=()) if in_rows else answer)


def shot_parts(page: BasePage, brief: bool) -> ShotParts:
    view = ExchangeView(page, fired := PikeShot(page.session.play), brief)
    form = PikeShortForm(page, fired, view) if brief else PikeForm(page, fired)
    return ShotParts(form, form.refresh, view)


def club_parts() -> Mapping[str, ClubPart]:
    from assistant.ui.club.table_editor import TableEditor
    from assistant.ui.musket_pike.chart_tables import ChartTables

    return {"chart": ClubPart(_("Fire chart and tests"), lambda session: TableEditor(session, ChartTables))}
