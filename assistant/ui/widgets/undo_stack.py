"""Undo for something that is being edited and is no part of a battle."""

from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

T = TypeVar("T")


class _Change(QUndoCommand):
    """Swaps the history's value with the one that it keeps, in either direction."""

    def __init__(self, holder: list[object], value: object) -> None:
        super().__init__()
        self._holder, self._kept = holder, value

    def redo(self) -> None:
        self._holder[0], self._kept = self._kept, self._holder[0]

    def undo(self) -> None:
        self.redo()


class UndoStack(QObject, Generic[T]):
    changed = Signal()

    def __init__(self, value: T, limit: int = 0) -> None:
        super().__init__()
        self._holder = [value]
        self._typing: tuple[str, T] | None = None
        self.stack = QUndoStack(self)
        self.stack.setUndoLimit(limit)

    @property
    def value(self) -> T:
        return self._holder[0]

    def push(self, value: T, typing: str | None = None) -> None:
        """A run of keys typed into one field is one change."""
        if self._typing and self._typing[0] == typing:
            self._holder[0] = value
        else:
            self._typing = (typing, self.value) if typing else None
            self.stack.push(_Change(self._holder, value))  # type: ignore[arg-type]
        self.changed.emit()

    def amend(self, value: T) -> None:
        """A change that is not worth an undo step of its own."""
        self._holder[0], self._typing = value, None
        self.changed.emit()

    def reset(self, value: T) -> None:
        self.stack.clear()
        self.amend(value)

    def undo(self) -> None:
        self.stack.undo()
        self.amend(self.value)

    def redo(self) -> None:
        self.stack.redo()
        self.amend(self.value)
