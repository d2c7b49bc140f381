"""The one view of an answer: its headline, its odds, its working and its dice."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer
from assistant.core.messages import _, tenths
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
        height: int = 82,
        brief: bool = False,
    ) -> None:
        """`height` is the headline's, and `beside` stand next to it. If `brief`, the odds are just a mean."""
        super().__init__()
        keep_clear(self)
        self.working, self.dice, self.answer = working, dice, Answer(())
        self.headline, self.chart = Headline(height), None if brief else OddsChart()
        self._odds, self._mean = (
            column(spacing="normal"),
            caption("") if brief else label("", "heading", bold=True),
        )
        if self.chart:
            self._average = panel(
                column(None, self._mean, caption(_("average hits"), True), None, spacing="none")
            )
            self._average.setFixedWidth(px(112))
            self._charted = panel(row(self._average, (self.chart, 1)))
            self._odds = column(self._charted, divider())
        else:
            self._mean.setAlignment(Qt.AlignmentFlag.AlignCenter)
            beside = (self._mean, *beside)
        below = [panel(self._odds), *filter(None, [dice])]
        if isinstance(working, WorkingPane):
            working.giving_way = below
        top = row((self.headline, 1), column(*beside, spacing="none"), spacing="tight")
        self.setLayout(column(top, below[0], (working, 1), *below[1:], spacing="hair" if brief else "normal"))

    def present(self, answer: Answer) -> None:
        self.answer, outcomes = answer, answer.outcomes
        if answer.result and self.dice and not self.dice.typist:  # which would show it by the faces
            self.headline.present(answer.result, False, ";")
        else:
            self.headline.present(answer.headline, answer.refused)
        self.headline.setVisible(bool(answer.headline))
        mean = None if outcomes is None or outcomes.mean is None else tenths(outcomes.mean)
        self._mean.setText("" if mean is None else tr(mean if self.chart else _("≈ {mean}", mean=mean)))
        if self.chart:
            self._average.setVisible(mean is not None)
            self._charted.setVisible(outcomes is not None)
            self.chart.present(outcomes)
        if self.dice:
            self.dice.present(answer)
        self.working.present(answer.sections)
