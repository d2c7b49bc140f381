"""The frame of the shot on the Battle page: who fires at whom, and the game's own controls under that."""

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.ui.look import font, metrics, tr
from assistant.ui.page import BasePage
from assistant.ui.shot.answer import WorkingPane
from assistant.ui.shot.entry_bar import ApplyButton, EntryBar
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import button, icon_button
from assistant.ui.widgets.labels import label, literal
from assistant.ui.widgets.layouts import Item, column, row


class ShotPanel(QWidget):
    def __init__(self, page: BasePage) -> None:
        super().__init__()
        self.page, self.play = page, page.session.play
        self.pane, self.apply_button, self._entry = WorkingPane(page), ApplyButton(page), EntryBar(page)
        self._shooter = label("", 16, bold=True)
        hint = _("Click here, and then another unit, to change the target")
        self._target = button("", self._retarget, "quiet", "retarget", hint)
        self._target.setFont(font(16, bold=True))

    def assemble(self, *parts: Item) -> None:
        hint = _("The same shot on the Shot page, with every option")
        full = button(_("Full form"), lambda: self.page.session.go("shot"), "quiet", "full form", hint)
        close = icon_button(
            "close", _("Put this shot away (Esc)"), self.page.guarded(self.put_away), "put away"
        )
        top = row(self._shooter, self._target, None, full, close, spacing=0)
        self.setLayout(column(top, self._entry, *parts, spacing=4))

    def _retarget(self) -> None:
        self.play.amend(aiming=True)
        self.page.setFocus()

    def put_away(self) -> None:
        if self.pane.reading:
            self.pane.cite(None)
        elif self.play.in_battle and self.page.may_leave_shot():
            self.play.clear()

    def aim(self, name: str) -> None:
        raise NotImplementedError

    def aimed_at(self) -> str:
        """The unit that the next target picked would replace; empty if there is none yet."""
        raise NotImplementedError

    def take_keyboard(self) -> None:
        """Gives it to whatever the shot needs next."""
        raise NotImplementedError

    def present(self) -> None:
        raise NotImplementedError

    def resizeEvent(self, event: object) -> None:
        self._name_units()

    def _name_units(self) -> None:
        text, room = (
            metrics(16, True),
            self.width() - metrics().horizontalAdvance(tr(_("Full form"))) * 2 - 20,
        )
        shooter, target = self.play.names[0], self.aimed_at() or "…"
        spare = max(room // 2, room - text.horizontalAdvance(target))
        self._shooter.setText(text.elidedText(shooter, paint.ELIDE_NAME, spare) + " →")
        room -= text.horizontalAdvance(self._shooter.text())
        self._target.setText(literal(text.elidedText(target, paint.ELIDE_NAME, room + 20)))
        self._target.setAccessibleName(tr(_("Target: {name}", name=target)))

    def refresh(self) -> None:
        self._name_units()
        self._entry.refresh()
        self.present()
