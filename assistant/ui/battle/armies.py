"""The club's library of armies, and the dialog that starts a battle between two of them."""

import hashlib
import time
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from assistant.battle.armies import Army, army_of, at_full_strength, opening
from assistant.battle.events import AnyEvent
from assistant.battle.play import new_history
from assistant.battle.record import Battle, Side, Unit
from assistant.core.errors import InputError, within
from assistant.core.messages import _, joined, ngettext
from assistant.core.values import NAME, fold, one_line
from assistant.storage import armies, unit_lists
from assistant.storage.unit_lists.parts import LISTED
from assistant.ui import dialogs
from assistant.ui.battle.list_preview import ListPreview, pasted
from assistant.ui.look import tr
from assistant.ui.page import BasePage
from assistant.ui.state.session import Session
from assistant.ui.state.shared_file import SharedFile
from assistant.ui.user_files import start_battle
from assistant.ui.widgets.buttons import menu_button, menu_item
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import title
from assistant.ui.widgets.layouts import card, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.lists import Row, RowList


def _file_name(army: Army[Unit]) -> str:
    return f"armies/{army.game}-{hashlib.sha256(fold(army.name).encode()).hexdigest()[:12]}.json"


def _save(path: Path, army: Army[Unit] | None) -> None:
    if army:
        armies.save(path, army)


def _file(session: Session, name: str) -> SharedFile[Army[Unit] | None]:
    return session.folder.kept(name, partial(armies.load, own=True), _save, None)


def library(session: Session) -> dict[str, Army[Unit]]:
    """By the names of their files."""
    files = {name: _file(session, name) for name in session.folder.names(f"armies/{session.game}-*.json")}
    session.folder.sync()
    found = [(name, file.value) for name, file in files.items() if file.value]
    return dict(sorted(found, key=lambda pair: fold(pair[1].name)))


def keep(page: BasePage, army: Army[Unit]) -> str | None:
    """None if the player would rather keep the one of that name."""
    file = _file(page.session, name := _file_name(army))
    file.sync()
    question = _("Replace the army “{name}” in the library?", name=army.name)
    if file.value and not dialogs.confirm(page, question):
        return None
    if file.change(army):
        page.session.notices.tell(_("The army “{name}” is in the library.", name=army.name))
    return name


def keep_side(page: BasePage, side: Side) -> None:
    play = page.session.play
    if (name := dialogs.ask_text(page, _("The army’s name"), tr(play.battle.side_name(side)))) is not None:
        with within(_("The army’s name")):
            name = one_line(NAME.read(name))
        keep(page, army_of(play.game, name, at_full_strength(play.history.folded, side), play.house))


def start(page: BasePage, sides: dict[Side, Army[Unit]], **heading: str) -> bool:
    session = page.session
    events: list[AnyEvent] = opening(session.game, sides, date=time.strftime("%Y-%m-%d"), **heading)
    return start_battle(page, session, new_history(session.game, session.profile, events))


def rematch(page: BasePage) -> None:
    play = page.session.play
    battle, folded = play.battle, play.history.folded
    sides = {side: army_of(play.game, side, at_full_strength(folded, side), play.house) for side in Side}
    if start(page, sides, name=battle.name, first_side=battle.first_side, second_side=battle.second_side):
        page.session.notices.tell(_("Both sides are at full strength. The last game is under Past battles."))


class NewBattle(Dialog):
    def __init__(self, page: BasePage) -> None:
        super().__init__(page, _("New battle"), _("Begin"))
        self._page, self._armies = page, library(page.session)
        self._picked: dict[Side, str] = dict.fromkeys(Side, "")
        self.name = LineEdit(_("Battle name"), _("Battle name"), key="new name")
        self.lists, cards = {}, []
        for side in Side:
            name = Battle(page.session.game).side_name(side)
            rows = self.lists[side] = RowList(name, self._row, details=1)
            rows.picked.connect(partial(self._picked.__setitem__, side))
            menu = menu_button(_("Armies"), partial(self._fill, side), "quiet", f"armies {side}")
            cards.append((card(row(title(name), None, menu), (rows, 1), margin="normal"), 1))
        self.ask([self.name, (row(*cards, spacing="wide"), 1)], self._begin, 760, 480)
        self._refresh()

    def _row(self, key: str) -> Row:
        if (army := self._armies.get(key)) is None:
            return Row(tr(_("No army yet")), (tr(_("Add its units on the Battle page")),))
        required = LISTED[army.game].required
        brigades = dict.fromkeys(unit.brigade for unit in army.units if unit.brigade)
        size = [ngettext("{n} unit", "{n} units", len(army.units)), *brigades]
        total = sum(unit.get(required) for unit in army.units) if required else ""
        return Row(army.name, (tr(joined(size, " · ")),), str(total))

    def _fill(self, side: Side, menu: QMenu) -> None:
        picked = bool(self._picked[side])
        menu_item(menu, _("Paste a list…"), lambda: self._preview(side, "", pasted()))
        menu_item(menu, _("Import an army or a list…"), partial(self._import, side))
        menu_item(menu, _("Export to a file…"), partial(self._export, side), enabled=picked)
        menu_item(menu, _("Delete…"), partial(self._delete, side), enabled=picked)

    def _keep(self, side: Side, army: Army[Unit]) -> None:
        if (path := keep(self._page, army)) is None:
            raise InputError(_("Give the army another name."))
        self._picked[side] = path
        self._refresh()

    def _preview(self, side: Side, name: str, lines: list[str]) -> None:
        play = self._page.session.play

        def add(units: list[Unit], named: str) -> None:
            self._keep(side, army_of(play.game, named, units, play.house))

        ListPreview(self, play, lines, add, name)

    def _import(self, side: Side) -> None:
        suffixes = " ".join(("json", *unit_lists.SUFFIXES))
        if not (path := dialogs.choose_file(self, _("Import an army or a list"), suffixes)):
            return
        if path.suffix.lower() != ".json":
            self._preview(side, path.stem, unit_lists.file_lines(path))
        elif (army := armies.load(path)).game is self._page.session.game:
            self._keep(side, army)
        else:
            raise InputError(_("This army is for the other game."), path.name)

    def _export(self, side: Side) -> None:
        army = self._armies[self._picked[side]]
        dialogs.save_as(self, _("Export the army"), "json", army.name, partial(armies.save, army=army))

    def _delete(self, side: Side) -> None:
        path = self._picked[side]
        question = _("Delete the army “{name}” from the library?", name=self._armies[path].name)
        if dialogs.confirm(self, question):
            _file(self._page.session, path).change(None)
            self._refresh()

    def _refresh(self) -> None:
        self._armies = library(self._page.session)
        for side, rows in self.lists.items():
            self._picked[side] = self._picked[side] if self._picked[side] in self._armies else ""
            rows.present(["", *self._armies], self._picked[side])

    def _begin(self) -> None:
        sides = {side: self._armies[key] for side, key in self._picked.items() if key}
        start(self._page, sides, name=self.name.text().strip())
