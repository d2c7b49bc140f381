"""The version, the authors and the error log."""

import sys
from pathlib import Path

from PySide6 import __version__ as pyside_version
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from assistant import __version__
from assistant.core.messages import _, joined
from assistant.games import EDITIONS
from assistant.ui.crashes import log_path
from assistant.ui.look import ICON, px, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import caption, describe, label
from assistant.ui.widgets.layouts import Item, by_touch, card, row

_NOTICES = Path(sys.prefix, "THIRD-PARTY-NOTICES.txt")  # the installers put it there


class About(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, _("Volley {version}", version=__version__))
        self._path = log_path(session)
        picture = label()
        picture.setPixmap(QIcon(ICON).pixmap(px(56), px(56)))
        self.log = QPlainTextEdit(readOnly=True)
        self.log.hide()
        by_touch(self.log)
        describe(self.log, _("Error log"))
        authors = [
            *EDITIONS.values(),
            _("The games belong to their authors. The wording and the rulings here are ours."),
        ]
        small_print = [
            _("Built with Qt for Python {version}, under the LGPL 3.", version=pyside_version),
            _("Typeface: Inter, under the OFL. Icons: Tabler, under the MIT licence."),
            *([_("Licences of the parts: {file}", file=str(_NOTICES))] if _NOTICES.exists() else []),
            _("Your data is in {folder}", folder=str(session.folder.path)),
        ]
        about = label(_("A rules assistant for RPF! and Musket & Pike."), wrap=True)
        parts: list[Item] = [
            row(picture, (about, 1), spacing="wide"),
            card(*(label(text, "small", wrap=True) for text in authors)),
            caption(joined(small_print, "\n"), wrap=True),
            (self.log, 1),
        ]
        self.ask(parts, None, 560, tools=[button(_("Error log"), self._open_log, "quiet", "log")])
        self.verb.setFocus()

    def _open_log(self) -> None:
        try:
            self.log.setPlainText(f"{self._path}\n\n{self._path.read_text('utf-8', 'replace')}")
        except OSError:
            self.log.setPlainText(tr(_("No errors have been logged.")))
        self.log.show()
        self.resize(self.width(), min(self.sizeHint().height(), self.screen().availableSize().height() - 40))
