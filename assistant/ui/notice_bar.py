"""The foot of the window: standing notices, and the hint for the control under the pointer or keyboard."""

from PySide6.QtWidgets import QFrame, QWidget

from assistant.core.messages import _
from assistant.ui.look import gap, metrics, px
from assistant.ui.state.notices import LAST_ACTION, Notice, Notices
from assistant.ui.widgets.buttons import Act, button, icon_button
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import any_width, column, frame, refill, row

_AT_ONCE = 3
_LINE = 28


class NoticeBar(QWidget):
    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self._notices, self._bars, self._hint = notices, QWidget(), any_width(caption())
        self._hint.setContentsMargins(gap("wide"), 0, gap("wide"), 0)
        self._hint.setFixedHeight(metrics("caption").height() + gap("normal"))
        self.setLayout(column(self._hint, self._bars, spacing="none"))
        notices.changed.connect(self._refresh)
        self._refresh()

    def hint(self, text: str) -> None:
        self._hint.setText(text)

    def _bar(self, key: str, notice: Notice) -> QFrame:
        notices = self._notices

        def close(then: Act | None = None) -> None:
            notices.remove(key)
            for act in filter(None, (notice.dismissed, then)):
                act()

        buttons = [icon_button("close", _("Dismiss"), close, f"dismiss {key}")]
        if offer := notice.offer:
            buttons.insert(0, button(offer[0], lambda: close(offer[1]), "quiet", f"offer {key}"))
        for each in buttons:
            each.setFixedHeight(px(_LINE) - 2)
        text = label(notice.text, "small", ink="bad" if notice.error else "", wrap=True)
        line = row((text, 1), *buttons, margin=("wide", "none", "normal", "none"))
        return frame("error" if notice.error else "notice", line)

    def _refresh(self) -> None:
        standing = [(key, notice) for key, notice in self._notices.shown.items() if key != LAST_ACTION]
        refill(self._bars, column(*(self._bar(*each) for each in standing[-_AT_ONCE:]), spacing="none"))
