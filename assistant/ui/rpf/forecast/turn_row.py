"""One turn of a plan: the range, what each side does, and the losses that open its working."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QWidget

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Round
from assistant.battle.rpf.forecast.plan import Order, Turn
from assistant.core.errors import within
from assistant.core.messages import Msg, _, joined
from assistant.games.rpf.facts import FACTS
from assistant.games.rpf.situation import DISTANCE
from assistant.games.rpf.terms import BANDS, Moved
from assistant.ui import dialogs
from assistant.ui.look import tr
from assistant.ui.state.notices import Notices
from assistant.ui.widgets.buttons import Act, button, menu_item
from assistant.ui.widgets.cell_button import CellButton
from assistant.ui.widgets.labels import describe, label
from assistant.ui.widgets.layouts import row

_BRIEF_MOVES = {Moved.UP_TO_HALF: _("move ≤ ½"), Moved.OVER_HALF: _("move > ½")}


def in_columns(*cells: QWidget) -> QHBoxLayout:
    """Whatever they hold, so that the rows and their headings line up."""
    for cell in cells:
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return row(*zip(cells, (7, 19, 27, 27, 20), strict=True), spacing="tight")


def _order_said(order: Order, no_shot: bool) -> Msg:
    fire = _("flank fire") if order.flank else _("fires")
    if order.holds or no_shot:
        fire = _("holds") if order.holds else _("no shot")
    return joined([fire, _BRIEF_MOVES[order.moved]]) if order.moved in _BRIEF_MOVES else fire


class TurnRow(QWidget):
    def __init__(
        self,
        key: str,
        number: int,
        names: dict[Side, Msg],
        notices: Notices,
        change: Callable[[Turn], object],
        explain: Act,
    ) -> None:
        """`names` has the player's own side first."""
        super().__init__()
        self._names, self._notices, self._change = names, notices, change
        self._turn: Turn
        self._range = CellButton(f"{key} range", self._fill_range)
        self._orders = {side: CellButton(f"{key} {side}", partial(self._fill_order, side)) for side in names}
        self._lost = button("", explain, "link", f"{key} working", _("This turn’s working"))
        self.setLayout(in_columns(label(number, bold=True), self._range, *self._orders.values(), self._lost))

    def _fill_range(self, menu: QMenu) -> None:
        turn = self._turn
        for band, name in BANDS.items():
            changed = replace(turn, band=band, distance_cm=None)
            menu_item(menu, name, partial(self._change, changed), band is turn.band)
        menu_item(menu, _("Distance in cm…"), self._notices.guarded(self._ask_distance), not turn.band)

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
