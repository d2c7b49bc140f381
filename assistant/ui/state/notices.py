"""What the window has to say. None of it blocks play.

The last action's notice stands beside its control; a standing condition's stays at the foot of the window.
"""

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
    told = Signal()  # the last action's notice has come or gone
    changed = Signal()  # a standing one has

    def __init__(self) -> None:
        super().__init__()
        self.shown: dict[str, Notice] = {}

    def post(self, key: str, notice: Notice) -> None:
        if key == LAST_ACTION or notice != self.shown.get(key):
            self.shown[key] = notice
            self._announce(key)

    def remove(self, key: str) -> None:
        if self.shown.pop(key, None):
            self._announce(key)

    def _announce(self, key: str) -> None:
        (self.told if key == LAST_ACTION else self.changed).emit()

    def tell(self, text: Msg, error: bool = False) -> None:
        self.post(LAST_ACTION, Notice(text, error))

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
