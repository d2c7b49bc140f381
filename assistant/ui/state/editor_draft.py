"""What a half-filled editor holds. It outlasts a change of page or language, and a restart."""

from functools import partial
from typing import ClassVar, Self, TypeVar

from assistant.storage import drafts
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import UndoStack

T = TypeVar("T")


class EditorDraft(UndoStack[T]):
    """An editor has a subclass, gets it from `of`, pushes each change and shows `value`."""

    NAME: ClassVar[str]  # of its file
    BLANK: T  # a frozen dataclass of texts, numbers, enums, tuples and mappings, with no checks of its own

    def __init__(self, session: Session) -> None:
        load = partial(drafts.load, kind=type(self.BLANK))
        file = session.folder.kept(f"drafts/{self.NAME}.json", load, drafts.save, None)
        super().__init__(self.BLANK if file.value is None else file.value)
        self._file, self._stored = file, self.BLANK
        self.unsaved = file.value is not None  # whether it differs from what is stored
        self.changed.connect(self._keep)
        self.changed.connect(session.edited)
        session.restored.connect(self._take_restored)

    @classmethod
    def of(cls, session: Session) -> Self:
        return session.view(cls, partial(cls, session))

    def follow(self, stored: T) -> None:
        """Takes what is stored now, and shows it unless the player has changes of their own."""
        if stored != self._stored:
            self._stored = stored
            self._keep() if self.unsaved else self.reset(stored)

    def revert(self) -> None:
        self.push(self._stored)

    def _take_restored(self) -> None:
        if (restored := self._file.value) is not None and restored != self.value:
            self.push(restored)

    def _keep(self) -> None:
        was, self.unsaved = self.unsaved, self.value != self._stored
        if was or self.unsaved:  # otherwise the file, if there is one, is another window's
            self._file.change_soon(self.value if self.unsaved else None)
