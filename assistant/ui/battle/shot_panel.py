"""The shot on the Battle page: who fires at whom, the game's short form, and the answer."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer
from assistant.core.messages import _
from assistant.ui.look import font, metrics, px, tr
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.shot.entry_bar import EntryBar
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import button, icon_button
from assistant.ui.widgets.labels import label, literal
from assistant.ui.widgets.layouts import column, row
from assistant.ui.widgets.scroll_when_short import ScrollWhenShort


class ShotPanel(QWidget):
    def __init__(self, page: BasePage) -> None:
        super().__init__()
        self.page, self.play = page, page.session.play
        parts, self._entry = screens_of(self.play.game).short_shot(page), EntryBar(page)
        self.form, self._refresh_form, self.view = parts.form, parts.refresh_form, parts.view
        self.pane, self.headline, self.dice = self.view.pane, self.view.headline, self.view.dice
        self.aim, self.take_keyboard = self.view.shot.aim, self.view.take_keyboard
        self._shooter = label("", 16, bold=True)
        hint = _("Click here, and then another unit, to change the target")
        self._target = button("", self._retarget, "quiet", "retarget", hint)
        self._target.setFont(font(16, bold=True))
        hint = _("The same shot on the Shot page, with every option")
        full = button(_("Full form"), lambda: self.page.session.go("shot"), "quiet", "full form", hint)
        close = icon_button(
            "close", _("Put this shot away (Esc)"), self.page.guarded(self.put_away), "put away"
        )
        top = row(self._shooter, self._target, None, full, close, spacing=0)
        self.pane.giving_way = (*self.pane.giving_way, setting := ScrollWhenShort(self.form))
        self.setLayout(column(top, self._entry, setting, (self.view, 1), spacing=4))

    def _retarget(self) -> None:
        self.play.amend(aiming=True)
        self.page.setFocus()

    def put_away(self) -> None:
        if self.pane.reading:
            self.pane.cite(None)
        elif self.play.in_battle and self.page.may_leave_shot():
            self.play.clear()

    def aimed_at(self) -> str:
        return self.view.shot.aimed_at

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_units()
        if self.dice and self.dice.typist:
            self.dice.tray.allow(self.height() >= px(500))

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
        self._refresh_form()
        if self.aimed_at() or self.play.opened:
            self.view.refresh()
        else:
            self.view.present(Answer((_("Pick the target"),)))
