"""What every page shares."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QLayout, QPushButton, QWidget

from assistant.core.messages import Msg, _
from assistant.ui import dialogs
from assistant.ui.look import gap
from assistant.ui.state.play import LivePlay
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.buttons import keyed_button


class PlaySteps(NamedTuple):
    """A battle's history, as Undo sees it."""

    play: LivePlay
    form_in_view: bool  # even with no battle under way

    def step(self, by: int) -> Msg | None:
        history = self.play.history
        if not 0 <= (to := history.position + by) < len(history.moments):
            return None
        from assistant.reports.journal import step_said  # the first screen has no step to name

        form_alone = history.moments[to].length == history.moment.length and not history.battle.units
        return None if form_alone and not self.form_in_view else step_said(history, max(to, history.position))

    def go(self, by: int) -> None:
        self.play.go(by)


class BasePage(QWidget):
    """A page refreshes itself only while it is on screen, and catches up when it comes back."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stale = True

    def set_body(self, layout: QLayout) -> None:
        layout.setContentsMargins(gap("wide"), gap("normal"), gap("wide"), gap("hair"))
        self.setLayout(layout)

    def refresh(self) -> None:
        raise NotImplementedError

    def changed(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.changed()

    def undoables(self) -> Sequence[Undoable]:
        """What Undo acts on while the page is in view, the first before the others."""
        session = self.session
        return [PlaySteps(session.play, session.page == "shot")] if session.page in ("shot", "battle") else []

    def copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self.session.notices.tell(_("Copied to the clipboard."))

    def may_leave_shot(self) -> bool:
        play = self.session.play
        question = _("The last shot’s result is not in the log. Go on without it?")
        if play.opened:
            question = _("The correction is not applied. Go on without it?")
        return not play.waiting or dialogs.confirm(self, question)

    def end_turn_button(self, hint: Msg, kind: str = "") -> QPushButton:
        """`hint` says what the end of a turn does in this game."""

        def act() -> None:
            if self.session.play.battle.units and self.may_leave_shot():
                self.session.play.end_turn()

        return keyed_button(self, _("End turn"), act, "Ctrl+8", kind, "next turn", hint)
