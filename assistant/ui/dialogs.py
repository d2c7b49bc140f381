"""The few questions that need a dialog."""

from collections.abc import Callable
from pathlib import Path

from PySide6 import QtWidgets  # its classes are costly to set up, so each is fetched when first needed
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg, _
from assistant.ui.look import gap, tr
from assistant.ui.widgets.callout import notices_of


def choose_file(
    parent: QWidget, title: Msg, suffix: str, save_as: str = "", folder: Path | None = None
) -> Path | None:
    """Asks for a file to open or, given a name to suggest, one to save. `suffix` may list several."""
    start = str(folder or QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    kinds, everything = suffix.split(), tr(_("All files"))
    wanted = f"{', '.join(kinds[:6]).upper()} ({' '.join(f'*.{kind}' for kind in kinds)})"
    dialog = QtWidgets.QFileDialog(parent, tr(title), start, f"{wanted};;{everything} (*)")
    labels = QtWidgets.QFileDialog.DialogLabel
    for place, text in ((labels.LookIn, _("Look in:")), (labels.FileType, _("Files of type:"))):
        dialog.setLabelText(place, tr(text))  # Qt's own catalogue lacks these
    dialog.setDefaultSuffix(kinds[0])
    if save_as:
        dialog.setAcceptMode(QtWidgets.QFileDialog.AcceptMode.AcceptSave)
        name = "".join(c if c.isalnum() or c in "-_" else " " for c in save_as).strip()[:60]
        dialog.selectFile(f"{name or 'Volley'}.{kinds[0]}")
    else:
        dialog.setFileMode(QtWidgets.QFileDialog.FileMode.ExistingFile)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def save_as(parent: QWidget, title: Msg, suffix: str, name: object, write: Callable[[Path], object]) -> None:
    if path := choose_file(parent, title, suffix, tr(name)):
        write(path)
        notices_of(parent).saved(path)


def confirm(parent: QWidget, question: Msg) -> bool:
    buttons, plain = QtWidgets.QMessageBox.StandardButton, QtWidgets.QMessageBox.Icon.NoIcon
    box = QtWidgets.QMessageBox(plain, tr(_("Volley")), tr(question), buttons.Yes | buttons.Cancel, parent)
    box.setContentsMargins(*[gap("normal")] * 4)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(buttons.Cancel)
    agreed = box.exec() == buttons.Yes
    box.deleteLater()
    return agreed


def ask_text(parent: QWidget, question: Msg, text: str = "") -> str | None:
    answer, agreed = QtWidgets.QInputDialog.getText(parent, tr(_("Volley")), tr(question), text=text)
    return answer.strip() if agreed else None
