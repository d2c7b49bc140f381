"""Says that the shot on the form is one of the log's, and offers what can be done with it."""

from PySide6.QtWidgets import QFrame, QPushButton

from assistant.core.messages import _
from assistant.ui.look import gap, tr
from assistant.ui.page import BasePage
from assistant.ui.widgets.buttons import as_button, button
from assistant.ui.widgets.labels import describe, label, restyle
from assistant.ui.widgets.layouts import row


class EntryBar(QFrame):
    def __init__(self, page: BasePage) -> None:
        super().__init__()
        self._page, self._play = page, page.session.play
        self.setObjectName("banner")
        self._text = label("", "caption", wrap=True)
        hint = _("Take the values that the battle now has. The dice are kept.")
        self._refill = button(_("Work out afresh"), page.guarded(self._play.refill), "quiet", "refill", hint)
        self._strike = button(_("Strike out"), page.guarded(self._flip), "quiet", "strike")
        hint = _("A new shot between the same units. Any other change corrects this one.")
        self._again = button(_("Fire again"), page.guarded(self._fire_again), "quiet", "fire again", hint)
        layout = row((self._text, 1), self._refill, self._strike, self._again, spacing="none")
        layout.setContentsMargins(gap("normal"), 0, 0, 0)
        self.setLayout(layout)

    def _flip(self) -> None:
        if record := self._play.opened:
            self._play.correct(record.number, record.event if record.struck else None)

    def _fire_again(self) -> None:
        if self._page.may_leave_shot():
            self._play.fire_again()

    def refresh(self) -> None:
        play, record = self._play, self._play.opened
        self.setVisible(record is not None)
        if record:
            text = _("Turn {turn}: in the log", turn=record.turn)
            if record.struck:
                text = _("Turn {turn}: struck out", turn=record.turn)
            elif not play.draft.applied:
                text = _("Turn {turn}: correcting", turn=record.turn)
            self._text.setText(tr(text))
            self._strike.setText(tr(_("Restore") if record.struck else _("Strike out")))
            self._refill.setVisible(bool(record.doubts) and play.draft.applied)
            self._again.setText(tr(_("Take again") if play.draft.test else _("Fire again")))
            self._again.setAccessibleName(self._again.text())
            self._again.setVisible(not record.doubts and play.names[0] in play.battle.named)


class ApplyButton(QPushButton):
    """Logs the shot in progress or, once it is logged, corrects it."""

    def __init__(self, page: BasePage) -> None:
        super().__init__()
        self._play = page.session.play
        self.act = page.action(_("Apply"), self._apply, "F9", "Ctrl+Return")
        as_button(self, self.act.trigger, "", "apply")
        describe(self, _("Apply"), _("Record the result in the battle (F9)"))

    def _apply(self) -> None:
        if self._play.in_battle:
            self._play.apply()

    def refresh(self, ready: bool) -> None:
        """`ready` is whether the shot has its result."""
        play, record = self._play, self._play.opened
        settled = play.draft.applied and not (record and (record.doubts or record.struck))
        text = _("Applied ✓") if settled else _("Apply")
        if record and not settled:
            text = _("Keep as played") if play.draft.applied else _("Correct")
        self.setText(tr(text))
        self.setVisible(play.in_battle)
        self.setEnabled(ready and not settled)
        restyle(self, "kind", "primary" if self.isEnabled() else "")
