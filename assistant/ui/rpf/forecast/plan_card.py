"""One plan: its verdict, each side's expected strength with its spread, and a row for each turn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Forecast, Round
from assistant.battle.rpf.forecast.plan import MAX_TURNS, Order, Plan, Turn
from assistant.battle.rpf.forecast.question import Question
from assistant.core.errors import within
from assistant.core.messages import Msg, _, joined
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.situation import DISTANCE
from assistant.games.rpf.terms import BANDS, Band, Moved
from assistant.reports.strength_chart import Line
from assistant.ui import dialogs
from assistant.ui.look import elided, metrics, px, tr
from assistant.ui.widgets.buttons import Act, CellButton, button, menu_button, menu_choice, menu_item
from assistant.ui.widgets.labels import caption, describe, label, set_text, title
from assistant.ui.widgets.layouts import OnDemand, any_width, card, column, panel, row, scrolled
from assistant.ui.widgets.strength_chart import StrengthChart

LETTERS = {"A": _("Plan A"), "B": _("Plan B")}
_FEWEST_ROWS, _MOST_ROWS = 2.5, 5.5  # in view: half a row shows that there are more
_BRIEF_MOVES = {Moved.UP_TO_HALF: _("move ≤ ½"), Moved.OVER_HALF: _("move > ½")}


def _in_columns(*cells: QWidget) -> QHBoxLayout:
    """Whatever they hold, so that the rows and their headings line up."""
    return row(*zip(map(any_width, cells), (7, 19, 27, 27, 20), strict=True), spacing="tight")


def _order_said(order: Order, no_shot: bool) -> Msg:
    fire = _("flank fire") if order.flank else _("fires")
    if order.holds or no_shot:
        fire = _("holds") if order.holds else _("no shot")
    return joined([fire, _BRIEF_MOVES[order.moved]]) if order.moved in _BRIEF_MOVES else fire


class _TurnRow(QWidget):
    """The range, what each side does, and the losses that open the turn's working."""

    def __init__(
        self, key: str, number: int, names: dict[Side, Msg], change: Callable[[Turn], object], explain: Act
    ) -> None:
        super().__init__()
        self._names, self._change = names, change
        self._turn: Turn
        self._range = CellButton(f"{key} range", self._fill_range)
        self._orders = {side: CellButton(f"{key} {side}", partial(self._fill_order, side)) for side in names}
        self._lost = button("", explain, "link", f"{key} working", _("This turn’s working"))
        self.setLayout(_in_columns(label(number, bold=True), self._range, *self._orders.values(), self._lost))

    def _fill_range(self, menu: QMenu) -> None:
        menu_choice(menu, BANDS, self._set_band, self._turn.band)
        menu_item(menu, _("Distance in cm…"), self._ask_distance, not self._turn.band)

    def _set_band(self, band: Band) -> None:
        self._change(replace(self._turn, band=band, distance_cm=None))

    def _ask_distance(self) -> None:
        question = _("The distance in cm; each side reads it by its own weapon")
        known = "" if self._turn.distance_cm is None else tr(self._turn.distance_cm)
        if text := dialogs.ask_text(self, question, known):
            with within(_("Distance, cm")):
                self._change(replace(self._turn, band=None, distance_cm=DISTANCE.read(text)))

    def _fill_order(self, side: Side, menu: QMenu) -> None:
        order, moves = self._turn.order(side), FACTS["shooter.moved"]

        def offer(text: object, checked: bool, changed: Order) -> None:
            menu_item(menu, text, partial(self._change, self._turn.with_order(side, changed)), checked)

        offer(_("Fires"), not order.holds, replace(order, holds=False))
        offer(_("Holds its fire"), order.holds, replace(order, holds=True))
        menu.addSeparator()
        for moved in Moved:
            offer(moves.said(moved), moved is (order.moved or Moved.NO), replace(order, moved=moved))
        menu.addSeparator()
        offer(_("Fires into the flank"), order.flank, replace(order, flank=not order.flank))

    def present(self, turn: Turn, fought: Round | None, where: Msg) -> None:
        """`fought` is None while it is being worked out. `where` names the plan and the turn."""
        self._turn = turn
        far = BANDS[turn.band] if turn.band else wording.range_said(turn)
        self._range.present([tr(far)], joined([where, _("Range"), far]))
        for side, cell in self._orders.items():
            aim = fought.fires[side].aim if fought else None
            said = _order_said(turn.order(side), aim is not None and aim.chance is None)
            cell.present([tr(said)], joined([where, self._names[side], said]))
        means = [wording.rounded(fought.losses[side].mean) for side in self._names] if fought else ["…"]
        self._lost.setText(f"{tr(lost := joined(means, ' : '))} ›")
        describe(self._lost, joined([where, _("Lost so far"), lost]))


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
        change: Callable[[Plan], object],
        explain: Callable[[int], object],
    ) -> None:
        """`names` has the player's own side first. `explain` is given the place of a turn to show."""
        super().__init__()
        self._key, self._asked, self._names = key, asked, names
        self._change, self._explain, self.letter = change, explain, LETTERS[key]
        self._plan: Plan
        self.cut: tuple[Turn, ...] = ()  # the turns as they were before there were fewer
        self._rows = [OnDemand(partial(self._make_row, index)) for index in range(MAX_TURNS)]
        self.title, self._odds, self.chart = title(), label("", "small", wrap=True), StrengthChart()
        describe(self.chart, _("Each side’s expected strength, turn by turn"))
        texts = _("Turn"), _("Range"), *names.values(), _("Lost so far")
        heads = [caption(elided(text, px(110), "caption", name=True)) for text in texts]
        for head in heads[1:]:
            head.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid = column(_in_columns(*heads), *self._rows, spacing="hair")
        self._turns = scrolled(panel(column(self._grid, None)))
        others = menu_button(_("Another plan"), self._fill_offers, "quiet", f"{key} plans")
        top = column(row((self.title, 1), others), self._odds, spacing="none")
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

    def _make_row(self, index: int) -> _TurnRow:
        change, explain = partial(self._set_turn, index), partial(self._explain, index)
        return _TurnRow(f"{self._key} {index + 1}", index + 1, self._names, change, explain)

    def present(self, plan: Plan, made: Forecast | None, floor: int) -> None:
        """`floor` is the lowest strength to show, the same for charts that are compared."""
        self._plan, own, count = plan, self._asked.own, len(plan.turns)
        set_text(self.title, joined([self.letter, wording.plan_title(plan, own)], ": "))
        set_text(self._odds, wording.own_verdict(made, own) if made else "…")
        if made:
            losses = (wording.losses_said(name, made.losses[side]) for side, name in self._names.items())
            self.chart.setAccessibleDescription(tr(joined(losses, ". ")))
        self.chart.plot([_line(name, made, side) for side, name in self._names.items() if made], [floor])
        for index, place in enumerate(self._rows):
            if each := place.present(index < count):
                where = joined([self.letter, _("turn {number}", number=index + 1)])
                each.present(plan.turns[index], made.rounds[index] if made else None, where)
        head, line = metrics("caption").height(), self._rows[0].sizeHint().height() + self._grid.spacing()
        self._turns.setMinimumHeight(head + round(min(count, _FEWEST_ROWS) * line))
        self._turns.setMaximumHeight(head + round(min(count, _MOST_ROWS) * line))
