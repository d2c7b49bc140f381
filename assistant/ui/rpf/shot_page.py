"""The RPF! Shot page."""

from functools import partial
from typing import TYPE_CHECKING

from assistant.core.messages import _, tenths
from assistant.games.rpf import editing
from assistant.games.rpf.examples import EXAMPLES
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.working import answer
from assistant.reports.working import Working
from assistant.ui.look import px, tr
from assistant.ui.rpf import dialog_buttons, screens
from assistant.ui.rpf.dice import Shooting
from assistant.ui.rpf.form import RpfForm
from assistant.ui.rpf.odds_chart import OddsChart
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.headline import Headline
from assistant.ui.shot.page import ShotPage
from assistant.ui.shot.rare_facts import Unfolded
from assistant.ui.state.session import Session
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import column, divider, panel, row

if TYPE_CHECKING:
    from assistant.reports.html import Html


class RpfShotPage(ShotPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, EXAMPLES)
        self.shot = RpfShot(self.play)
        self.form = RpfForm(
            self.shot,
            session.view(Unfolded),
            screens.add_condition(self, session),
            partial(dialog_buttons.table_button, self, self.shot),
        )
        self.headline, self.chart, self.mean = Headline(), OddsChart(), label("", 24, bold=True)
        self.dice = Shooting(self, self.shot, self.pane, self.apply_button)
        self._ahead = dialog_buttons.forecast_button(self, self.shot)
        average = panel(column(None, self.mean, caption(_("average hits"), wrap=True), None, spacing=0))
        average.setFixedWidth(px(112))
        self._odds = panel(row(average, (self.chart, 1)))
        self.assemble(
            self.form,
            (row((self.headline, 1), self._ahead, spacing=0),),
            panel(column(self._odds, divider())),
            self.dice,
        )
        self.setFocusProxy(self.form)

    def working(self) -> Working:
        return Working.of(self.play.game, answer(self.shot.volley, self.shot.thrown.score))

    def to_walk(self) -> Situation:
        """A reaction test is rolled first, since there is no chance to work out before it."""
        if self.shot.volley.awaits_test:
            self.shot.roll_test()
        return editing.without_table(self.shot.situation)

    def _compose(self, html: "Html") -> str:
        from assistant.ui.rpf.table.paper import sheet

        return sheet(self.shot.volley, self.shot.thrown.score, html)

    def refresh(self) -> None:
        super().refresh()
        shot, (headline, sections) = self.shot, self.shot.answer()
        volley, score = shot.volley, shot.thrown.score
        self.form.refresh()
        self.dice.refresh()
        self.headline.present(headline, not volley.allowed)
        self._odds.setVisible(volley.allowed and not shot.unranged)
        self._ahead.setVisible(not shot.unranged)
        self.mean.setText(tr(tenths(volley.mean)))
        self.chart.present(volley.odds, score.hits if score else None)
        self.pane.present(sections)
