"""The bar over a shot that is one of the log's."""

from PySide6.QtWidgets import QFrame

from assistant.core.messages import _
from assistant.ui.page import BasePage
from assistant.ui.widgets.buttons import button, retitle
from assistant.ui.widgets.labels import label, set_text
from assistant.ui.widgets.layouts import row


class EntryBar(QFrame):
    """Says that the shot in progress is one of the log's, and offers what can be done with it."""

    def __init__(self, page: BasePage) -> None:
        super().__init__()
        self._page, self._play = page, page.session.play
        self.setObjectName("banner")
        self._text = label("", "caption", wrap=True)
        hint = _("Take the values that the battle now has. The dice are kept.")
        self._refill = button(_("Work out afresh"), self._play.refill, "quiet", "refill", hint)
        self._strike = button(_("Strike out"), self._flip, "quiet", "strike")
        hint = _("A new shot between the same units. Any other change corrects this one.")
        self._again = button(_("Fire again"), self._fire_again, "quiet", "fire again", hint)
        parts = (self._text, 1), self._refill, self._strike, self._again
        self.setLayout(row(*parts, spacing="none", margin=("normal", "none", "none", "none")))

    def _flip(self) -> None:
        if record := self._play.opened:
            self._play.correct(record.number, record.event if record.struck else None)

    def _fire_again(self) -> None:
        if self._page.may_leave_shot():
            self._play.fire_again()

    def refresh(self) -> None:
        play, record = self._play, self._play.opened
        if record:
            text = _("Turn {turn}: in the log", turn=record.turn)
            if record.struck:
                text = _("Turn {turn}: struck out", turn=record.turn)
            elif not play.draft.applied:
                text = _("Turn {turn}: correcting", turn=record.turn)
            set_text(self._text, text)
            retitle(self._strike, _("Restore") if record.struck else _("Strike out"))
            retitle(self._again, _("Take again") if play.draft.test else _("Fire again"))
            self._refill.setVisible(bool(record.doubts) and play.draft.applied)
            self._again.setVisible(not record.doubts and play.names[0] in play.battle.named)
