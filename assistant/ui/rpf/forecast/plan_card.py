"""One plan: its chart, and a row for each turn with the range and what each side does."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QSizePolicy, QWidget

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Forecast
from assistant.battle.rpf.forecast.plan import Order, Plan, Turn
from assistant.core.errors import within
from assistant.core.messages import Msg, _, joined
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.situation import DISTANCE
from assistant.games.rpf.terms import BANDS, Moved
from assistant.ui import dialogs
from assistant.ui.look import font, metrics, px, tr
from assistant.ui.rpf.forecast.chart import StrengthChart
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import Act, button, menu_item, with_menu
from assistant.ui.widgets.labels import caption, label, literal, title
from assistant.ui.widgets.layouts import card, column, panel, row, scrolled
from assistant.ui.widgets.tab_order import tab_after

_BRIEF_MOVES = {Moved.UP_TO_HALF: _("move ≤ ½"), Moved.OVER_HALF: _("move > ½")}
_ROWS_IN_VIEW = 5
_NARROWEST = 80


class PlanCard(QWidget):
    def __init__(
        self,
        letter: Msg,
        own: Side,
        names: dict[Side, Msg],
        change: Callable[[int, Turn], object],
        explain: Callable[[int], object],
        guarded: Callable[[Act], Act],
        fill_plans: Callable[[QMenu], object],
    ) -> None:
        """`change` is given a turn's place and what it is to be; `explain`, the place of a turn to show."""
        super().__init__()
        self._letter, self._own, self._names = letter, own, names
        self._change, self._explain, self._guarded = change, explain, guarded
        self._plan: Plan
        self.title, self.chart, self._grid = title(""), StrengthChart(own, names), QGridLayout()
        self.rows: list[dict[str, QPushButton]] = []
        self._numbers: list[QWidget] = []
        self._grid.setSpacing(px(3))
        self._grid.setContentsMargins(0, 0, 0, 0)
        heads = (_("Turn"), _("Range"), names[own], names[own.other], _("Lost so far"))
        for place, text in enumerate(heads):
            head = caption(metrics("caption").elidedText(tr(text), paint.ELIDE_NAME, px(110)))
            self._grid.addWidget(head, 0, place, Qt.AlignmentFlag.AlignCenter)
        self._turns = scrolled(panel(column(self._grid, None)))
        self.odds = caption("", wrap=True)
        self.odds.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.others = with_menu(button(_("Another plan"), None, "quiet"), fill_plans)
        top = column(row((self.title, 1), self.others), self.odds, spacing="none")
        self.setLayout(column(card(top, (self.chart, 1), (self._turns, 5), spacing="tight", margin="wide")))

    def _add_row(self) -> None:
        index, own = len(self.rows), self._own
        cells = {
            "range": with_menu(button("", None, "chip"), partial(self._fill_range, index)),
            **{
                side.value: with_menu(button("", None, "chip"), partial(self._fill_order, index, side))
                for side in (own, own.other)
            },
            "working": button("", partial(self._explain, index), "head", hint=_("This turn’s working")),
        }
        self._numbers.append(label(index + 1, "small", bold=True))
        self._grid.addWidget(self._numbers[-1], index + 1, 0, Qt.AlignmentFlag.AlignCenter)
        last = self.rows[-1]["working"] if self.rows else self
        for place, (key, made) in enumerate(cells.items(), 1):
            made.setObjectName(f"{self.objectName()} {index + 1} {key}")
            made.setFont(font("small"))
            made.setFixedHeight(px(25))
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(made, index + 1, place)
            if index:
                tab_after(made, last)
            last = made
        self.rows.append(cells)

    def _fill_range(self, index: int, menu: QMenu) -> None:
        turn = self._plan.turns[index]
        for band, name in BANDS.items():
            menu_item(
                menu,
                name,
                partial(self._change, index, replace(turn, band=band, distance_cm=None)),
                band is turn.band,
            )
        menu_item(
            menu, _("Distance in cm…"), self._guarded(partial(self._ask_distance, index)), not turn.band
        )

    def _ask_distance(self, index: int) -> None:
        turn = self._plan.turns[index]
        known = "" if turn.distance_cm is None else tr(turn.distance_cm)
        if text := dialogs.ask_text(
            self, _("The distance in cm; each side reads it by its own weapon"), known
        ):
            with within(_("Distance, cm")):
                self._change(index, replace(turn, band=None, distance_cm=DISTANCE.read(text)))

    def _fill_order(self, index: int, side: Side, menu: QMenu) -> None:
        turn = self._plan.turns[index]
        order = turn.order(side)

        def offer(text: object, checked: bool, changed: Order) -> None:
            menu_item(menu, text, partial(self._change, index, turn.with_order(side, changed)), checked)

        offer(_("Fires"), not order.holds, replace(order, holds=False))
        offer(_("Holds its fire"), order.holds, replace(order, holds=True))
        menu.addSeparator()
        for moved in Moved:
            offer(
                FACTS["shooter.moved"].said(moved),
                moved is (order.moved or Moved.NO),
                replace(order, moved=moved),
            )
        menu.addSeparator()
        offer(_("Fires into the flank"), order.flank, replace(order, flank=not order.flank))

    def _order_said(self, index: int, side: Side, made: Forecast | None) -> Msg:
        order = self._plan.turns[index].order(side)
        aim = made.rounds[index].fires[side].aim if made else None
        fire = _("holds") if order.holds else _("no shot") if aim and aim.chance is None else _("fires")
        if order.flank and not order.holds and not (aim and aim.chance is None):
            fire = _("flank fire")
        return joined([fire, _BRIEF_MOVES[order.moved]]) if order.moved in _BRIEF_MOVES else fire

    def present(self, plan: Plan, made: Forecast | None, floor: int = 0) -> None:
        self._plan, own = plan, self._own
        self.title.setText(tr(joined([self._letter, wording.plan_title(plan, own)], ": ")))
        self.odds.setText(tr(wording.own_verdict(made, own)) if made else "…")
        self.chart.present(made, floor)
        while len(self.rows) < len(plan.turns):
            self._add_row()
        for index, (number, cells) in enumerate(zip(self._numbers, self.rows, strict=True)):
            for each in (number, *cells.values()):
                each.setVisible(index < len(plan.turns))
        for index, (turn, cells) in enumerate(zip(plan.turns, self.rows, strict=False)):
            lost = (
                [wording.rounded(made.rounds[index].losses[side].mean) for side in (own, own.other)]
                if made
                else ["…"]
            )
            texts = {
                "range": (_("Range"), BANDS[turn.band] if turn.band else wording.range_said(turn)),
                **{side.value: (self._names[side], self._order_said(index, side, made)) for side in Side},
                "working": (_("Lost so far"), joined(lost, " : ")),
            }
            for key, (name, text) in texts.items():
                cells[key].setText(literal(text) + (" ›" if key == "working" else " ▾"))
                cells[key].setAccessibleName(
                    tr(joined([self._letter, _("turn {number}", number=index + 1), name, text]))
                )
        for place, key in enumerate(self.rows[0], 1):
            widest = max(
                metrics("small").horizontalAdvance(cells[key].text())
                for cells in self.rows[: len(plan.turns)]
            )
            self._grid.setColumnStretch(place, max(widest, px(_NARROWEST)) + px(12))
        head, each_row = metrics("caption").height() + 2, px(25) + px(3)
        self._turns.setMinimumHeight(head + round(min(len(plan.turns), 2.5) * each_row))
        self._turns.setMaximumHeight(head + round(min(len(plan.turns), _ROWS_IN_VIEW + 0.5) * each_row))
