"""One plan: its verdict, each side's expected strength with its spread, and a row for each turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Forecast
from assistant.battle.rpf.forecast.plan import Plan, Turn
from assistant.battle.rpf.forecast.question import Question
from assistant.core.messages import Msg, _, joined
from assistant.reports.strength_chart import Line
from assistant.ui.look import metrics, px, tr
from assistant.ui.rpf.forecast.turn_row import TurnRow, in_columns
from assistant.ui.state.notices import Notices
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import button, menu_item, with_menu
from assistant.ui.widgets.labels import caption, describe, label, title
from assistant.ui.widgets.layouts import card, column, panel, row, scrolled
from assistant.ui.widgets.strength_chart import StrengthChart
from assistant.ui.widgets.tab_order import tab_after

LETTERS = {"A": _("Plan A"), "B": _("Plan B")}
_FEWEST_ROWS, _MOST_ROWS = 2.5, 5.5  # in view: half a row shows that there are more


def _line(name: Msg, made: Forecast, side: Side) -> Line:
    figures, losses = made.plan.unit(side).figures, [each.losses[side] for each in made.rounds]
    spread = [(figures - most, figures - least) for least, most in (each.spread() for each in losses)]
    mean, (fewest, most) = figures - wording.rounded(losses[-1].mean), spread[-1]
    end = joined([mean, f"({fewest}–{most})"], " ") if fewest < most else mean
    return Line(
        name, [figures, *(figures - each.mean for each in losses)], end, [(figures, figures), *spread]
    )


class PlanCard(QWidget):
    def __init__(
        self,
        key: str,
        asked: Question,
        names: dict[Side, Msg],
        notices: Notices,
        change: Callable[[Plan], object],
        explain: Callable[[int], object],
    ) -> None:
        """`names` has the player's own side first. `explain` is given the place of a turn to show."""
        super().__init__()
        self._key, self._asked, self._names, self._notices = key, asked, names, notices
        self._change, self._explain, self.letter = change, explain, LETTERS[key]
        self._plan: Plan
        self.cut: tuple[Turn, ...] = ()  # the turns as they were before there were fewer
        self._rows: list[TurnRow] = []
        self.title, self._odds, self.chart = title(""), label("", "small", wrap=True), StrengthChart()
        describe(self.chart, _("Each side’s expected strength, turn by turn"))
        heads = [
            caption(metrics("caption").elidedText(tr(text), paint.ELIDE_NAME, px(110)))
            for text in (_("Turn"), _("Range"), *names.values(), _("Lost so far"))
        ]
        for head in heads[1:]:
            head.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid = column(in_columns(*heads), spacing="hair")
        self._turns = scrolled(panel(column(self._grid, None)))
        self._others = with_menu(button(_("Another plan"), None, "quiet", f"{key} plans"), self._fill_offers)
        top = column(row((self.title, 1), self._others), self._odds, spacing="none")
        self.setLayout(column(card(top, (self.chart, 1), (self._turns, 5))))

    def _fill_offers(self, menu: QMenu) -> None:
        for turns in self._asked.offers:
            said = wording.plan_title(replace(self._plan, turns=turns), self._asked.own)
            menu_item(menu, said, partial(self._adopt, turns), turns == self._plan.turns)

    def _adopt(self, turns: tuple[Turn, ...]) -> None:
        """The plan keeps the number of turns that it has."""
        self.cut = ()
        self._change(self._plan.lasting(len(self._plan.turns), turns))

    def _set_turn(self, index: int, turn: Turn) -> None:
        turns = self._plan.turns
        self._change(replace(self._plan, turns=(*turns[:index], turn, *turns[index + 1 :])))

    def lasting(self, count: int) -> Plan:
        """A turn that was cut comes back as it was."""
        self.cut = (*self._plan.turns, *self.cut[len(self._plan.turns) :])
        return self._plan.lasting(count, self.cut)

    def _add_row(self, index: int) -> None:
        change, explain = partial(self._set_turn, index), partial(self._explain, index)
        made = TurnRow(f"{self._key} {index + 1}", index + 1, self._names, self._notices, change, explain)
        self._grid.addWidget(made)
        tab_after(made, self._rows[-1] if self._rows else self._others)
        self._rows.append(made)

    def present(self, plan: Plan, made: Forecast | None, floor: int) -> None:
        """`floor` is the lowest strength to show, the same for charts that are compared."""
        self._plan, own, count = plan, self._asked.own, len(plan.turns)
        self.title.setText(tr(joined([self.letter, wording.plan_title(plan, own)], ": ")))
        self._odds.setText(tr(wording.own_verdict(made, own)) if made else "…")
        if made:
            losses = (wording.losses_said(name, made.losses[side]) for side, name in self._names.items())
            self.chart.setAccessibleDescription(tr(joined(losses, ". ")))
        self.chart.plot([_line(name, made, side) for side, name in self._names.items() if made], [floor])
        for index in range(len(self._rows), count):
            self._add_row(index)
        for index, each in enumerate(self._rows):
            each.setVisible(index < count)
            if index < count:
                where = joined([self.letter, _("turn {number}", number=index + 1)])
                each.present(plan.turns[index], made.rounds[index] if made else None, where)
        head, line = metrics("caption").height(), self._rows[0].sizeHint().height() + self._grid.spacing()
        self._turns.setMinimumHeight(head + round(min(count, _FEWEST_ROWS) * line))
        self._turns.setMaximumHeight(head + round(min(count, _MOST_ROWS) * line))
