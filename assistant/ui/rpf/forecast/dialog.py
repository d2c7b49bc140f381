"""Two plans side by side. They are worked out in slices, so that the window never waits."""

from collections.abc import Iterator
from functools import partial
from time import monotonic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from assistant.battle.record import Side
from assistant.battle.rpf.forecast import wording
from assistant.battle.rpf.forecast.odds import Forecast, working_out
from assistant.battle.rpf.forecast.plan import MAX_TURNS, Fighter, Plan
from assistant.battle.rpf.forecast.question import Question, question
from assistant.core.messages import _, joined
from assistant.core.values import Whole
from assistant.games.rpf.table.pieces import called
from assistant.storage.rpf import forecasts
from assistant.ui import dialogs
from assistant.ui.look import px
from assistant.ui.page import BasePage
from assistant.ui.rpf.answer_dialog import AnswerDialog
from assistant.ui.rpf.forecast.plan_card import LETTERS, PlanCard
from assistant.ui.rpf.forecast.side_strip import SideStrip
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.headline import Headline
from assistant.ui.widgets.buttons import button, icon_button, menu_button, menu_item
from assistant.ui.widgets.dialog import progress_bar
from assistant.ui.widgets.labels import caption, label, set_text, title
from assistant.ui.widgets.layouts import Item, card, column, row
from assistant.ui.widgets.line_edits import Stepper

_TURNS = Whole(1, MAX_TURNS)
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
        self._work: Iterator[float] = iter(())
        self._explained: tuple[int, int] | None = None  # the plan and the turn
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        self._asked, self._own = asked, asked.own
        unnamed = {asked.own: _("You"), asked.own.other: _("Enemy")}
        self._names = {side: called(asked.plans[0].unit(side).name) or name for side, name in unnamed.items()}
        self._build()
        self._recompute()

    @property
    def plans(self) -> tuple[Plan, Plan]:
        return self._kept.left.plans

    def _build(self) -> None:
        asked, own, names, house = self._asked, self._own, self._names, self._asked.plans[0].house
        self.headline, self.sentence = Headline(), label("", wrap=True)
        self.progress = progress_bar(_("Working it out…"))
        self.progress.setFixedWidth(px(160))
        self.sides = {
            side: SideStrip(name, side is own, house, partial(self._set_unit, side))
            for side, name in names.items()
        }
        self.assumed = caption(wrap=True)
        self.cards = [
            PlanCard(key, asked, names, partial(self._set_plan, which), partial(self._explain, which))
            for which, key in enumerate(LETTERS)
        ]
        self._turn_title = title()
        close = icon_button("close", _("Close the working (Esc)"), self._put_away, "close working")
        self._working = card(row((self._turn_title, 1), close), (self.pane, 1), spacing="tight")
        first = _("{name} fires first in each turn.", name=names[Side.FIRST])
        small_print = [
            _("Lines: figures left on average. Shading: 8 fights in 10."),
            wording.BETTER,
            _("You fire first in each turn.") if own is Side.FIRST else first,
            wording.NO_MORALE,
        ]
        parts: list[Item] = [
            column(row((self.headline, 1), self.progress), self.sentence, spacing="none"),
            column(*self.sides.values(), self.assumed, spacing="tight"),
            (row((self.cards[0], 1), (self._working, 1), (self.cards[1], 1)), 1),
            caption(joined(small_print, " "), wrap=True),
        ]
        self.heading.hide()
        self.ask(parts, None, 1180, 720, self._tools())
        self.verb.setFocus()

    def _tools(self) -> list[QWidget]:
        self._count = Stepper(_("Turns"), _TURNS, self._set_count, width=40)
        self._count.setObjectName("turns")
        hint = _("Go back to the plans that the shot gives")
        return [
            label(_("Turns")),
            self._count,
            button(_("Start again"), self._restart, "quiet", "restart", hint),
            menu_button(_("Save"), self._fill_save, "quiet", "save plan"),
        ]

    def _set_plan(self, which: int, plan: Plan) -> None:
        self._keep(*(plan if place == which else each for place, each in enumerate(self.plans)))

    def _fill_save(self, menu: QMenu) -> None:
        for letter, plan in zip(LETTERS.values(), self.plans, strict=True):
            menu_item(menu, joined([letter, "…"], ""), partial(self._save, plan))

    def _save(self, plan: Plan) -> None:
        question = _("Save the plan for volley-cli forecast")
        dialogs.save_as(self, question, "toml", _("forecast"), lambda path: forecasts.save(path, plan))

    def _keep(self, first: Plan, second: Plan) -> None:
        self._kept.left = self._kept.left._replace(plans=(first, second))
        self._recompute()

    def _restart(self) -> None:
        for each in self.cards:
            each.cut = ()
        self._keep(*self._asked.plans)

    def _set_unit(self, side: Side, unit: Fighter) -> None:
        self._keep(*(plan.with_unit(side, unit) for plan in self.plans))

    def _set_count(self, count: object, _typing: bool) -> None:
        self._keep(*(each.lasting(_TURNS.read(count)) for each in self.cards))

    def _recompute(self) -> None:
        self.made = [
            made if made and made.plan == plan else None
            for made, plan in zip(self.made, self.plans, strict=True)
        ]
        self._work = self._working_out()
        self._go_on()
        if not all(self.made):
            self._present()

    def _working_out(self) -> Iterator[float]:
        """Yields how far the plan in hand has come."""
        for which, plan in enumerate(self.plans):
            self.made[which] = self.made[which] or (yield from working_out(plan))

    def _go_on(self) -> None:
        until = monotonic() + _SLICE
        for share in self._work:
            if monotonic() > until:
                self.progress.setValue(round(100 * (sum(map(bool, self.made)) + share) / len(self.made)))
                self._timer.start(0)
                return
        self._present()

    def _present(self) -> None:
        plan, ready = self.plans[0], [made for made in self.made if made]
        for side, strip in self.sides.items():
            strip.present(plan.unit(side))
        self._count.present(len(plan.turns))
        losses = [each for made in ready for each in made.losses.values()]
        floor = min((each.figures - each.spread()[1] for each in losses), default=0)
        for shown, planned, made in zip(self.cards, self.plans, self.made, strict=True):
            shown.present(planned, made, floor)
        firing = (wording.firing_said(self._names[side], plan, side) for side in reversed(self._names))
        set_text(self.assumed, joined([*firing, *self._asked.cautions], " "))
        self.progress.setVisible(not all(self.made))
        if all(self.made):
            self._pronounce(*ready)
        else:
            self.headline.present([_("Working it out…")])
            self.sentence.setText(" ")
        if self._explained and self._explained[1] >= len(plan.turns):
            self._explained = None
        self._show_working()

    def _pronounce(self, first: Forecast, second: Forecast) -> None:
        """The verdict is that of the plan which serves the player better."""
        gain = wording.edge(second, self._own) - wording.edge(first, self._own)
        shown, best = (self.cards[1], second) if gain > 0 else (self.cards[0], first)
        self.headline.present([wording.own_verdict(best, self._own)])
        advice = _("{plan} is better for you.", plan=shown.letter)
        if abs(gain) < wording.ALIKE:
            advice = _("The two plans give much the same odds.")
        set_text(self.sentence, joined([advice, wording.difference(first, second, self._own)], " "))

    def _show_working(self) -> None:
        """A turn's working takes the other plan's place."""
        for which, shown in enumerate(self.cards):
            shown.setVisible(not self._explained or self._explained[0] == which)
        self._working.setVisible(bool(self._explained))
        if self._explained:
            which, index = self._explained
            plan, made = self.plans[which], self.made[which]
            turn = joined([self.cards[which].letter, wording.turn_title(plan, index)], ". ")
            set_text(self._turn_title, turn)
            sections = [*wording.turn_sections(made, index, self._names), wording.basis(plan)] if made else []
            self.pane.present(sections)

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
