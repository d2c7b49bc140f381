"""Controls that take their full height, and scroll rather than be squeezed where there is less."""

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.ui.look import px
from assistant.ui.widgets.layouts import column, scrolled


class ScrollWhenShort(QWidget):
    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content, self._area = content, scrolled(content)
        self.setLayout(column(self._area))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        content.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return False

    def sizeHint(self) -> QSize:
        content = self._content
        wrapped = content.heightForWidth(self._area.viewport().width())
        return QSize(content.sizeHint().width(), wrapped if wrapped > 0 else content.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        bar = self._area.verticalScrollBar().sizeHint().width()
        return QSize(self._content.minimumSizeHint().width() + bar, px(34))
