"""The Club page: the profile's name and file, and the game's parts of it."""

from dataclasses import replace

from PySide6.QtWidgets import QMenu, QStackedWidget

from assistant.core.messages import _, joined
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.storage import profiles
from assistant.ui import dialogs
from assistant.ui.look import px, tr
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button, with_menu
from assistant.ui.widgets.labels import describe, label
from assistant.ui.widgets.layouts import column, panel, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.segments import Choice


class OpenPart(dict[Game, str]):
    """The part last opened under each game."""


class ClubPage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._kinds, self._open = screens_of(session.game).club_parts(), session.view(OpenPart)
        self._open.setdefault(session.game, next(iter(self._kinds)))
        self._parts: dict[str, BasePage] = {}
        self.name = LineEdit(_("Profile’s name"), _("Profile’s name"))
        self.name.setObjectName("profile name")
        self.name.setMaximumWidth(px(300))
        self.name.editingFinished.connect(self._rename)
        describe(self.name, _("Profile’s name"), _("It is always shown at the top of the window."))
        self.tabs = Choice(
            _("Club profile"), {key: part.name for key, part in self._kinds.items()}, self._go
        ).rigid()
        top = row(
            self.tabs, None, (self.name, 3), with_menu(button(_("Profile"), None, name="profile"), self._fill)
        )
        resume = button(
            _("Use this profile"), lambda: session.settings.change(club_rules=True), name="use profile"
        )
        resting = label(_("The standard rules are in force. This profile is kept."), ink="violet", wrap=True)
        self._resting = panel(row((resting, 1), resume))
        self._stack = QStackedWidget()
        self.set_body(column(top, self._resting, (self._stack, 1)))
        self.setFocusProxy(self.tabs.segments[self._open[session.game]])
        session.club.changed.connect(self.changed)

    def _go(self, part: str) -> None:
        self._open[self.session.game] = part
        self.refresh()

    def _rename(self) -> None:
        if (name := self.name.text().strip()) != self.session.club.stored.name:
            self.session.club.keep(replace(self.session.club.stored, name=name))

    def _fill(self, menu: QMenu) -> None:
        self.item(menu, _("Export to a file…"), self._export)
        self.item(menu, _("Import from a file…"), self._import)
        menu.addSeparator()
        self.item(menu, _("Erase the rulings and house rules…"), self._erase)

    def _export(self) -> None:
        self._rename()
        if path := dialogs.choose_file(self, _("Export the profile"), "toml", tr(_("club"))):
            profiles.save(path, self.session.club.stored)
            self.session.notices.saved(path)

    def _import(self) -> None:
        if not (path := dialogs.choose_file(self, _("Import a profile"), "toml")):
            return
        club, old = profiles.load(path), self.session.club.stored
        own = (
            *(row.label for row in club.house.conditions.values()),
            *(row.label for row in club.house.weapons.values()),
        )
        names = [club.name, *own]
        question = _("Replace this PC’s rulings and house rules, and its fire chart if the file has one?")
        if found := [name for name in (*names[:8], club.chart and club.chart.edition) if name]:
            question = _("The file has: {names}. {question}", names=joined(found), question=question)
        if dialogs.confirm(self, question):
            self.session.club.keep(replace(club, chart=club.chart or old.chart))
            self.session.settings.change(club_rules=True)

    def _erase(self) -> None:
        if dialogs.confirm(self, _("Erase the profile’s name, rulings and house rules? The chart stays.")):
            self.session.club.keep(Profile(chart=self.session.club.stored.chart))

    @property
    def part(self) -> BasePage:
        name = self._open[self.session.game]
        if name not in self._parts:
            self._parts[name] = self._kinds[name].build(self.session)
            self._stack.addWidget(self._parts[name])
        return self._parts[name]

    def step_back(self, by: int) -> bool:
        return self.part.step_back(by)

    def refresh(self) -> None:
        session = self.session
        self.name.present(session.club.stored.name)
        self.tabs.present(self._open[session.game])
        self._resting.setVisible(session.profile != session.club.stored)
        self._stack.setCurrentWidget(self.part)
        self.part.refresh()
