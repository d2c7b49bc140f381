"""The answer to an exchange: its outcome, its rows, and the whole cited sequence a click away."""

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.games.musket_pike import working
from assistant.games.musket_pike.firing import wanted
from assistant.ui.look import tr
from assistant.ui.musket_pike.rows import ExchangeRows
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.page import BasePage
from assistant.ui.shot.answer import WorkingPane
from assistant.ui.shot.entry_bar import ApplyButton
from assistant.ui.shot.headline import Headline
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption, restyle
from assistant.ui.widgets.layouts import column, row


class WholeSequence:
    shown = False


class ExchangeView(QWidget):
    """The bar under the rows. The headline and the pane are placed by the page."""

    def __init__(
        self, page: BasePage, shot: PikeShot, pane: WorkingPane, apply: ApplyButton, height: int
    ) -> None:
        super().__init__()
        self._page, self._shot, self._pane, self._apply = page, shot, pane, apply
        self._whole = page.session.view(WholeSequence)
        self.headline, self.rows = Headline(height), ExchangeRows(shot, pane.cite, apply)
        pane.offer(self.rows)
        roll = page.action(_("Roll"), self._roll, "F5", "Ctrl+R")
        flip = page.action(_("Whole sequence"), self._flip, "F6", "Ctrl+9")
        self.roll = button(_("Roll"), roll.trigger, "primary", "roll", _("Roll the dice in the program (F5)"))
        self.sequence = button("", flip.trigger, "quiet", "sequence", _("Every step, with its rule (F6)"))
        self.prompt = caption("", wrap=True)
        self.setLayout(column(row(self.roll, (self.prompt, 1), self.sequence, apply, spacing=6)))

    def _roll(self) -> None:
        if self.roll.isEnabled():
            self._pane.cite(None)
            self._whole.shown = False
            self._shot.roll()
            self.rows.focus_wanted()

    def _flip(self) -> None:
        self._whole.shown = not self._whole.shown
        self._page.changed()

    def refresh(self, aimed: bool = True) -> None:
        shot, exchange = self._shot, self._shot.exchange
        brief = aimed and exchange.allowed and not self._whole.shown
        outcome = working.outcome_parts(exchange, pausing=bool(shot.question))
        parts = outcome or working.headline_parts(exchange)
        self.headline.present(
            parts if aimed else [_("Pick the target")], not exchange.allowed, ";" if outcome else ","
        )
        self._pane.glance(brief)
        self._pane.present(
            working.sections(exchange) if aimed and not brief else (), warn=aimed and not brief
        )
        if brief:
            self.rows.refresh(self._pane.warnings())
        waiting = next(
            (stage.firing for stage in exchange.reached if stage.firing and not stage.firing.result), None
        )
        prompt = wanted(waiting, exchange.chart) if waiting and aimed else None
        self.prompt.setText(tr(prompt or ""))
        self.roll.setEnabled(aimed and exchange.allowed)
        fresh = len(shot.unrolled) == len(exchange.firings)
        self.roll.setText(
            tr(_("Roll") if fresh else _("Roll the rest") if shot.unrolled else _("Roll again"))
        )
        restyle(self.roll, "kind", "primary" if shot.unrolled else "")
        self.sequence.setText(tr(_("In short") if self._whole.shown else _("Whole sequence")))
        self.sequence.setAccessibleName(self.sequence.text())
        self.sequence.setVisible(aimed and exchange.allowed)
        self._apply.refresh(aimed and exchange.complete and not shot.question)
