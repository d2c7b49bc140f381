"""A term's definition, on a card that opens under the pointer and closes at a click elsewhere."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QFrame, QWidget

from assistant.core.messages import _
from assistant.reports import definitions
from assistant.rulebook.terms import is_term, terms
from assistant.ui.look import px
from assistant.ui.widgets.browser import Browser
from assistant.ui.widgets.layouts import column


class Definition(QFrame):
    def __init__(
        self,
        parent: QWidget,
        key: str,
        cite: Callable[[str], object],
        language: str = "",
        also: Sequence[str] = (),
    ) -> None:
        """`also` has the other terms of the line that was clicked."""
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setObjectName("card")
        self._cite, self._language, self._also = cite, language, also
        self.browser = Browser(_("Definition"), self._follow, defines=False)
        self.setLayout(column(self.browser, margin=10))
        self.setFixedWidth(px(390))
        pointed = parent.rect().contains(parent.mapFromGlobal(QCursor.pos()))
        self._corner = (QCursor.pos() if pointed else parent.mapToGlobal(QPoint())) + QPoint(-px(40), px(14))
        self.show()
        self._follow(key)
        self.browser.setFocus()

    def _follow(self, key: str) -> None:
        if not is_term(key):
            self.close()
            self._cite(key)
            return
        term, room = terms()[key], self.screen().availableGeometry()
        html = self.browser.composer(self._language)
        others = (html.link(each, html.text(terms()[each].name)) for each in self._also if each != key)
        page = definitions.as_html(term, html) + "".join(f"<small>{each}</small> &nbsp; " for each in others)
        self.browser.present(page, term.picture, self._language, term.game)
        self.setFixedHeight(min(int(self.browser.document().size().height()) + px(30), room.height()))
        self.move(
            max(min(self._corner.x(), room.right() - self.width()), room.left()),
            max(min(self._corner.y(), room.bottom() - self.height()), room.top()),
        )
