"""Messages at the foot of the window. None of them blocks play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _

LAST_ACTION = "last action"  # a notice that the next action takes away


class Notice(NamedTuple):
    text: Msg
    error: bool = False
    offer: tuple[Msg, Callable[[], object]] | None = None
    dismissed: Callable[[], object] | None = None


class Notices(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.shown: dict[str, Notice] = {}

    def post(self, key: str, notice: Notice) -> None:
        self.shown[key] = notice
        self.changed.emit()

    def remove(self, key: str) -> None:
        if self.shown.pop(key, None):
            self.changed.emit()

    def tell(self, text: Msg) -> None:
        self.post(LAST_ACTION, Notice(text))

    def saved(self, path: Path) -> None:
        self.tell(_("Saved: {file}", file=str(path)))

    @contextmanager
    def reporting(self, key: str = LAST_ACTION) -> Iterator[None]:
        """Shows an InputError raised inside, in place of the last notice under this key."""
        earlier = self.shown.get(key)
        try:
            yield
        except InputError as error:
            self.post(key, Notice(error.message, error=True))
        else:
            if earlier and self.shown.get(key) is earlier:
                self.remove(key)
