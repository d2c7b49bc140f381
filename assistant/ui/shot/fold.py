"""Rare conditions fold away, but one that is set always shows."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QPushButton, QWidget

from assistant.core.messages import Msg
from assistant.ui.widgets.basic import button, literal


class Unfolded(set[str]):
    """The folds that are open."""


class Fold:
    def __init__(self, name: str, title: Msg, parts: Mapping[str, QWidget], unfolded: Unfolded) -> None:
        self._name, self._title, self.parts, self._unfolded = name, title, parts, unfolded
        self._set: frozenset[str] = frozenset()
        self._shown: tuple[bool, frozenset[str]] | None = None
        self.button: QPushButton = button(title, self._flip, "quiet", f"fold {name}")

    def _flip(self) -> None:
        self._unfolded.symmetric_difference_update({self._name})
        self.present(self._set.__contains__)

    def present(self, is_set: Callable[[str], object]) -> None:
        # A control that has the keyboard stays too, or it would vanish while being emptied.
        self._set = frozenset(path for path in self.parts if is_set(path))
        focused = self.button.window().focusWidget()
        busy = {
            path
            for path, part in self.parts.items()
            if focused and part.isAncestorOf(focused) and part.isVisible()
        }
        unfolded = self._name in self._unfolded
        if (shown := (unfolded, self._set | busy)) != self._shown:
            self._shown = shown
            self.button.setText(("▾ " if unfolded else "▸ ") + literal(self._title))
            for path, part in self.parts.items():
                part.setVisible(unfolded or path in shown[1])
