"""The answer to the shot in progress, with what rolls it and applies it to the battle."""

from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer, State
from assistant.core.messages import _
from assistant.games import AnySituation
from assistant.reports.working import Working
from assistant.ui.page import BasePage
from assistant.ui.shot.answer import AnswerView
from assistant.ui.shot.dice import DicePanel, Typist
from assistant.ui.shot.entry_bar import ApplyButton
from assistant.ui.shot.working_pane import OpenArticle, WorkingPane

if TYPE_CHECKING:
    from assistant.reports.html import Html


class Shot(Protocol):
    """What the pages do to a game's shot in progress."""

    @property
    def aimed_at(self) -> str:
        """The unit that the next target picked would replace; empty if there is none yet."""

    def aim(self, name: str) -> None: ...
    def answer(self) -> Answer: ...
    def roll(self) -> None:
        """The dice that are still wanted or, if none is, all of them again."""

    def to_save(self) -> AnySituation: ...
    def to_walk(self) -> AnySituation: ...


class LiveAnswer(AnswerView):
    wants_facts = Signal()  # the keyboard belongs in the form, since there is nothing to throw yet

    def __init__(
        self,
        page: BasePage,
        shot: Shot,
        brief: bool,
        typist: Typist | None,
        button: QWidget | None,
        *beside: QWidget,
    ) -> None:
        """`button` is the game's own, next to Apply."""
        session, apply = page.session, ApplyButton(page)
        pane = WorkingPane(session, session.view(OpenArticle))
        roll = page.action(_("Roll"), self._roll, "F5", "Ctrl+R")
        buttons = (apply, button) if typist else (button, apply)
        dice = DicePanel(roll.trigger, typist, *filter(None, buttons), enter=apply.act.trigger)
        super().__init__(pane, dice, *beside, brief=brief)
        self.shot, self.pane, self.apply_button = shot, pane, apply
        self._dice, self._play, self._brief = dice, session.play, brief

    def _roll(self) -> None:
        self.pane.cite(None)
        if self.answer.dice:
            self.shot.roll()
            self.focus_dice()

    def focus_dice(self) -> None:
        (self._dice if self.answer.dice else self.apply_button).setFocus()

    def take_keyboard(self) -> None:
        """Gives it to whatever the shot needs next."""
        if self.answer.state in (State.OPEN, State.REFUSED):
            self.wants_facts.emit()
        else:
            self.focus_dice()

    def _answer(self) -> Answer:
        return Answer((question,)) if (question := self._play.question) else self.shot.answer()

    def refresh(self) -> None:
        """Presents the shot's answer, under whatever the battle has to say about it."""
        answer = self._answer()
        worked = tuple(each for each in answer.sections if each.steps)
        if not self._brief or len(answer.sections) - len(worked) > 1:
            worked = answer.sections  # a lone heading would only repeat the names above a brief view
        self.present(replace(answer, sections=self._play.asides() + worked))

    def present(self, answer: Answer) -> None:
        self.apply_button.refresh(answer.settled)
        super().present(answer)

    def worked(self) -> Working:
        return Working.of(self._play.game, self._answer())

    def on_paper(self, html: "Html") -> str:
        from assistant.reports import printed_pages

        return printed_pages.shot(self.worked(), html)
