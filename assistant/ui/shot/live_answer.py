"""The answer to the shot in progress, with what rolls it, applies it to the battle and corrects it there."""

from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer, State
from assistant.core.messages import _
from assistant.games import AnySituation
from assistant.reports.working import Working
from assistant.ui.page import BasePage
from assistant.ui.shot.answer import AnswerView, OpenArticle, WorkingPane
from assistant.ui.shot.dice import DicePanel, Typist
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.buttons import action, keyed_button, retitle
from assistant.ui.widgets.labels import restyle

if TYPE_CHECKING:
    from assistant.reports.html import Html


class Shot(Protocol):
    """What the pages do to the shot in progress."""

    @property
    def aimed_at(self) -> str:
        """The unit that the next target picked would replace; empty if there is none yet."""

    def aim(self, name: str) -> None: ...
    def answer(self) -> Answer: ...
    def roll(self) -> None:
        """The dice that are still wanted or, if none is, all of them again."""

    def to_save(self) -> AnySituation: ...
    def to_walk(self) -> AnySituation: ...


def answer_in_hand(play: LivePlay, shot: Shot, brief: bool) -> Answer:
    """Under whatever the battle has to say about it. A `brief` view has no form that could name a target."""
    if brief and play.in_battle and not (play.question or shot.aimed_at or play.opened or play.draft.test):
        return Answer((_("Pick the target"),))
    answer = Answer((play.question,)) if play.question else shot.answer()
    worked = tuple(each for each in answer.sections if each.steps)
    if not brief or len(answer.sections) - len(worked) > 1:
        worked = answer.sections  # a lone heading would only repeat the names above a brief view
    return replace(answer, sections=play.asides() + worked)


class LiveAnswer(AnswerView):
    wants_facts = Signal()  # the keyboard belongs in the form, since there is nothing to throw yet

    def __init__(
        self,
        page: BasePage,
        shot: Shot,
        brief: bool,
        typist: Typist | None,
        own: QWidget | None = None,
        *beside: QWidget,
    ) -> None:
        """`own` is the game's own button, next to Apply."""
        session = page.session
        hint = _("Record the result in the battle (F9)")
        applying = keyed_button(page, _("Apply"), self._apply, "F9 Ctrl+Return", "", "apply", hint)
        buttons = (applying, own) if typist else (own, applying)
        dice = DicePanel(self._roll, typist, *filter(None, buttons), enter=self._apply)
        action(page, _("Roll"), self._roll, "F5", "Ctrl+R", beside=dice.roll)
        pane = WorkingPane(session, session.view(OpenArticle))
        super().__init__(pane, dice, *beside, brief=brief)
        self.shot, self.pane, self.apply_button = shot, pane, applying
        self._dice, self._play, self._brief = dice, session.play, brief

    def _roll(self) -> None:
        self.pane.cite(None)
        if self.answer.dice:
            self.shot.roll()
            self.focus_dice()

    def _apply(self) -> None:
        """Logs the shot or, once it is logged, corrects it."""
        if self._play.in_battle:
            self._play.apply()

    def focus_dice(self) -> None:
        (self._dice if self.answer.dice else self.apply_button).setFocus()

    def take_keyboard(self) -> None:
        """Gives it to whatever the shot needs next."""
        if self.answer.state in (State.OPEN, State.REFUSED):
            self.wants_facts.emit()
        else:
            self.focus_dice()

    def refresh(self) -> None:
        self.present(answer_in_hand(self._play, self.shot, self._brief))

    def present(self, answer: Answer) -> None:
        play, record, apply = self._play, self._play.opened, self.apply_button
        applied = play.draft.applied and not (record and (record.doubts or record.struck))
        text = _("Applied ✓") if applied else _("Apply")
        if record and not applied:
            text = _("Keep as played") if play.draft.applied else _("Correct")
        retitle(apply, text)
        apply.setVisible(play.in_battle)
        apply.setEnabled(answer.settled and not applied)
        restyle(apply, "kind", "primary" if apply.isEnabled() else "")
        super().present(answer)

    def worked(self) -> Working:
        return Working.of(self._play.game, self.shot.answer())

    def on_paper(self, html: "Html") -> str:
        from assistant.reports import printed_pages

        return printed_pages.shot(self.worked(), html)
