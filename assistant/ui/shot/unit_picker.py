"""A unit's name: free text, or one of the battle's units."""

from collections.abc import Callable

from PySide6 import QtCore, QtWidgets  # the list's classes are costly to set up, and wait for a battle
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.ui.widgets.buttons import Act, icon_button
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.paint import ELIDE_NAME


class UnitPicker(QWidget):
    def __init__(self, line: LineEdit, pick: Callable[[str], object], rename: Act | None = None) -> None:
        """`rename` is called when typing ends on a name that is not a unit's."""
        super().__init__()
        self.line, self._pick, self._rename = line, pick, rename
        self._names: list[str] = []
        self._model: QtCore.QStringListModel | None = None
        self._open = icon_button("down", _("Pick a unit of the battle"), self._show_all)
        self._open.hide()
        line.editingFinished.connect(self._finished)
        self.setLayout(row(line, self._open, spacing="hair"))

    def offer(self, names: list[str]) -> None:
        if names == self._names:
            return
        self._names = names
        self._open.setVisible(bool(names))
        if self._model is None:
            self._model = QtCore.QStringListModel(self)
            completer = QtWidgets.QCompleter(self._model, self)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setMaxVisibleItems(14)
            completer.activated.connect(self._picked)
            self.line.setCompleter(completer)
            if popup := completer.popup():
                popup.setTextElideMode(ELIDE_NAME)
                describe(popup, _("Pick a unit of the battle"))
        self._model.setStringList(names)

    def _show_all(self) -> None:
        self.line.setFocus()
        self.line.completer().setCompletionPrefix("")
        self.line.completer().complete()

    def _picked(self, name: str) -> None:
        self.line.setModified(False)
        self._pick(name)

    def _finished(self) -> None:
        if self.line.isModified():
            self.line.setModified(False)
            if self.line.text() in self._names:
                self._pick(self.line.text())
            elif self._rename:
                self._rename()
