"""The one view of an answer: its headline, its odds, its working and its dice."""

from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer, average
from assistant.core.messages import _, tenths
from assistant.reports.palette import Gap
from assistant.ui.look import px, tr
from assistant.ui.shot.dice import DicePanel
from assistant.ui.shot.headline import Headline
from assistant.ui.shot.odds_chart import OddsChart
from assistant.ui.shot.working_pane import WorkingPane
from assistant.ui.widgets.callout import keep_clear
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import column, divider, panel, row
from assistant.ui.widgets.steps import StepsView


class AnswerView(QWidget):
    def __init__(
        self,
        working: WorkingPane | StepsView,
        dice: DicePanel | None = None,
        *beside: QWidget,
        height: int = 0,
        brief: bool = False,
    ) -> None:
        """`beside` stand next to the odds. If `brief`, the odds are just a mean."""
        super().__init__()
        keep_clear(self)
        self.working, self.dice, self.answer = working, dice, Answer(())
        self.headline, self.chart = Headline(1 if brief or height else 2), None if brief else OddsChart()
        self._mean = label("", "small", ink="muted") if brief else label("", "heading", bold=True)
        if self.chart:
            self._average = panel(column(self._mean, caption(_("average hits"), True), None, spacing="none"))
            self._average.setFixedWidth(px(100))
            odds = row(self._average, (self.chart, 1), column(*beside, None), spacing="tight")
        else:
            odds = row(self._mean, None, *beside)
        below = [panel(column(odds, divider(), spacing="tight")), *filter(None, [dice])]
        if isinstance(working, WorkingPane):
            working.giving_way = below
        spacing: Gap = "hair" if brief else "normal"
        self.setLayout(column(self.headline, below[0], (working, 1), *below[1:], spacing=spacing))

    def present(self, answer: Answer) -> None:
        self.answer, outcomes = answer, answer.outcomes
        if answer.result and self.dice and not self.dice.typist:  # which would show it by the faces
            self.headline.present(answer.result, False, ";")
        else:
            self.headline.present(answer.headline, answer.refused)
        self.headline.setVisible(bool(answer.headline))
        mean = outcomes.mean if outcomes else None
        self._mean.setText("" if mean is None else tr(tenths(mean) if self.chart else average(mean)))
        self._mean.setVisible(mean is not None)
        if self.chart:
            self._average.setVisible(mean is not None)
            self.chart.setVisible(outcomes is not None)
            self.chart.present(outcomes)
        if self.dice:
            self.dice.present(answer)
        self.working.present(answer.sections)
