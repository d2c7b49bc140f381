"""Undo and redo of the battle and the shot in progress. They work on every page, and say what they do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.reports.journal import step_said
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import action, icon_button
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import row

_KEYS = {-1: ("Ctrl+Z", "F11", "Alt+Backspace"), 1: ("Ctrl+Y", "F12", "Ctrl+Shift+Z")}
_NAMES = {-1: _("Undo"), 1: _("Redo")}


class UndoButtons(QWidget):
    def __init__(self, session: Session, page_first: Callable[[int], bool]) -> None:
        super().__init__()
        self._session, self._page_first = session, page_first
        self._buttons = {}
        for by, name in ((-1, "undo"), (1, "redo")):
            act = action(self, _NAMES[by], partial(self._go, by), *_KEYS[by])
            self._buttons[by] = icon_button(name, _NAMES[by], act.trigger, name)
        self.setLayout(row(*self._buttons.values(), spacing=0))
        session.play.changed.connect(self._refresh)
        self._refresh()

    def _go(self, by: int) -> None:
        play = self._session.play
        if not self._page_first(by) and play.go(by):
            step = step_said(play.history, play.history.position + (by < 0))
            self._session.notices.tell(
                _("Undone: {step}", step=step) if by < 0 else _("Redone: {step}", step=step)
            )

    def _refresh(self) -> None:
        history = self._session.play.history
        for by, each in self._buttons.items():
            each.setEnabled(possible := 0 <= history.position + by < len(history.moments))
            hint = _NAMES[by]
            if possible:
                step = step_said(history, history.position + (by > 0))
                hint = _("Undo (F11): {step}", step=step) if by < 0 else _("Redo (F12): {step}", step=step)
            describe(each, _NAMES[by], hint)
