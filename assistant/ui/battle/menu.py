"""The Battle menu: starting, opening, copying and reporting a battle."""

from pathlib import Path

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QMenu

from assistant.core.messages import _, joined
from assistant.reports import battle_report
from assistant.storage import battles
from assistant.ui import dialogs
from assistant.ui.battle import armies
from assistant.ui.battle.report import ReportDialog
from assistant.ui.look import look, tr
from assistant.ui.page import BasePage
from assistant.ui.state.battles import stored_battles
from assistant.ui.user_files import open_file
from assistant.ui.widgets.buttons import action, button
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.layouts import card
from assistant.ui.widgets.lists import Row, RowList


class PastBattles(Dialog):
    def __init__(self, page: BasePage) -> None:
        super().__init__(page, _("Past battles"), _("Open"))
        file = page.session.battles.file(page.session.game)
        file.save()
        self._page, self._open = page, file.path
        self._about = {path: battles.about(path) for path in stored_battles(file.folder, file.play.game)}
        paths = [path for path, about in self._about.items() if about.units]
        self.rows = RowList(_("Past battles"), self._row, details=1)
        self.rows.present(paths, next((path for path in paths if path != self._open), self._open))
        self.rows.activated.connect(self.verb.click)
        elsewhere = button(_("From a file…"), self._browse, name="browse")
        self.ask([(card(self.rows, margin="tight"), 1)], self._go, 560, 460, [elsewhere])

    def _row(self, path: Path) -> Row:
        about = self._about[path]
        day = QDate.fromString(about.date or "-".join(path.stem.split("-")[1:4]), "yyyy-MM-dd")
        date = QLocale().toString(day, "d MMMM yyyy") if day.isValid() else about.date
        detail = joined(filter(None, (date, about.sides, _("Turn {turn}", turn=about.turn))), " · ")
        return Row(about.name or tr(_("Battle")), (tr(detail),), tr(_("open now")) * (path == self._open))

    def _go(self) -> None:
        if self.rows.current:
            open_file(self._page, self._page.session, self.rows.current)

    def _browse(self) -> None:
        if path := dialogs.choose_file(self, _("Open a battle"), "json"):
            open_file(self._page, self._page.session, path)
            self.accept()


class BattleMenu:
    """It lives as long as the page's actions do."""

    def __init__(self, page: BasePage) -> None:
        self._page, self._session = page, page.session
        self.new = action(page, _("New battle…"), lambda: armies.NewBattle(page), "Ctrl+N")
        self._rematch = action(page, _("Rematch"), lambda: armies.rematch(page))
        self._past = action(page, _("Past battles…"), lambda: PastBattles(page), "Ctrl+O", "F3")
        self._save = action(page, _("Save a copy…"), self._save_copy, "Ctrl+S", "F2")
        example = Path(__file__).parents[2] / "battle" / page.session.game / f"example.{look.language}.json"
        self.example = action(
            page, _("Open the example battle"), lambda: open_file(page, page.session, example)
        )
        self.example.setVisible(example.exists())
        self.report = action(page, _("Report…"), lambda: ReportDialog(page), "Ctrl+P")
        self._copy = action(page, _("Copy the report"), self._copy_report, "Ctrl+Shift+C", "F7")
        for each in (self.new, self._rematch, self._past, self._save, self.example):
            each.setVisible(each.isVisible() and not page.session.practising)  # none of it is for keeping

    def fill(self, menu: QMenu) -> None:
        self._rematch.setEnabled(bool(self._session.play.battle.units))
        menu.addActions([self.new, self._rematch, self._past, self._save, self.example])
        menu.addSeparator()
        menu.addActions([self.report, self._copy])

    def _save_copy(self) -> None:
        file, name = self._session.battles.file(self._session.game), self._session.play.battle.name
        dialogs.save_as(
            self._page, _("Save a copy of the battle"), "json", name or _("battle"), file.save_copy
        )

    def _copy_report(self) -> None:
        self._page.copy(battle_report.as_text(self._session.play.history.folded, look.language))
