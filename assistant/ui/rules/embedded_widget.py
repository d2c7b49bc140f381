"""A widget that stands in a text browser where its text has a picture, and scrolls with it."""

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QTextBrowser, QWidget

from assistant.ui.look import px


class EmbeddedWidget:
    def __init__(self, browser: QTextBrowser) -> None:
        self._browser, self.key = browser, object()
        self.widget: QWidget | None = None
        browser.verticalScrollBar().valueChanged.connect(self.place)
        browser.document().documentLayout().documentSizeChanged.connect(self.place)

    def hold(self, widget: QWidget | None, key: object = None) -> None:
        if self.widget:
            self.widget.hide()
            self.widget.deleteLater()
        self.widget, self.key = widget, key
        if widget:
            widget.setParent(self._browser.viewport())
            widget.show()

    def blank(self) -> QImage:
        """The picture that keeps the widget's room in the text."""
        width = min(max(self._browser.viewport().width() - px(24), 100), px(620))
        image = QImage(QSize(width, px(330)), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        if self.widget:
            self.widget.setFixedSize(image.size())
        return image

    def place(self) -> None:
        if self.widget and not (found := self._browser.document().find("\ufffc")).isNull():
            found.setPosition(found.selectionStart())
            self.widget.move(QPoint(self._browser.cursorRect(found).topLeft()))
