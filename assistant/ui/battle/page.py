"""The Battle page, where the game is played: both rosters, the log, and the shot beside them."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.battle import events as ev
from assistant.battle.record import Cause, Side
from assistant.core.messages import _
from assistant.games.club_tests.definition import ClubTest
from assistant.ui.battle.editors import EntryEditor, UnitEditor
from assistant.ui.battle.log import LogCard
from assistant.ui.battle.menu import BattleMenu
from assistant.ui.battle.shot_panel import ShotPanel
from assistant.ui.battle.side_card import SideCard
from assistant.ui.battle.tools import UnitTools
from assistant.ui.battle.top_bar import TopBar
from assistant.ui.battle.welcome import Welcome
from assistant.ui.page import BasePage
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import action
from assistant.ui.widgets.callout import performing
from assistant.ui.widgets.layouts import card, column, panel, row, stack

_KEY = Qt.Key


class BattlePage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.play, self.selection, self.menu = session.play, session.play.selection, BattleMenu(self)
        self.top, self.tools = TopBar(self, self.menu), UnitTools(self, self._take)
        self.log = LogCard(self.play)
        self.sides = {side: SideCard(self, side) for side in Side}
        self.panel, self.welcome = ShotPanel(self), Welcome(self, self.menu)
        self.editor = UnitEditor(self, self._back_to_shot)
        self.entry = EntryEditor(self.play, self._back_to_shot)
        self._stack = stack(self.welcome, self.panel, self.editor, self.entry)
        self._stack.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._rosters = panel(row(*((each, 1) for each in self.sides.values())))
        table = column((self._rosters, 7), self.tools, (self.log, 3), spacing="tight")
        self.set_body(column(self.top, (row((table, 1), (card(self._stack), 1)), 1), spacing="tight"))
        for each in self.sides.values():
            each.roster.selected.connect(self._select)
            each.roster.chosen.connect(performing(self._choose, each.roster))
            each.roster.typed.connect(performing(self._typed, each.roster))
        for picked in (self.log.entries.clicked, self.log.entries.activated):
            picked.connect(performing(self._open, self.log.entries))
        action(self, _("Back to the shot (Esc)"), self._escape, "Esc")
        action(self, _("Everything about the picked unit (F4)"), self.tools.edit, "F4", "Ctrl+E")
        action(self, _("Duplicate"), self.editor.duplicate, "Ctrl+D")
        self.play.changed.connect(self.changed)

    def focusInEvent(self, event: QFocusEvent) -> None:
        battle, picked = self.play.battle, self.play.picked
        shooter = battle.named.get(self.play.names[0]) if self.play.aiming else None
        side = self.sides[shooter.side.other if shooter else picked[0].side if picked else battle.phasing]
        (side.roster if side.roster.keys else side.adder).setFocus(event.reason())

    def _select(self, ids: tuple[int, ...]) -> None:
        if ids != self.selection.ids:
            self.selection.ids, self.selection.loss = ids, None
            self._show_selection()

    def _choose(self, chosen: int) -> None:
        """An enemy of the shooter that is being aimed is its target; any other unit is a new shooter."""
        play, selection = self.play, self.selection
        unit, shooter = play.battle.by_id[chosen], play.basis.named.get(play.names[0])
        selection.ids = (chosen,)
        if selection.editing:
            return
        selection.open()
        self.panel.view.pane.cite(None)
        if play.aiming and shooter and shooter.side is not unit.side:
            self.panel.view.shot.aim(unit.name)
        elif play.aiming and shooter and shooter.id == chosen:
            self.changed()
        elif self.may_leave_shot():
            play.begin(unit.name)
        self._go_on(unit.side)

    def _take(self, test: ClubTest) -> None:
        """The picked unit takes it. If that is the target of what is in hand, an opposed test is theirs."""
        names, pair = [self.play.picked[0].name], self.play.names[:2]
        if test.has_enemy and names == pair[1:] and pair[0] in self.play.battle.named:
            names = pair
        if self.may_leave_shot():
            self.selection.open()
            self.panel.view.pane.cite(None)
            self.play.begin_test(test, *names)
            self._go_on(self.play.battle.named[names[0]].side)

    def _go_on(self, side: Side) -> None:
        """Gives the keyboard to whatever this side's shot or test needs next."""
        if self.panel.isVisible() and self.panel.aimed:
            self.panel.view.take_keyboard()
        elif self.panel.isVisible():
            self.sides[side.other].roster.setFocus()

    def _typed(self, key: int) -> None:
        if key in (_KEY.Key_Left, _KEY.Key_Right):
            (roster := self.sides[list(Side)[key == _KEY.Key_Right]].roster).setFocus()
            roster.select_current()
        elif key == _KEY.Key_Minus:
            self.tools.lose(Cause.ARTILLERY)
        elif key == _KEY.Key_Delete:
            if units := self.play.picked:
                self.play.remove(unit.id for unit in units)
        elif key - _KEY.Key_0 < len(self.tools.values):
            self.tools.set(self.tools.values[key - _KEY.Key_0])

    def _open(self, index: QModelIndex) -> None:
        record = self.play.history.record(number := self.log.entries.keys[index.row()])
        fired = record is None or isinstance(record.event, ev.Fired)
        self.selection.open(entry=None if fired else number)
        if fired and number != self.play.draft.number and self.may_leave_shot():
            self.play.open(number)
        self.changed()

    def _escape(self) -> None:
        if self._stack.currentWidget() is self.panel:
            self.panel.put_away()
        self._back_to_shot()

    def _back_to_shot(self) -> None:
        self.selection.open()
        self.changed()
        self.setFocus()

    def _pane(self) -> QWidget:
        selection = self.selection
        if self.entry.refresh():
            return self.entry
        if selection.editing and len(self.play.picked) == 1:
            self.editor.refresh()
            return self.editor
        selection.editing = False
        shown = self.panel if self.play.in_battle else self.welcome
        shown.refresh()
        return shown

    def _show_selection(self) -> None:
        if self._stack.currentWidget() in (self.editor, self.entry):
            self.refresh()
            return
        for each in self.sides.values():
            each.roster.present()
        self.tools.refresh()

    def refresh(self) -> None:
        self.top.refresh()
        for each in self.sides.values():
            each.refresh()
        self._rosters.setMaximumHeight(max(each.needed_height() for each in self.sides.values()))
        self.tools.setVisible(bool(self.play.battle.units))
        self.tools.refresh()
        self.panel.place.show(in_sight=(pane := self._pane()) is self.panel)
        if pane is not self._stack.currentWidget():
            self._stack.setCurrentWidget(pane)
            if pane in (self.entry, self.editor):
                pane.setFocus()
        self.log.refresh(self.selection.entry if pane is self.entry else self.play.draft.number)
