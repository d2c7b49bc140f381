"""Undo for whatever is edited outside a battle."""

from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from assistant.core.messages import Msg, _

T = TypeVar("T")
_DEEPEST = 200


class Undoable(Protocol):
    """`by` is −1 to undo and 1 to redo."""

    def step(self, by: int) -> Msg | None:
        """What would be undone or redone; None if there is nothing."""

    def go(self, by: int) -> object: ...


class UndoStack(QObject, Generic[T]):
    """A frozen value, with those that came before it and those that were undone."""

    changed = Signal()

    def __init__(self, value: T) -> None:
        super().__init__()
        self._values, self._position = [value], 0
        self._typing: str | None = None

    @property
    def value(self) -> T:
        return self._values[self._position]

    def peek(self, by: int) -> T | None:
        return self._values[at] if 0 <= (at := self._position + by) < len(self._values) else None

    def push(self, value: T, typing: str | None = None) -> None:
        """A run of keys typed into one field, which `typing` names, is one change."""
        kept = self._position if typing and typing == self._typing else self._position + 1
        self._values = [*self._values[:kept][-_DEEPEST:], value]
        self._settle(len(self._values) - 1, typing)

    def reset(self, value: T) -> None:
        self._values = [value]
        self._settle(0)

    def step(self, by: int) -> Msg | None:
        return None if self.peek(by) is None else _("a change in the editor")

    def go(self, by: int) -> None:
        if self.peek(by) is not None:
            self._settle(self._position + by)

    def _settle(self, position: int, typing: str | None = None) -> None:
        self._position, self._typing = position, typing
        self.changed.emit()
