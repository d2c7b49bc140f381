"""The foot of the window: standing notices, and the hint for the control under the pointer or keyboard."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from assistant.core.messages import _
from assistant.ui.look import gap, metrics, px
from assistant.ui.state.notices import LAST_ACTION, Notice, Notices
from assistant.ui.widgets.buttons import Act, button, icon_button
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import clear_out, column, row

_AT_ONCE = 3
_LINE = 28


class NoticeBar(QWidget):
    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self._notices, self._bars, self._hint = notices, column(spacing="none"), caption("")
        self._hint.setContentsMargins(gap("wide"), 0, gap("wide"), 0)
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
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
        layout = row((label(notice.text, "small", ink="bad" if notice.error else "", wrap=True), 1), *buttons)
        layout.setContentsMargins(gap("wide"), 0, gap("normal"), 0)
        bar = QFrame()
        bar.setObjectName("error" if notice.error else "notice")
        bar.setLayout(layout)
        return bar

    def _refresh(self) -> None:
        clear_out(self._bars)
        standing = [(key, notice) for key, notice in self._notices.shown.items() if key != LAST_ACTION]
        for key, notice in standing[-_AT_ONCE:]:
            self._bars.addWidget(self._bar(key, notice))
