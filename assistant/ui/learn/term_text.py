"""A sentence whose terms open their definitions."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from assistant.reports.definitions import explaining
from assistant.reports.html import Html
from assistant.reports.palette import Size
from assistant.ui.look import font, look, px, tr
from assistant.ui.rules.browser import Definition


class TermText(QLabel):
    def __init__(self, cite: Callable[[str], object], size: Size = "body", bold: bool = False) -> None:
        super().__init__()
        self.said = ""
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setFont(font(size, bold))
        self.setWordWrap(True)
        self.setMinimumWidth(px(40))
        self.linkActivated.connect(lambda key: Definition(self, key, cite))

    def present(self, text: object, ink: str = "") -> None:
        self.said, colours = tr(text), look.colours._replace(text=ink or look.colours.text)
        linked = explaining(Html(look.language, colours), look.game)(self.said)
        self.setText(f'<span style="color:{colours.text}">{linked}</span>')
        self.setAccessibleName(self.said)
        if self.parentWidget():
            self.setVisible(bool(self.said))
