"""Adds a book: reads it with progress and Cancel, asks what it must, and shows what was matched."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from assistant.core.messages import _, joined
from assistant.reports import book_pages
from assistant.storage.books import reading
from assistant.ui import dialogs
from assistant.ui.look import px, tr
from assistant.ui.rules.shelf import Shelf
from assistant.ui.state.notices import LAST_ACTION
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.dialog import progress_bar
from assistant.ui.widgets.labels import label


class _Cancelled(Exception):
    pass


def _read(parent: QWidget, path: Path) -> reading.Brought | None:
    """None, if the player cancels."""
    progress = QProgressDialog(parent.window(), autoClose=False, autoReset=False)
    progress.setMinimumWidth(px(420))
    progress.setWindowTitle(tr(_("Volley")))
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setLabel(label(joined([_("Reading the book…"), path.name], "\n"), wrap=True))
    progress.setBar(progress_bar(_("Reading the book…")))
    progress.setCancelButton(button(_("Cancel"), None, name="cancel"))

    def step(done: int, total: int) -> None:
        progress.setMaximum(total)
        progress.setValue(done)
        QApplication.processEvents()
        if progress.wasCanceled():
            raise _Cancelled

    progress.show()
    try:
        step(0, 1)
        brought = reading.read(path, step)
        step(1, 1)
        return brought
    except _Cancelled:
        return None
    finally:
        progress.reset()
        progress.hide()
        progress.deleteLater()


def add(parent: QWidget, session: Session, path: Path) -> None:
    if not (brought := _read(parent, path)):
        return
    shelf, book = Shelf(session), brought.book
    session.folder.sync()  # another copy may have added a book meanwhile
    if earlier := shelf.replaced_by(book):
        kind = book_pages.label(book)
        question = _("Replace “{old}” with “{new}” ({kind})?", old=earlier.name, new=book.name, kind=kind)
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
