"""A dialog in the house style. It stays open, with all that was typed, until its act succeeds."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QPushButton, QWidget

from assistant.core.messages import Msg, _
from assistant.ui.look import px, tr
from assistant.ui.state.notices import LAST_ACTION
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.callout import acting, causes, notices_of
from assistant.ui.widgets.labels import describe, label
from assistant.ui.widgets.layouts import Item, column, row
from assistant.ui.widgets.tab_order import tab_on


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: Msg, verb: Msg | None = None) -> None:
        """Without a verb, it can only be closed."""
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr(title))
        self.notices, self._openers = notices_of(parent), causes()
        self.notices.remove(LAST_ACTION)
        self.rejected.connect(lambda: self.notices.remove(LAST_ACTION))
        self.heading = label(title, "title", bold=True, wrap=True)
        self._act: Act | None = None
        self.verb = button(verb or _("Close"), self._try, "primary", "accept")
        self._buttons = [button(_("Cancel"), self.reject, name="cancel"), self.verb] if verb else [self.verb]

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return tab_on(self, forwards)

    def _try(self) -> None:
        """A refusal stands beside the verb, and a success beside the control that opened the dialog."""
        with acting(self.verb, *self._openers):
            if self._act:
                self._act()
            self.accept()

    def ask(
        self,
        parts: Sequence[Item],
        act: Act | None,
        width: int,
        height: int = 0,
        tools: Sequence[QWidget] = (),
    ) -> None:
        self._act = act
        foot = row(*tools, None, *self._buttons)
        self.setLayout(column(self.heading, *parts, foot, spacing="wide", margin="loose"))
        for each in self.findChildren(QPushButton):
            each.setDefault(each is self.verb)
        room = self.screen().availableSize() - QSize(20, 40)
        width = min(px(width), room.width())
        self.resize(width, min(px(height) or self.heightForWidth(width), room.height()))
        self.open()


def progress_bar(job: object) -> QProgressBar:
    """How much of a long job is done."""
    bar = QProgressBar(textVisible=False)
    bar.setFixedHeight(px(8))
    describe(bar, job)
    return bar
