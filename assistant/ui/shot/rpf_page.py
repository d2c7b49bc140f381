"""The RPF! Shot page."""

from assistant.core.messages import _, pgettext, tenths
from assistant.games.rpf import working
from assistant.games.rpf.examples import EXAMPLES
from assistant.ui.look import px, tr
from assistant.ui.shot.base import ShotPage
from assistant.ui.shot.fold import Unfolded
from assistant.ui.shot.headline import Headline
from assistant.ui.shot.odds_chart import OddsChart
from assistant.ui.shot.rpf_dice import DicePanel
from assistant.ui.shot.rpf_form import RpfForm
from assistant.ui.state.session import Session
from assistant.ui.widgets.basic import button, caption, column, divider, label, panel, row


class Page(ShotPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.rpf, EXAMPLES)
        self.shot = session.rpf
        self.form = RpfForm(self.shot, session.view(Unfolded))
        self.headline, self.chart, self.mean = Headline(), OddsChart(), label("", 24, bold=True)
        roll = self.action(_("Roll"), self._roll, "F5", "Ctrl+R")
        swap = self.action(pgettext("RPF!", "Return fire"), self.shot.return_fire, "F6")
        self.return_fire = button(
            pgettext("RPF!", "Return fire"),
            swap.trigger,
            name="return fire",
            hint=_("The target fires back (F6)"),
        )
        self.dice = DicePanel(self.shot, roll.trigger, self.apply_button, self.return_fire)
        average = panel(column(None, self.mean, caption(_("average hits"), wrap=True), None, spacing=0))
        average.setFixedWidth(px(112))
        self._odds = panel(row(average, (self.chart, 1)))
        self.assemble(
            self.form, (self.headline,), panel(column(self._odds, divider())), self.dice, self.shot.clear
        )
        self.setFocusProxy(self.form)

    def _roll(self) -> None:
        self.cite(None)
        if self.dice.roll.isEnabled():
            self.shot.roll()

    def refresh(self) -> None:
        super().refresh()
        volley, score = self.shot.volley, self.shot.throw.score
        self.form.refresh()
        self.dice.refresh()
        self.headline.present(working.headline_parts(volley), not volley.allowed)
        self._odds.setVisible(volley.allowed)
        self.mean.setText(tr(tenths(volley.mean)))
        self.chart.present(volley.odds, score.hits if score else None)
        self.steps.present(self.warnings() + working.sections(volley))
        self.apply_button.setEnabled(score is not None and not self.shot.applied)
