"""Files dropped on the window."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from assistant.ui.state.notices import LAST_ACTION
from assistant.ui.state.session import Session

_OUR_OWN = (".json", ".toml")


def _files(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


class TakesDrops(QMainWindow):
    """A battle or a situation is opened; anything else is taken for the club's book."""

    session: Session

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)

    def open(self, path: Path) -> None:
        raise NotImplementedError

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_files(event)))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = _files(event)
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the file manager would delete the file
        event.setAccepted(bool(paths))
        QTimer.singleShot(0, self, lambda: self._take(paths))  # the file manager waits for the drop to end

    def _take(self, paths: list[Path]) -> None:
        from assistant.ui.rules import add_book  # brings in the whole reference

        # A saved web page comes with a folder of its pictures.
        for path in [path for path in paths if not path.is_dir()] or paths[:1]:
            if path.suffix.lower() in _OUR_OWN:
                self.open(path)
            else:
                with self.session.notices.reporting(f"dropped {path}" if len(paths) > 1 else LAST_ACTION):
                    add_book.add(self, self.session, path)
