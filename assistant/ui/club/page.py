"""The Club page: the profile's name and file, and the game's parts of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu, QStackedWidget

from assistant.core.messages import _, joined
from assistant.games.club_tests.sets import added
from assistant.games.profile import Profile
from assistant.storage import profiles
from assistant.ui import dialogs
from assistant.ui.look import px
from assistant.ui.page import BasePage
from assistant.ui.seam import ClubPart
from assistant.ui.state.club import without_rules
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.buttons import button, menu_button, menu_item
from assistant.ui.widgets.labels import label
from assistant.ui.widgets.layouts import column, panel, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.segments import Choice


class ClubPage(BasePage):
    def __init__(self, session: Session, kinds: Mapping[str, ClubPart]) -> None:
        super().__init__(session)
        self._kinds = kinds
        self._parts: dict[str, BasePage] = {}
        name, hint = _("Profile name"), _("It is always shown at the top of the window.")
        self.name = LineEdit(name, name, key="profile name", hint=hint)
        self.name.setMaximumWidth(px(300))
        self.name.editingFinished.connect(self._rename)
        names = {key: part.name for key, part in kinds.items()}
        self.tabs = Choice(_("Club profile"), names, self._go, tab=True).rigid()
        top = row(self.tabs, None, (self.name, 3), menu_button(_("Profile"), self._fill, name="profile"))
        use = partial(session.settings.change, club_rules=True)
        resting = label(_("This profile is switched off, and kept."), ink="own", wrap=True)
        self._resting = panel(row((resting, 1), button(_("Use this profile"), use, name="use profile")))
        self._stack = QStackedWidget()
        self.set_body(column(top, self._resting, (self._stack, 1)))
        self.setFocusProxy(self.tabs)
        session.club.changed.connect(self.changed)
        session.page_changed.connect(self.changed)  # another page may have asked for one of its parts

    @property
    def _open(self) -> str:
        part = self.session.club.open_part
        return part if part in self._kinds else next(iter(self._kinds))

    def _go(self, part: str) -> None:
        self.session.club.open_part = part
        self.refresh()
        self.session.edited.emit()

    def _rename(self) -> None:
        if (name := self.name.text().strip()) != self.session.club.stored.name:
            self.session.club.keep(replace(self.session.club.stored, name=name))

    def _fill(self, menu: QMenu) -> None:
        menu_item(menu, _("Export to a file…"), self._export)
        menu_item(menu, _("Import from a file…"), self._import)
        menu.addSeparator()
        menu_item(menu, _("Erase the rulings and house rules…"), self._erase)

    def _export(self) -> None:
        self._rename()
        write = partial(profiles.save, profile=self.session.club.stored)
        dialogs.save_as(self, _("Export the profile"), "toml", _("club"), write)

    def _import(self) -> None:
        if not (path := dialogs.choose_file(self, _("Import a profile"), "toml")):
            return
        club, old = profiles.load(path), self.session.club.stored
        tests, told = added(old.tests, club.tests)
        if club.tests and club == Profile(tests=club.tests):  # a set of tests, which replaces nothing
            self.session.club.keep(replace(old, tests=tests))
            self.session.notices.tell(told)
            return
        names = [club.name, *(row.label for row in club.house.conditions.values())]
        names += (row.label for row in club.house.weapons.values())
        question = _("Replace this PC’s rulings and house rules, and its fire chart if the file has one?")
        if found := [name for name in (*names[:8], club.chart and club.chart.edition) if name]:
            question = _("The file has: {names}. {question}", names=joined(found), question=question)
        if dialogs.confirm(self, question):
            self.session.club.keep(replace(club, chart=club.chart or old.chart, tests=tests))
            self.session.settings.change(club_rules=True)
            said = _("The profile is imported, and in force.")
            self.session.notices.tell(joined([said, told], " ") if club.tests else said)

    def _erase(self) -> None:
        question = _("Erase the profile’s name, rulings and house rules? The chart and the tests stay.")
        if dialogs.confirm(self, question):
            self.session.club.keep(without_rules(self.session.club.stored))
            self.session.notices.tell(_("Erased. Undo brings them back."))

    @property
    def part(self) -> BasePage:
        name = self._open
        if name not in self._parts:
            self._parts[name] = self._kinds[name].build(self.session)
            self._stack.addWidget(self._parts[name])
        return self._parts[name]

    def undoables(self) -> Sequence[Undoable]:
        return [*self.part.undoables(), self.session.club]

    def refresh(self) -> None:
        session = self.session
        self.name.present(session.club.stored.name)
        self.tabs.present(self._open)
        self._resting.setVisible(session.profile != session.club.stored)
        self._stack.setCurrentWidget(self.part)
        self.part.refresh()
