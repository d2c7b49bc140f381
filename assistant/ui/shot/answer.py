"""The one view of an answer: its headline, its odds, its working and its dice."""

from fractions import Fraction

from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer, Outcomes, average
from assistant.core.messages import Msg, _, joined, percent, tenths
from assistant.reports.palette import Gap
from assistant.ui.look import px, tr
from assistant.ui.rules.steps import StepsView
from assistant.ui.shot.dice import DicePanel
from assistant.ui.shot.headline import Headline
from assistant.ui.shot.odds_chart import OddsChart
from assistant.ui.shot.working_pane import WorkingPane
from assistant.ui.widgets.callout import keep_clear
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import column, divider, panel, row

_FEW = 6


def _in_a_line(outcomes: Outcomes | None) -> Msg:
    """The mean or, if they are few, the odds of each result."""
    if outcomes and outcomes.mean is not None:
        return average(outcomes.mean)
    if not outcomes or len(outcomes.names) > _FEW:
        return joined(())
    shares = (percent(Fraction(weight, outcomes.odds.total)) for weight in outcomes.odds.weights)
    return joined((joined(pair, ": ") for pair in zip(outcomes.names, shares, strict=True)), " · ")


class AnswerView(QWidget):
    def __init__(
        self,
        working: WorkingPane | StepsView,
        dice: DicePanel | None = None,
        *beside: QWidget,
        brief: bool = False,
    ) -> None:
        """`beside` stand next to the odds. If `brief`, the odds are one line."""
        super().__init__()
        keep_clear(self)
        self.working, self.dice, self.answer = working, dice, Answer(())
        self.headline, self.chart = Headline(2 if dice and not brief else 1), None if brief else OddsChart()
        self._mean = label("", "small", ink="muted", wrap=True) if brief else label("", "heading", bold=True)
        if self.chart:
            self._average = panel(column(self._mean, caption(_("average hits"), True), None, spacing="none"))
            self._average.setFixedWidth(px(100))
            odds = row(self._average, (self.chart, 1), column(*beside, None), spacing="tight")
        else:
            odds = row((self._mean, 1), *beside)
        below = [panel(column(odds, divider(), spacing="tight")), *filter(None, [dice])]
        if isinstance(working, WorkingPane):
            working.giving_way = below
        spacing: Gap = "tight" if brief else "normal"
        self.setLayout(column(self.headline, below[0], (working, 1), *below[1:], spacing=spacing))

    def present(self, answer: Answer) -> None:
        self.answer, outcomes = answer, answer.outcomes
        self.headline.present(answer.headline, answer.refused)
        self.headline.setVisible(bool(answer.headline))
        mean = outcomes.mean if outcomes else None
        if self.chart:
            self._mean.setText("" if mean is None else tr(tenths(mean)))
            self._average.setVisible(mean is not None)
            self.chart.setVisible(outcomes is not None)
            self.chart.present(outcomes)
        else:
            self._mean.setText(tr(_in_a_line(outcomes)))
            self._mean.setVisible(bool(self._mean.text()))
        if self.dice:
            self.dice.present(answer)
        self.working.present(answer.sections)
