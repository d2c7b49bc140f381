"""The Battle page: the turn, both sides' units, and the picked unit or the log."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QStackedWidget

from assistant.battle.record import Side
from assistant.core.messages import _
from assistant.games import Game
from assistant.ui.battle.files import BattleFiles
from assistant.ui.battle.log_view import LogView
from assistant.ui.battle.muster import ORDERS, Muster
from assistant.ui.battle.side_card import SideCard
from assistant.ui.battle.unit_editor import UnitEditor
from assistant.ui.look import metrics, px, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets import paint
from assistant.ui.widgets.basic import action, button, card, column, label, literal, menu_item, row, with_menu
from assistant.ui.widgets.choices import Choice
from assistant.ui.widgets.fields import Line
from assistant.ui.widgets.lists import RowList
from assistant.ui.widgets.page import BasePage

_PANELS = {"unit": _("Unit"), "log": _("Log")}


class Musters(dict[Game, Muster]):
    """One for each game's battle."""


class Page(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._desk = desk = session.desk
        self.muster = muster = session.view(Musters).setdefault(session.game, Muster())
        self._files, self._logged = BattleFiles(self), len(desk.value.log)
        self.name = Line(_("Battle’s name"), _("Battle’s name"))
        self.name.setObjectName("battle name")
        self.name.textEdited.connect(lambda name: desk.push(replace(desk.value, name=name), "name"))
        self.turn = label("", 17, bold=True)
        self.phasing = button(
            "",
            self._swap_phasing,
            name="phasing",
            hint=_("The phasing side fires first. Click to change it."),
        )
        self._undo, self._redo = self.undo_buttons(desk.undo, desk.redo)
        top = row(
            with_menu(button(_("Battle"), None, "quiet", "battle menu"), self._files.fill),
            (self.name, 1),
            self._undo,
            self._redo,
            self.phasing,
            self.turn,
            self.next_turn_button(desk.next_turn),
        )
        self.filter = Line(_("Filter"), _("Filter by name, troops or state"))
        self.filter.setObjectName("filter")
        self.filter.textEdited.connect(partial(self._set, "filter"))
        self._order = with_menu(button(_("Sort"), None, "quiet", "sort"), self._fill_orders)
        self.sides = {side: SideCard(session, muster, side, self.refresh, self._fire) for side in Side}
        lists = column(
            row((self.filter, 1), self._order),
            row(*((each, 1) for each in self.sides.values()), spacing=10),
            spacing=6,
        )
        self.tabs = Choice(_("Unit or log"), _PANELS, partial(self._set, "panel"))
        self.editor, self.log, self._stack = (
            UnitEditor(session, muster),
            LogView(session, muster),
            QStackedWidget(),
        )
        self._stack.addWidget(self.editor)
        self._stack.addWidget(self.log)
        self.set_body(
            column(top, (row((lists, 57), (card(self.tabs, (self._stack, 1)), 43), spacing=10), 1), spacing=6)
        )
        self.action(_("Fire"), lambda: self._fire(desk.value.phasing), "F5")
        self.action(_("Return fire"), lambda: self._fire(desk.value.phasing.other), "F6")
        self.action(_("Duplicate"), self.editor.duplicate, "F4", "Ctrl+D")
        for each in self.sides.values():
            remove = action(each.units, _("Remove this unit"), partial(self._remove, each.units), "Del")
            remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        first = self.sides[Side.FIRST]
        self.setFocusProxy(first.units if desk.value.units else first.adder)
        desk.changed.connect(self.changed)

    def _set(self, key: str, value: str) -> None:
        setattr(self.muster, key, value)
        self.refresh()

    def _remove(self, units: RowList) -> None:
        if units.current is not None:
            self._desk.push(self._desk.value.remove(units.current))

    def _fill_orders(self, menu: QMenu) -> None:
        for key, (name, _key) in ORDERS.items():
            menu_item(menu, name, partial(self._set, "order", key), key == self.muster.order)

    def _swap_phasing(self) -> None:
        self._desk.push(replace(self._desk.value, phasing=self._desk.value.phasing.other))

    def _fire(self, side: Side) -> None:
        session, battle = self.session, self._desk.value
        shooter, target = (self.muster.unit(battle, each) for each in (side, side.other))
        if shooter and target and self.may_leave_shot():
            with session.notices.reporting():
                session.shot.begin(shooter.name, target.name)
                session.go("shot")

    def refresh(self) -> None:
        battle, muster = self._desk.value, self.muster
        if len(battle.log) > self._logged:
            muster.panel = "log"
        self._logged = len(battle.log)
        self.name.present(battle.name)
        self.filter.present(muster.filter)
        self.turn.setText(tr(_("Turn {turn}", turn=battle.turn)))
        side = metrics().elidedText(tr(battle.side_name(battle.phasing)), paint.ELIDE, px(160))
        self.phasing.setText(literal(_("Phasing: {side}", side=side)) + " ⇄")
        self.phasing.setAccessibleName(self.phasing.text())
        self.phasing.setVisible(battle.game is Game.RPF)
        self._undo.setEnabled(self._desk.stack.canUndo())
        self._redo.setEnabled(self._desk.stack.canRedo())
        for each in self.sides.values():
            each.refresh()
        self.tabs.present(muster.panel)
        panel = self.editor if muster.panel == "unit" else self.log
        self._stack.setCurrentWidget(panel)
        panel.refresh()
