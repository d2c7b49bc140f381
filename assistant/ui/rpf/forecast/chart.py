"""Each side's expected strength, turn by turn, with its spread."""

from PySide6.QtWidgets import QSizePolicy

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Forecast
from assistant.core.messages import Msg, _, joined
from assistant.reports.strength_chart import Line
from assistant.ui.look import px, tr
from assistant.ui.widgets import strength_chart
from assistant.ui.widgets.labels import describe


def _line(name: Msg, made: Forecast, side: Side) -> Line:
    figures, losses = made.plan.unit(side).figures, [each.losses[side] for each in made.rounds]
    spread = [(figures - most, figures - least) for least, most in (each.spread() for each in losses)]
    mean, (fewest, most) = figures - wording.rounded(losses[-1].mean), spread[-1]
    end = joined([mean, f"({fewest}–{most})"], " ") if fewest < most else mean
    return Line(
        name, [figures, *(figures - each.mean for each in losses)], end, [(figures, figures), *spread]
    )


class StrengthChart(strength_chart.StrengthChart):
    """The player's own side is the solid line, the enemy the dashed one."""

    def __init__(self, own: Side, names: dict[Side, Msg]) -> None:
        super().__init__()
        self._own, self._names = own, names
        self.made: Forecast | None = None
        self.setMinimumHeight(px(110))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        describe(self, _("Each side’s expected strength, turn by turn"))

    def present(self, made: Forecast | None, floor: int = 0) -> None:
        """`floor` is the lowest strength to show, the same for charts that are compared."""
        self.made, sides = made, (self._own, self._own.other)
        said = [wording.losses_said(self._names[side], made.losses[side]) for side in Side] if made else []
        self.setAccessibleDescription(tr(joined(said, ". ")))
        self.plot([_line(self._names[side], made, side) for side in sides] if made else (), [floor])
