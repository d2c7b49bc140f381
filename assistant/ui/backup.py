"""Backing everything up into one file, and restoring it after a look at what will be replaced."""

import json
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, ngettext, pgettext, verbatim
from assistant.storage import backup
from assistant.ui import dialogs
from assistant.ui.look import tr
from assistant.ui.state.session import Session
from assistant.ui.state.shared_file import locked
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import card
from assistant.ui.widgets.lists import Row, RowList

BEFORE = "before-restore.zip"
_KINDS = {
    "settings.json": _("Settings"),
    "profile.toml": _("The club’s profile"),
    "progress.json": _("The learners’ progress"),
    "armies": _("Army"),
    "battles": _("Battle"),
    "books": _("The club’s book"),
    "drafts": _("Not yet saved on the Club page"),
}


def _all_saved(session: Session) -> None:
    if session.unsaved:
        raise InputError(_("Some changes are not saved yet. Try again once they are."))


def back_up(parent: QWidget, session: Session) -> None:
    if path := dialogs.choose_file(parent, _("Back up everything"), "zip", time.strftime("volley-%Y-%m-%d")):
        _all_saved(session)
        count = backup.save(session.folder.path, path)
        session.notices.tell(
            ngettext(
                "{n} file is backed up in {file}", "{n} files are backed up in {file}", count, file=str(path)
            )
        )


def _said(name: str, data: bytes) -> Msg:
    kind, _slash, file = name.partition("/")
    with suppress(ValueError, AttributeError, RecursionError):
        head = json.loads(data if kind == "armies" else data[:100_000].partition(b",\n")[0] + b"}")
        about = head.get("about", head)
        file = tr(joined(filter(None, (about.get("name") or about.get("sides"), about.get("date"))))) or file
    said = _KINDS[kind.lower()]
    return joined([said, verbatim(file)], ": ") if file and kind != "drafts" else said


class Restore(Dialog):
    def __init__(self, parent: QWidget, session: Session, path: Path) -> None:
        members = backup.load(path)
        _all_saved(session)
        if not (differing := backup.differing(session.folder.path, members)):
            raise InputError(_("This PC already has everything that is in the backup."))
        super().__init__(parent, _("Restore from a backup"), pgettext("data", "Restore"))
        self._session, self._members, self._differing = session, members, differing
        self.rows = RowList(_("Restore from a backup"), self._row)
        self.rows.present(sorted(differing, key=lambda name: (differing[name] is None, "/" in name, name)))
        note = _(
            "Everything else stays. What this PC has now is first kept in its data folder as {file}.",
            file=BEFORE,
        )
        self.ask([(card(self.rows, margin="tight"), 1), caption(note, wrap=True)], self._restore, 560, 380)

    def _row(self, name: str) -> Row:
        new = self._differing[name] is None
        said = _said(name, self._members[name].data)
        return Row(tr(said), aside=tr(_("will be added") if new else _("will be replaced")), faded=new)

    def _restore(self) -> None:
        session, folder = self._session, self._session.folder.path
        _all_saved(session)
        backup.save(folder, folder / BEFORE)
        session.battles.close()
        try:
            with ExitStack() as locks:
                for name, now in self._differing.items():
                    if now is not None:
                        locks.enter_context(locked(folder / name))
                backup.restore(folder, self._members)
        finally:
            session.folder.sync()
            session.battles.reopen([folder / name for name in self._members])
        session.settings.take_stored()
        session.restored.emit()
        session.settings.restyled.emit()  # first, since the pages on screen may be of the other game
        session.settings.rules_switched.emit()
        session.notices.tell(_("The backup is restored."))


def restore(parent: QWidget, session: Session) -> None:
    if path := dialogs.choose_file(parent, _("Restore from a backup"), "zip"):
        Restore(parent, session, path)
