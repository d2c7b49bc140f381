"""The version, the credits and the error log."""

import sys
from pathlib import Path

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QWidget

from assistant import __version__
from assistant.core.messages import _
from assistant.games import EDITIONS
from assistant.ui.crashes import log_path
from assistant.ui.look import ICON, px, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption, describe, label
from assistant.ui.widgets.layouts import column, row

_NOTICES = Path(sys.prefix, "THIRD-PARTY-NOTICES.txt")  # the installers put it there


class About(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self._path = log_path(session)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr(_("About Volley")))
        picture = label()
        picture.setPixmap(QIcon(ICON).pixmap(px(56), px(56)))
        self.log = QPlainTextEdit()
        self.log.setReadOnly(True)
        self.log.hide()
        describe(self.log, _("Error log"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        name = label(_("Volley {version}", version=__version__), 22, bold=True)
        self.setLayout(
            column(
                row(
                    picture,
                    column(name, label(_("A rules assistant for RPF! and Musket & Pike.")), spacing=2),
                    None,
                    spacing=14,
                ),
                *(label(credit, wrap=True) for credit in EDITIONS.values()),
                label(
                    _("The games belong to their authors. The wording and the rulings here are ours."),
                    wrap=True,
                ),
                caption(_("Built with Qt for Python {version}, under the LGPL 3.", version=pyside_version)),
                *(
                    [caption(_("Licences of the parts: {file}", file=str(_NOTICES)), wrap=True)]
                    if _NOTICES.exists()
                    else []
                ),
                caption(_("Your data is in {folder}", folder=str(session.folder.path)), wrap=True),
                (self.log, 1),
                row(button(_("Error log"), self._open_log, name="log"), None, buttons),
                spacing=12,
                margin=20,
            )
        )
        self.setMinimumWidth(px(560))

    def _open_log(self) -> None:
        try:
            self.log.setPlainText(f"{self._path}\n\n{self._path.read_text('utf-8', 'replace')}")
        except OSError:
            self.log.setPlainText(tr(_("No errors have been logged.")))
        self.log.show()
        self.adjustSize()
