"""The exchange's answer, and the walk through its stages."""

from assistant.core.messages import _
from assistant.core.steps import Section, Step, Tone
from assistant.games.musket_pike import working
from assistant.games.musket_pike.firing import modifier_steps, odds_steps, roll_steps
from assistant.ui.look import tr
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.musket_pike.stage_panel import StagePanel
from assistant.ui.shot.answer import WorkingPane
from assistant.ui.shot.entry_bar import ApplyButton
from assistant.ui.shot.headline import Headline
from assistant.ui.widgets.basic import label
from assistant.ui.widgets.page import BasePage


class Walk:
    def __init__(
        self, page: BasePage, shot: PikeShot, pane: WorkingPane, apply: ApplyButton, height: int
    ) -> None:
        self._shot, self._pane, self._apply = shot, pane, apply
        self.headline, self.action = Headline(height), label(ink="muted", wrap=True)
        self._sequence: tuple[Step, ...] = ()
        roll = page.action(_("Roll"), self._roll, "F5", "Ctrl+R")
        back = page.action(_("‹ Back"), lambda: self._step(-1), "Shift+F6")
        forward = page.action(_("Next ›"), lambda: self._step(1), "F6")
        self.stage = StagePanel(shot, roll.trigger, back.trigger, forward.trigger, apply)
        pane.steps.picked.connect(self._jump)

    def _jump(self, step: Step) -> None:
        if step in self._sequence:
            self._shot.go_to(self._sequence.index(step))

    def _roll(self) -> None:
        self._pane.cite(None)
        self._shot.roll()
        self.stage.focus_wanted(self._apply)

    def _step(self, by: int) -> None:
        self._pane.cite(None)
        self._shot.go_to(self._shot.cursor + by)
        self.stage.focus_wanted(self._apply)

    def _sections(self) -> list[Section]:
        """The whole sequence; only the current shot shows its table, modifiers and odds."""
        exchange = self._shot.exchange
        sections = [Section(None, exchange.refusals, Tone.REFUSAL)]
        for index, (step, stage) in enumerate(zip(self._sequence, exchange.stages, strict=True)):
            sections.append(Section(None, (step,)))
            if firing := stage.firing:
                current = index == self._shot.cursor
                stack = modifier_steps(firing, exchange.chart) if current else ()
                sections.append(Section(None, (*stack, *roll_steps(firing)), Tone.ASIDE))
                if current and (odds := odds_steps(firing, exchange.chart)):
                    sections.append(Section(_("Odds by the club’s chart"), odds, Tone.ASIDE))
        return sections + working.asides(exchange)

    def refresh(self) -> None:
        exchange, situation = self._shot.exchange, self._shot.situation
        self._sequence = working.sequence(exchange)
        self.stage.refresh()
        self.action.setText(tr(working.action_name(situation.action, situation.in_hex)))
        self.headline.present(working.headline_parts(exchange), not exchange.allowed)
        self._pane.present(self._sections(), self._sequence[self._shot.cursor] if self._sequence else None)
        self._apply.refresh(exchange.complete)
