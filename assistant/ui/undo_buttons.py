"""Undo and redo of what the page in view shows. They say what they would do, and what they did."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg, _
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.buttons import action, icon_button
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import row

_KEYS = {-1: ("Ctrl+Z", "Alt+Backspace"), 1: ("Ctrl+Y", "F12", "Ctrl+Shift+Z")}
_NAMES = {-1: _("Undo"), 1: _("Redo")}


class UndoButtons(QWidget):
    def __init__(self, session: Session, in_view: Callable[[], Sequence[Undoable]]) -> None:
        super().__init__()
        self._notices, self._in_view = session.notices, in_view
        self._buttons = {}
        for by, name in ((-1, "undo"), (1, "redo")):
            made = self._buttons[by] = icon_button(name, _NAMES[by], partial(self._go, by), name)
            action(self, _NAMES[by], partial(self._go, by), *_KEYS[by], beside=made)
        self.setLayout(row(*self._buttons.values(), spacing="none"))
        session.play.changed.connect(self.refresh)
        session.edited.connect(self.refresh)

    def _next(self, by: int) -> tuple[Undoable, Msg] | None:
        """What is undone first is redone last."""
        return next(((each, step) for each in self._in_view()[::-by] if (step := each.step(by))), None)

    def _go(self, by: int) -> None:
        if found := self._next(by):
            undoable, step = found
            undoable.go(by)
            self._notices.tell(_("Undone: {step}", step=step) if by < 0 else _("Redone: {step}", step=step))
        else:
            self._notices.tell(
                _("Nothing to undo on this page.") if by < 0 else _("Nothing to redo on this page.")
            )

    def refresh(self) -> None:
        for by, each in self._buttons.items():
            hint = _NAMES[by]
            if found := self._next(by):
                step = found[1]
                hint = (
                    _("Undo (Ctrl+Z): {step}", step=step) if by < 0 else _("Redo (Ctrl+Y): {step}", step=step)
                )
            each.setEnabled(bool(found))
            describe(each, _NAMES[by], hint)
