"""What every page shares."""

from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QLayout, QMenu, QPushButton, QWidget

from assistant.core.messages import Msg, _
from assistant.games import Game
from assistant.ui import dialogs
from assistant.ui.look import px
from assistant.ui.state.session import Session
from assistant.ui.widgets.basic import Act, action, button, icon_button, menu_item

UNDO_KEYS = ("F11", "Ctrl+Z", "Alt+Backspace")
REDO_KEYS = ("F12", "Ctrl+Y", "Ctrl+Shift+Z")


_NEXT_TURN = {
    Game.RPF: _("Clears movement, and moves “fired” to “fired last turn” (Ctrl+8)"),
    Game.MUSKET_PIKE: _("Guns that have fired may fire again (Ctrl+8)"),
}


class BasePage(QWidget):
    """A page refreshes itself only while it is on screen, and catches up when it comes back."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._stale = True

    def set_body(self, layout: QLayout) -> None:
        layout.setContentsMargins(px(12), px(8), px(12), px(2))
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A field that has the keyboard blocks the undo keys' shortcuts, and passes the keys up to here."""
        pressed = QKeySequence(event.keyCombination())
        if found := next((each for each in self.actions() if pressed in each.shortcuts()), None):
            found.trigger()
        else:
            super().keyPressEvent(event)

    def guarded(self, act: Act) -> Act:
        """Reports bad input in place of raising it."""
        notices = self.session.notices

        def run() -> None:
            with notices.reporting():
                act()

        return run

    def action(self, text: Msg, act: Act, *keys: str) -> QAction:
        return action(self, text, self.guarded(act), *keys)

    def item(self, menu: QMenu, text: object, act: Act) -> QAction:
        return menu_item(menu, text, self.guarded(act))

    def copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self.session.notices.tell(_("Copied to the clipboard."))

    def may_leave_shot(self) -> bool:
        question = _("The last shot’s result is not in the log. Go on without it?")
        return not self.session.shot.waiting or dialogs.confirm(self, question)

    def next_turn_button(self, end_turn: Act, kind: str = "") -> QPushButton:
        def act() -> None:
            if self.may_leave_shot():
                end_turn()

        hint = _NEXT_TURN[self.session.game]
        return button(
            _("Next turn"), self.action(_("Next turn"), act, "Ctrl+8").trigger, kind, "next turn", hint
        )

    def undo_buttons(self, undo: Act, redo: Act) -> tuple[QPushButton, QPushButton]:
        back, again = self.action(_("Undo"), undo, *UNDO_KEYS), self.action(_("Redo"), redo, *REDO_KEYS)
        return (
            icon_button("undo", _("Undo (F11)"), back.trigger, "undo"),
            icon_button("redo", _("Redo (F12)"), again.trigger, "redo"),
        )
