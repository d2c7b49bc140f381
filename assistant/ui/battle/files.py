"""Starting, opening, copying and printing a battle."""

from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from assistant.battle.record import AnyBattle, Battle
from assistant.core.messages import _
from assistant.reports import battles as reports
from assistant.reports.html import Html
from assistant.storage import battles
from assistant.ui import dialogs, printing
from assistant.ui.look import look, tr
from assistant.ui.state.desk import last_battle
from assistant.ui.state.session import Session
from assistant.ui.widgets.page import BasePage


def _start(parent: QWidget, session: Session, battle: AnyBattle, source: Path | None = None) -> None:
    desk = session.desks[battle.game]
    if not desk.unsaved or dialogs.confirm(
        parent, _("The battle’s last changes could not be saved. Lose them?")
    ):
        desk.start(battle, source)
        session.notices.remove("resume")
        session.go("battle", battle.game)


def open_battle(parent: QWidget, session: Session, path: Path) -> None:
    _start(parent, session, battles.load(path), path)


class BattleFiles:
    """The Battle page's menu. It lives as long as the page's actions do."""

    def __init__(self, page: BasePage) -> None:
        self._page, self._session, self._desk = page, page.session, page.session.desk
        self._files = [
            page.action(_("New battle"), self._new),
            page.action(_("Open a battle…"), self._open, "F3", "Ctrl+O"),
            page.action(_("Save a copy…"), self._save, "F2", "Ctrl+S"),
        ]
        self._report = [
            page.action(_("Copy the report"), self._copy, "F7", "Ctrl+Shift+C"),
            page.action(_("Print the report…"), lambda: printing.to_printer(page, self._compose), "Ctrl+P"),
            page.action(
                _("Save the report as PDF…"),
                lambda: printing.to_pdf(page, page.session.notices, self._name(), self._compose),
            ),
        ]

    def fill(self, menu: QMenu) -> None:
        menu.addActions(self._files)
        last = last_battle(self._desk.folder, self._desk.value.game)
        if last and last != self._desk.path:
            self._page.item(
                menu, _("Go on with the last battle"), lambda: open_battle(self._page, self._session, last)
            )
        menu.addSeparator()
        menu.addActions(self._report)

    def _name(self) -> str:
        return "".join(c if c.isalnum() else " " for c in self._desk.value.name).strip()[:60] or tr(
            _("battle")
        )

    def _new(self) -> None:
        kept = self._desk.path
        _start(self._page, self._session, Battle(self._session.game))
        if kept and not self._desk.path:
            self._session.notices.tell(_("The earlier battle is kept in {file}", file=str(kept)))

    def _open(self) -> None:
        folder = self._desk.folder if self._desk.folder.is_dir() else None
        if path := dialogs.choose_file(self._page, _("Open a battle"), "json", folder=folder):
            open_battle(self._page, self._session, path)

    def _save(self) -> None:
        if path := dialogs.choose_file(self._page, _("Save a copy of the battle"), "json", self._name()):
            self._desk.save_copy(path)
            self._session.notices.saved(path)

    def _copy(self) -> None:
        self._page.copy(reports.as_text(self._desk.value, look.language))

    def _compose(self, html: Html) -> str:
        return reports.as_html(self._desk.value, html)
