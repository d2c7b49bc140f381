"""The answer to an exchange: its rows, with the whole cited sequence a click away."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer, State
from assistant.core.messages import _
from assistant.ui.look import px, tr
from assistant.ui.musket_pike.rows import ExchangeRows
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.page import BasePage
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import label
from assistant.ui.widgets.layouts import card, row

_ROWS_IN_VIEW = 180  # four shots and a question: the form gives way to that much


class WholeSequence:
    shown = False


def _invitation(page: BasePage) -> QWidget:
    said = label(_("With your club’s chart, Volley finds the results and the odds."), ink="muted", wrap=True)
    said.setAlignment(Qt.AlignmentFlag.AlignCenter)
    enter = button(_("Enter the fire chart"), page.session.edit_tests, name="enter chart")
    made = card(None, said, row(None, enter, None), None)
    made.setObjectName("empty")
    return made


class ExchangeView(LiveAnswer):
    def __init__(self, page: BasePage, shot: PikeShot, brief: bool) -> None:
        flip = page.action(_("Whole sequence"), self._flip, "F6", "Ctrl+9")
        sequence = button("", flip.trigger, "quiet", "sequence", _("Every step, with its rule (F6)"))
        super().__init__(page, shot, brief, None, sequence)
        self._page, self._sequence, self._whole = page, sequence, page.session.view(WholeSequence)
        self.rows = ExchangeRows(shot, self.pane.cite, self.apply_button)
        self.pane.offer(self.rows)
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
        self._sequence.setText(tr(_("In short") if self._whole.shown else _("Whole sequence")))
        self._sequence.setAccessibleName(self._sequence.text())
        self._sequence.setVisible(firing)
        self.pane.glance(in_rows)
        if in_rows:
            self.rows.refresh(self._play.asides())
            self.pane.setMinimumHeight(min(self.rows.rows_height, px(_ROWS_IN_VIEW)))
        if self._no_chart:
            self._no_chart.setVisible(self._play.profile.chart is None)
        super().present(replace(answer, sections=()) if in_rows else answer)
