"""The Musket & Pike Shot page."""

from assistant.core.messages import _
from assistant.core.steps import Section, Step, Tone
from assistant.games.musket_pike import working
from assistant.games.musket_pike.examples import EXAMPLES
from assistant.games.musket_pike.firing import modifier_steps, odds_steps, roll_steps
from assistant.ui.look import tr
from assistant.ui.shot.base import ShotPage
from assistant.ui.shot.headline import Headline
from assistant.ui.shot.pike_form import PikeForm
from assistant.ui.shot.stage_panel import StagePanel
from assistant.ui.state.session import Session
from assistant.ui.widgets.basic import divider, label


class Page(ShotPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session, session.pike, EXAMPLES)
        self.shot = shot = session.pike
        self.form, self.headline, self._action = PikeForm(shot), Headline(), label(ink="muted", wrap=True)
        self._sequence: tuple[Step, ...] = ()
        roll = self.action(_("Roll"), self._roll, "F5", "Ctrl+R")
        back = self.action(_("‹ Back"), lambda: self._step(-1), "Shift+F6")
        forward = self.action(_("Next ›"), lambda: self._step(1), "F6")
        self.stage = StagePanel(shot, roll.trigger, back.trigger, forward.trigger, self.apply_button)
        self.form.fire_types.cited.connect(self.cite)
        self.steps.picked.connect(self._jump)
        self.assemble(self.form, (self._action, self.headline), divider(), self.stage, shot.clear)
        self.setFocusProxy(self.form)

    def _roll(self) -> None:
        self.cite(None)
        self.shot.roll()
        self.stage.focus_wanted(self.apply_button)

    def _step(self, by: int) -> None:
        self.cite(None)
        self.shot.go_to(self.shot.cursor + by)
        self.stage.focus_wanted(self.apply_button)

    def _jump(self, step: Step) -> None:
        if step in self._sequence:
            self.shot.go_to(self._sequence.index(step))

    def _sections(self) -> list[Section]:
        """The whole sequence; only the current shot shows its table, modifiers and odds."""
        exchange = self.shot.exchange
        sections = [Section(None, exchange.refusals, Tone.REFUSAL)]
        for index, (step, stage) in enumerate(zip(self._sequence, exchange.stages, strict=True)):
            sections.append(Section(None, (step,)))
            if firing := stage.firing:
                current = index == self.shot.cursor
                stack = modifier_steps(firing, exchange.chart) if current else ()
                sections.append(Section(None, (*stack, *roll_steps(firing)), Tone.ASIDE))
                if current and (odds := odds_steps(firing, exchange.chart)):
                    sections.append(Section(_("Odds by the club’s chart"), odds, Tone.ASIDE))
        return sections + working.asides(exchange)

    def refresh(self) -> None:
        super().refresh()
        exchange, situation = self.shot.exchange, self.shot.situation
        self._sequence = working.sequence(exchange)
        self.form.refresh()
        self.stage.refresh()
        self._action.setText(tr(working.action_name(situation.action, situation.in_hex)))
        self.headline.present(working.headline_parts(exchange), not exchange.allowed)
        self.steps.present(
            self.warnings() + self._sections(), self._sequence[self.shot.cursor] if self._sequence else None
        )
        self.apply_button.setEnabled(exchange.complete and not self.shot.applied)
