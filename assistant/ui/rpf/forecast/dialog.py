"""Two plans side by side. They are worked out in slices, so that the window never waits."""

from collections.abc import Generator
from dataclasses import replace
from functools import partial
from time import monotonic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Forecast, working_out
from assistant.battle.rpf.forecast.plan import MAX_TURNS, Fighter, Plan, Turn
from assistant.battle.rpf.forecast.question import Question, question
from assistant.core.answer import Answer
from assistant.core.messages import Msg, _, joined
from assistant.core.steps import Section
from assistant.core.values import Whole
from assistant.games.rpf.table.pieces import called
from assistant.storage.rpf import forecasts
from assistant.ui import dialogs
from assistant.ui.look import px, tr
from assistant.ui.page import BasePage
from assistant.ui.rpf.answer_dialog import AnswerDialog
from assistant.ui.rpf.forecast.plan_card import PlanCard
from assistant.ui.rpf.forecast.side_strip import SideStrip
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.answer import AnswerView
from assistant.ui.shot.headline import Headline
from assistant.ui.widgets.buttons import button, icon_button, menu_item, with_menu
from assistant.ui.widgets.labels import caption, label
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
                partial(self._fill_plans, which),
            )
            made.setObjectName("AB"[which])
            made.others.setObjectName(f"{made.objectName()} plans")
            self.cards.append(made)
        close = icon_button("close", _("Close the working (Esc)"), self._put_away, "close working")
        self._turn_view = AnswerView(self.pane, None, close, brief=True)
        self._working = card(self._turn_view, margin="wide")
        self._places = row((self.cards[0], 1), (self._working, 1), (self.cards[1], 1), spacing="wide")
        self.headline, self.sentence, self.assumed = (
            Headline(),
            label("", wrap=True),
            caption("", wrap=True),
        )
        self.progress = progress_bar(_("Working it out…"))
        self.progress.setFixedWidth(px(160))
        limits = Whole(1, MAX_TURNS)
        self._count = Stepper(
            _("Turns"), limits, lambda count, _typing: self._set_count(limits.read(count)), self.notices, 40
        )
        self._count.setObjectName("turns")
        parts: list[Item] = [
            column(row((self.headline, 1), self.progress), self.sentence, spacing="none"),
            column(*self.sides.values(), spacing="tight"),
            (self._places, 1),
            self.assumed,
        ]
        tools = [
            panel(row(label(_("Turns")), self._count, spacing="tight")),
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

    def _fill_plans(self, which: int, menu: QMenu) -> None:
        for turns in self._kept.left.offers:
            title = wording.plan_title(replace(self.plans[which], turns=turns), self._own)
            menu_item(menu, title, partial(self._adopt, which, turns), turns == self.plans[which].turns)

    def _adopt(self, which: int, turns: tuple[Turn, ...]) -> None:
        """Both plans keep the number of turns that they have."""
        self._cut[which] = ()
        self._set_plan(which, self.plans[which].lasting(len(self.plans[0].turns), turns))

    def _set_plan(self, which: int, plan: Plan) -> None:
        self._keep(*(plan if place == which else each for place, each in enumerate(self.plans)))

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
        self._keep(*(plan.with_unit(side, unit) for plan in self.plans))

    def _set_turn(self, which: int, index: int, turn: Turn) -> None:
        plan = self.plans[which]
        self._set_plan(which, replace(plan, turns=(*plan.turns[:index], turn, *plan.turns[index + 1 :])))

    def _set_count(self, count: int) -> None:
        """A turn that was cut comes back as it was."""
        self._cut = [
            (*plan.turns, *cut[len(plan.turns) :]) for plan, cut in zip(self.plans, self._cut, strict=True)
        ]
        self._keep(*(plan.lasting(count, cut) for plan, cut in zip(self.plans, self._cut, strict=True)))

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
        self.assumed.setText(tr(joined(self._assumptions(), " ")))
        if self._work:
            self.headline.present([_("Working it out…")], False)
            self.sentence.setText(" ")
        else:
            self._pronounce(*ready)
        if self._explained and self._explained[1] >= len(plan.turns):
            self._explained = None
        self._show_working()

    def _pronounce(self, first: Forecast, second: Forecast) -> None:
        """The verdict is that of the plan which serves the player better."""
        gain = wording.edge(second, self._own) - wording.edge(first, self._own)
        letter, best = (_LETTERS[1], second) if gain > 0 else (_LETTERS[0], first)
        self.headline.present([wording.own_verdict(best, self._own)], False)
        advice = _("{plan} is the better for you.", plan=letter)
        if abs(gain) < wording.ALIKE:
            advice = _("The two plans give much the same odds.")
        self.sentence.setText(tr(joined([advice, wording.difference(first, second, self._own)], " ")))

    def _assumptions(self) -> list[Msg]:
        plan, names = self.plans[0], self._names
        order = _("{name} fires first in each turn.", name=names[Side.FIRST])
        return [
            *(wording.firing_said(names[side], plan, side) for side in (self._own.other, self._own)),
            *self._kept.left.cautions,
            _("You fire first in each turn.") if self._own is Side.FIRST else order,
            wording.NO_MORALE,
            wording.BETTER,
            _("Lines: figures left on average. Shading: 8 fights in 10."),
        ]

    def _show_working(self) -> None:
        """A turn's working takes the other plan's place."""
        for which, shown in enumerate(self.cards):
            shown.setVisible(not self._explained or self._explained[0] == which)
        self._working.setVisible(bool(self._explained))
        if self._explained:
            which, index = self._explained
            plan, made = self.plans[which], self.made[which]
            title = joined([_LETTERS[which], wording.turn_title(plan, index)], ". ")
            sections = [*wording.turn_sections(made, index, self._names), wording.basis(plan)] if made else []
            self._turn_view.present(Answer((), sections=(Section(title, ()), *sections)))

    def _explain(self, which: int, index: int) -> None:
        self._explained = None if self._explained == (which, index) else (which, index)
        self.pane.cite(None)
        self._show_working()

    def _put_away(self) -> None:
        if self._explained:
            self._explain(*self._explained)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a short screen the charts give way to the turns."""
        for each in self.cards:
            each.chart.setVisible(self.height() >= px(600))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._explained and not self.pane.reading:
            self._put_away()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self._timer.stop()
        super().done(result)
