"""A unit's name on a form: free text, or one of the battle's units."""

from collections.abc import Callable
from functools import partial

from PySide6 import QtCore, QtWidgets  # the list's classes are costly to set up, and wait for a battle
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg, _
from assistant.core.values import NAME
from assistant.games.facts import Fact
from assistant.ui.widgets.buttons import Act, icon_button
from assistant.ui.widgets.callout import perform
from assistant.ui.widgets.labels import describe, title
from assistant.ui.widgets.layouts import Item, OnDemand, card, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.paint import ELIDE_NAME

_PICK = _("Pick a unit of the battle")


def name_fact(role: str) -> Fact:
    hint = _("Optional. In a battle, pick a unit and the form fills itself in.")
    return Fact(f"{role}.name", _("Name"), hint, typed=NAME)


class UnitPicker(QWidget):
    def __init__(self, line: LineEdit, pick: Callable[[str], object], rename: Act | None = None) -> None:
        """`rename` is called when typing ends on a name that is not a unit's."""
        super().__init__()
        self.line, self._pick, self._rename = line, pick, rename
        self._names: list[str] = []
        self._opener = OnDemand(self._make_list)
        line.editingFinished.connect(self._finished)
        self.setLayout(row(line, self._opener, spacing="hair"))

    def in_card(self, name: Msg, *parts: Item) -> QWidget:
        """A card of the unit's facts, with this picker at its head."""
        return card(row(title(name), (self, 1), spacing="wide"), *parts, None, spacing="tight")

    def _make_list(self) -> QWidget:
        self._model = QtCore.QStringListModel(self)
        completer = QtWidgets.QCompleter(self._model, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setMaxVisibleItems(14)
        completer.activated.connect(self._picked)
        self.line.setCompleter(completer)
        if popup := completer.popup():
            popup.setTextElideMode(ELIDE_NAME)
            describe(popup, _PICK)
        return icon_button("down", _PICK, self._show_all)

    def offer(self, names: list[str]) -> None:
        if names != self._names:
            self._names = names
            self._opener.present(bool(names))
            self._model.setStringList(names)

    def _show_all(self) -> None:
        self.line.setFocus()
        self.line.completer().setCompletionPrefix("")
        self.line.completer().complete()

    def _picked(self, name: str) -> None:
        self.line.setModified(False)
        perform(partial(self._pick, name), self.line)

    def _finished(self) -> None:
        if self.line.isModified():
            self.line.setModified(False)
            if self.line.text() in self._names:
                self._picked(self.line.text())
            elif self._rename:
                perform(self._rename, self.line)
