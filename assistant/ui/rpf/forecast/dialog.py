"""Two plans side by side. They are worked out in slices, so that the window never waits."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Forecast, working_out
from assistant.battle.rpf.forecast.plan import MAX_TURNS, Fighter, Order, Plan, Turn
from assistant.battle.rpf.forecast.question import Question, question
from assistant.core.messages import _, joined
from assistant.core.values import Whole
from assistant.games.rpf.table.pieces import called
from assistant.games.rpf.terms import Kind
from assistant.storage.rpf import forecasts
from assistant.ui import dialogs
from assistant.ui.look import px, tr
from assistant.ui.page import BasePage
from assistant.ui.rpf.answer_dialog import AnswerDialog
from assistant.ui.rpf.forecast.plan_card import PlanCard
from assistant.ui.rpf.forecast.side_strip import SideStrip
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.widgets.buttons import button, icon_button, menu_item, with_menu
from assistant.ui.widgets.labels import caption, label, title
from assistant.ui.widgets.layouts import Item, card, column, panel, row
from assistant.ui.widgets.line_edits import Stepper
from assistant.ui.widgets.progress import progress_bar

_LETTERS = (_("Plan A"), _("Plan B"))
_SLICE = 0.02  # seconds of work between two looks at the player's input


class LastLook:
    """The plans as the player left them, for as long as the shot asks the same question."""

    asked: Question | None = None
    left: Question


class ForecastDialog(AnswerDialog):
    def __init__(self, page: BasePage, shot: RpfShot) -> None:
        asked = question(shot.situation, shot.index, shot.play.basis)
        super().__init__(page, _("Look ahead"))
        self._kept = page.session.view(LastLook)
        if self._kept.asked != asked:
            self._kept.asked = self._kept.left = asked
        self.made: list[Forecast | None] = [None, None]
        self._work: dict[int, Generator[float, None, Forecast]] = {}
        self._explained: tuple[int, int] | None = None  # the plan and the turn
        self._cut: list[tuple[Turn, ...]] = [(), ()]
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._go_on)
        self._build(asked)
        self._recompute()
        if asked.cautions:
            self.notices.tell(joined(asked.cautions, " "))

    @property
    def plans(self) -> tuple[Plan, Plan]:
        return self._kept.left.plans

    def _build(self, asked: Question) -> None:
        own, plan = asked.own, asked.plans[0]
        self._own, unnamed = own, {own: _("You"), own.other: _("Enemy")}
        self._names = {side: called(plan.unit(side).name) or unnamed[side] for side in Side}
        self.sides = {
            side: SideStrip(
                key, self._names[side], ink, plan.house, self.notices, partial(self._set_unit, side)
            )
            for side, key, ink in ((own, "own", "accent"), (own.other, "enemy", "bad"))
        }
        self.cards = []
        for which, letter in enumerate(_LETTERS):
            made = PlanCard(
                letter,
                own,
                self._names,
                partial(self._set_turn, which),
                partial(self._explain, which),
                self.guarded,
            )
            made.setObjectName("AB"[which])
            self.cards.append(made)
        self._working_title = title("")
        close = icon_button("close", _("Close the working (Esc)"), self._put_away, "close working")
        self._working = card(row((self._working_title, 1), close), (self.pane, 1), spacing=2, margin=10)
        self._places = row((self.cards[0], 1), (self._working, 1), (self.cards[1], 1), spacing=10)
        self.sentence, self.progress = label("", 16, bold=True, wrap=True), progress_bar(_("Working it out…"))
        self.sentence.setMinimumHeight(px(24))
        self.progress.setFixedWidth(px(160))
        self._count = Stepper(_("Turns"), Whole(1, MAX_TURNS), self._set_count, self.notices, 40)
        self._count.setObjectName("turns")
        order = _("{name} fires first in each turn.", name=self._names[Side.FIRST])
        if own is Side.FIRST:
            order = _("You fire first in each turn.")
        note = joined(
            [_("Lines: figures left on average. Shading: 8 fights in 10."), order, wording.NO_MORALE], " "
        )
        parts: list[Item] = [
            column(*self.sides.values(), spacing=3),
            (self._places, 1),
            column(row((self.sentence, 1), self.progress), caption(note, wrap=True), spacing=2),
        ]
        tools = [
            panel(row(label(_("Turns")), self._count, spacing=4)),
            button(
                _("Start again"),
                self._restart,
                "quiet",
                "restart",
                _("Go back to the plans that the shot gives"),
            ),
            with_menu(button(_("Save"), None, "quiet", "save plan"), self._fill_save),
        ]
        self.heading.hide()
        self.ask(parts, None, 1180, 720, tools)
        self.verb.setFocus()

    def _fill_save(self, menu: QMenu) -> None:
        for letter, plan in zip(_LETTERS, self.plans, strict=True):
            menu_item(menu, joined([letter, "…"], ""), self.guarded(partial(self._save, plan)))

    def _save(self, plan: Plan) -> None:
        if path := dialogs.choose_file(
            self, _("Save the plan for volley-cli forecast"), "toml", tr(_("forecast"))
        ):
            forecasts.save(path, plan)
            self.notices.saved(path)

    def _keep(self, first: Plan, second: Plan) -> None:
        self._kept.left = self._kept.left._replace(plans=(first, second))
        self._recompute()

    def _restart(self) -> None:
        assert self._kept.asked
        self._cut = [(), ()]
        self._keep(*self._kept.asked.plans)

    def _set_unit(self, side: Side, unit: Fighter) -> None:
        given: dict[str, Any] = {side.value: unit}
        self._keep(*(replace(plan, **given) for plan in self.plans))

    def _set_turn(self, which: int, index: int, turn: Turn) -> None:
        plans, turns = list(self.plans), self.plans[which].turns
        plans[which] = replace(plans[which], turns=(*turns[:index], turn, *turns[index + 1 :]))
        self._keep(*plans)

    def _set_count(self, count: int, _typing: bool) -> None:
        """A new turn is fought standing, at the last one's range. One that was cut comes back as it was."""
        plans = []
        for which, plan in enumerate(self.plans):
            turns = (*plan.turns, *self._cut[which][len(plan.turns) :])
            silent = {side.value: Order(holds=plan.unit(side).kind is Kind.ARTILLERY) for side in Side}
            last = Turn(turns[-1].band, turns[-1].distance_cm, **silent)
            self._cut[which] = turns
            plans.append(replace(plan, turns=(*turns, *[last] * count)[:count]))
        self._keep(*plans)

    def _recompute(self) -> None:
        self.made = [
            made if made and made.plan == plan else None
            for made, plan in zip(self.made, self.plans, strict=True)
        ]
        self._work = {
            which: working_out(plan) for which, plan in enumerate(self.plans) if not self.made[which]
        }
        self._go_on()
        if self._work:
            self._present()

    def _go_on(self) -> None:
        until, share = monotonic() + _SLICE, 0.0
        while self._work and monotonic() < until:
            which, steps = next(iter(self._work.items()))
            try:
                share = next(steps)
            except StopIteration as end:
                self.made[which], share = end.value, 0
                del self._work[which]
        if self._work:
            self.progress.setValue(round(100 * (len(self.made) - len(self._work) + share) / len(self.made)))
            self._timer.start(0)
        else:
            self._timer.stop()
            self._present()

    def _present(self) -> None:
        plan, ready = self.plans[0], [made for made in self.made if made]
        for side, strip in self.sides.items():
            strip.present(plan.unit(side))
        self._count.present(len(plan.turns))
        floor = min(
            (each.figures - each.spread()[1] for made in ready for each in made.losses.values()), default=0
        )
        for shown, planned, made in zip(self.cards, self.plans, self.made, strict=True):
            shown.present(planned, made, floor)
        self.progress.setVisible(bool(self._work))
        self.sentence.setText(
            tr(_("Working it out…") if self._work else wording.difference(ready[0], ready[1], self._own))
        )
        if self._explained and self._explained[1] >= len(plan.turns):
            self._explained = None
        self._show_working()

    def _show_working(self) -> None:
        """A turn's working takes the other plan's place."""
        for which, shown in enumerate(self.cards):
            shown.setVisible(not self._explained or self._explained[0] == which)
        self._working.setVisible(bool(self._explained))
        if self._explained:
            which, index = self._explained
            plan, made = self.plans[which], self.made[which]
            self._working_title.setText(tr(joined([_LETTERS[which], wording.turn_title(plan, index)], ". ")))
            sections = [*wording.turn_sections(made, index, self._names), wording.basis(plan)] if made else []
            self.pane.present(sections)

    def _explain(self, which: int, index: int) -> None:
        self._explained = None if self._explained == (which, index) else (which, index)
        self.pane.cite(None)
        self._show_working()

    def _put_away(self) -> None:
        if self._explained:
            self._explain(*self._explained)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._explained and not self.pane.reading:
            self._put_away()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._timer.stop()
        super().done(result)
