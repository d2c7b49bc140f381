"""The Club page: the profile's name and file, and its three parts."""

from dataclasses import replace
from typing import Protocol

from PySide6.QtWidgets import QMenu, QStackedWidget

from assistant.core.messages import _
from assistant.games import Game
from assistant.games.profile import Profile
from assistant.storage import profiles
from assistant.ui import dialogs
from assistant.ui.club.chart_editor import ChartEditor
from assistant.ui.club.house_editor import HouseEditor
from assistant.ui.club.switch_cards import SwitchCards
from assistant.ui.look import px, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets.basic import button, column, describe, label, panel, row, with_menu
from assistant.ui.widgets.choices import Choice
from assistant.ui.widgets.fields import Line
from assistant.ui.widgets.page import BasePage

_PARTS = {"rulings": _("RPF! rulings"), "house": _("RPF! house rules"), "chart": _("Musket & Pike chart")}


class Part(Protocol):
    def refresh(self) -> None: ...


class OpenPart(dict[Game, str]):
    """The part last opened under each game."""


class Page(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._open = session.view(OpenPart)
        self._open.setdefault(session.game, "rulings" if session.game is Game.RPF else "chart")
        self.name = Line(_("Profile’s name"), _("Profile’s name"))
        self.name.setObjectName("profile name")
        self.name.setMaximumWidth(px(300))
        self.name.editingFinished.connect(self._rename)
        describe(self.name, _("Profile’s name"), _("It is always shown at the top of the window."))
        self.tabs = Choice(_("Club profile"), _PARTS, self._go).rigid()
        top = row(
            self.tabs, None, (self.name, 3), with_menu(button(_("Profile"), None, name="profile"), self._fill)
        )
        resume = button(_("Use this profile"), lambda: session.prefer("club_rules", True), name="use profile")
        resting = label(_("The standard rules are in force. This profile is kept."), ink="violet", wrap=True)
        self._resting = panel(row((resting, 1), resume))
        self._stack = QStackedWidget()
        self.set_body(column(top, self._resting, (self._stack, 1)))
        self.switches, self.house = SwitchCards(session), HouseEditor(session)
        self.chart = ChartEditor(session)
        for part in (self.switches, self.house, self.chart):
            self._stack.addWidget(part)
        self.setFocusProxy(self.tabs.segments[self._open[session.game]])
        session.profile_changed.connect(self.changed)

    def _go(self, part: str) -> None:
        self._open[self.session.game] = part
        self.refresh()

    def _rename(self) -> None:
        if (name := self.name.text().strip()) != self.session.club.name:
            self.session.set_club(replace(self.session.club, name=name))

    def _fill(self, menu: QMenu) -> None:
        self.item(menu, _("Export to a file…"), self._export)
        self.item(menu, _("Import from a file…"), self._import)
        menu.addSeparator()
        self.item(menu, _("Erase the rulings and house rules…"), self._erase)

    def _export(self) -> None:
        self._rename()
        if path := dialogs.choose_file(self, _("Export the profile"), "toml", tr(_("club"))):
            profiles.save(path, self.session.club)
            self.session.notices.saved(path)

    def _import(self) -> None:
        if not (path := dialogs.choose_file(self, _("Import a profile"), "toml")):
            return
        club, old = profiles.load(path), self.session.club
        question = _("Replace this PC’s rulings and house rules, and its fire chart if the file has one?")
        if old == Profile() or dialogs.confirm(self, question):
            self.session.set_club(replace(club, chart=club.chart or old.chart))
            self.session.prefer("club_rules", True)

    def _erase(self) -> None:
        if dialogs.confirm(self, _("Erase the profile’s name, rulings and house rules? The chart stays.")):
            self.session.set_club(Profile(chart=self.session.club.chart))

    def refresh(self) -> None:
        session = self.session
        index = list(_PARTS).index(self._open[session.game])
        self.name.present(session.club.name)
        self.tabs.present(self._open[session.game])
        self._resting.setVisible(session.profile != session.club)
        self._stack.setCurrentIndex(index)
        parts: tuple[Part, ...] = (self.switches, self.house, self.chart)
        parts[index].refresh()
