"""The shot on the Battle page: who fires at whom or takes a test, the short form, and the answer."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.ui.look import font, metrics, px, text_width, tr
from assistant.ui.page import BasePage
from assistant.ui.seam import ShotParts
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.shot_place import ShotPlace
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import button, icon_button
from assistant.ui.widgets.labels import literal, title
from assistant.ui.widgets.layouts import ScrollWhenShort, column, divider, fill, row


class ShotPanel(QWidget):
    def __init__(self, page: BasePage) -> None:
        super().__init__()
        self.page, self.play = page, page.session.play
        self._body = column()
        self.place = ShotPlace(page, self._put, brief=True)
        self._shooter = title()
        hint = _("Click here, and then another unit, to change the target")
        self._target = button("", self._retarget, "quiet", "retarget", hint)
        self._target.setFont(font("title", bold=True))
        hint = _("The same shot on the Shot page, with every option")
        full = button(_("Full form"), lambda: self.page.session.go("shot"), "quiet", "full form", hint)
        close = icon_button("close", _("Put this shot away (Esc)"), self.put_away, "put away")
        top = row(self._shooter, self._target, None, full, close, spacing="none")
        self.setLayout(column(top, self.place.entry, (self._body, 1), spacing="tight"))

    def _put(self, parts: ShotParts) -> list[QWidget]:
        setting = [ScrollWhenShort(parts.form), divider()]
        parts.view.pane.giving_way = (*parts.view.pane.giving_way, *setting)
        fill(self._body, [*setting, (parts.view, 1)], "tight")
        return [*setting, parts.view]

    @property
    def view(self) -> LiveAnswer:
        return self.place.parts.view

    def _retarget(self) -> None:
        self.play.amend(aiming=True)
        self.page.setFocus()

    def put_away(self) -> None:
        if self.view.pane.reading:
            self.view.pane.cite(None)
        elif self.play.in_battle and self.page.may_leave_shot():
            self.play.clear()

    @property
    def _alone(self) -> bool:
        """A test that one unit takes by itself."""
        return bool((test := self.play.draft.test) and not test.use.test.has_enemy)

    @property
    def aimed(self) -> bool:
        """Whether it has all its units."""
        return self._alone or bool(self.view.shot.aimed_at)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_units()

    def _name_units(self) -> None:
        room = self.width() - 2 * text_width(_("Full form")) - px(20)
        shooter, target = self.play.names[0], self.view.shot.aimed_at or "…"
        first, second = paint.shortened((shooter, target), metrics("title", True), room)
        self._shooter.setText(first + " →" * (not self._alone))
        self._target.setVisible(not self._alone)
        self._target.setText(literal(second))
        self._target.setAccessibleName(tr(_("Target: {name}", name=target)))

    def refresh(self) -> None:
        self._name_units()
        self.place.refresh()
