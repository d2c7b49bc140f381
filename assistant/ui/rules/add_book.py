"""Adds a book: reads it with progress and Cancel, asks what it must, and shows what was matched."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from assistant.core.messages import _, joined
from assistant.reports import book_pages
from assistant.storage.books import reading
from assistant.ui import dialogs
from assistant.ui.look import px, tr
from assistant.ui.rules.shelf import Shelf
from assistant.ui.state.notices import LAST_ACTION
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import label
from assistant.ui.widgets.layouts import column, row
from assistant.ui.widgets.progress import progress_bar


class _Cancelled(Exception):
    pass


class _Progress(QDialog):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(tr(_("Volley")))
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.bar = progress_bar(_("Reading the book…"))
        heading, cancel = (
            label(_("Reading the book…"), 17, bold=True),
            button(_("Cancel"), self.reject, name="cancel"),
        )
        parts = (heading, label(name, ink="muted", wrap=True), self.bar, row(None, cancel))
        self.setLayout(column(*parts, spacing=10, margin=16))
        self.setMinimumWidth(px(420))

    def step(self, done: int, total: int) -> None:
        self.bar.setMaximum(total)
        self.bar.setValue(done)
        QApplication.processEvents()
        if not self.isVisible():
            raise _Cancelled


def _read(parent: QWidget, path: Path) -> reading.Brought | None:
    progress = _Progress(parent, path.name)
    progress.show()
    try:
        progress.step(0, 1)
        brought = reading.read(path, progress.step)
        progress.step(1, 1)
    except _Cancelled:
        return None
    finally:
        progress.hide()
        progress.deleteLater()
    return brought


def add(parent: QWidget, session: Session, path: Path) -> None:
    if not (brought := _read(parent, path)):
        return
    shelf, book = Shelf(session), brought.book
    session.folder.sync()  # another copy may have added a book meanwhile
    if earlier := shelf.replaced_by(book):
        question = _(
            "Replace “{old}” with “{new}” ({kind})?",
            old=earlier.name,
            new=book.name,
            kind=book_pages.label(book),
        )
        if not dialogs.confirm(parent, joined([question, book_pages.tally(book)], "\n\n")):
            return
    saved = shelf.add(*brought)
    session.read(book_pages.BOOKS)
    session.go("rules", book.game if book.recognised else None)
    if saved:
        session.notices.tell(joined([_("The book is added."), book_pages.tally(book)], " "))
    else:
        session.notices.remove(LAST_ACTION)


def choose(parent: QWidget, session: Session) -> None:
    if path := dialogs.choose_file(parent, _("Add the club’s book"), reading.SUFFIXES):
        add(parent, session, path)
