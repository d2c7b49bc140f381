"""The top of the Battle page: its name, its conditions, the filter and the turn."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from assistant.core.messages import _, joined
from assistant.games.facts import Lasts
from assistant.reports.journal import condition_name
from assistant.ui.battle.menu import BattleMenu
from assistant.ui.battle.selection import ORDERS, Selection
from assistant.ui.look import font, metrics, px, tr
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import button, icon_button, menu_item, with_menu
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.labels import label, literal
from assistant.ui.widgets.layouts import row
from assistant.ui.widgets.line_edits import LineEdit


class TopBar(QWidget):
    def __init__(self, page: BasePage, selection: Selection, menu: BattleMenu) -> None:
        super().__init__()
        self._page, self._play, self._selection = page, page.session.play, selection
        play, screens = self._play, screens_of(page.session.game)
        self._add_condition = partial(ask, page) if (ask := screens.ask_condition) else None
        self.name = LineEdit(_("Battle name"), _("Battle name"))
        self.name.setObjectName("battle name")
        self.name.setProperty("kind", "title")
        self.name.setFont(font("title", bold=True))
        self.name.textEdited.connect(lambda name: play.head("name", name=name))
        self.conditions = Chips()
        self.filter = LineEdit(_("Filter by name, troops or state"), _("Filter"))
        self.filter.setObjectName("filter")
        self.filter.setFixedWidth(px(110))
        self.filter.textEdited.connect(partial(self._set, "filter"))
        hint = _("The phasing side fires first. Click to change it.")
        self.phasing = button(
            "", lambda: play.head(phasing=play.battle.phasing.other), "quiet", "phasing", hint
        )
        self.turn, self._end_turn = label("", "title", bold=True), page.end_turn_button(screens.end_turn)
        self.setLayout(
            row(
                with_menu(button(_("Battle"), None, "quiet", "battle menu"), menu.fill),
                (self.name, 5),
                (self.conditions, 4),
                self.filter,
                with_menu(icon_button("sort", _("Sort"), None, "sort"), self._fill_orders),
                *([self.phasing] if screens.phasing else []),
                self.turn,
                self._end_turn,
            )
        )

    def _set(self, key: str, value: str) -> None:
        setattr(self._selection, key, value)
        self._page.changed()

    def _fill_orders(self, menu: QMenu) -> None:
        for key, (name, _key) in ORDERS.items():
            menu_item(menu, name, partial(self._set, "order", key), key == self._selection.order)

    def _fill_conditions(self, menu: QMenu) -> None:
        facts = house.facts.values() if (house := self._play.house) else ()
        for fact in (each for each in facts if each.lasts is Lasts.BATTLE):
            holds = fact.key in self._play.battle.conditions
            menu_item(
                menu, fact.label, self._page.guarded(partial(self._play.declare, fact.key, not holds)), holds
            )
        if self._add_condition:
            self._page.item(menu, _("A new condition…"), self._add_condition)

    def refresh(self) -> None:
        play, battle = self._play, self._play.battle
        self.name.present(battle.name)
        self.filter.present(self._selection.filter)
        self.turn.setText(tr(_("Turn {turn}", turn=battle.turn)))
        self._end_turn.setEnabled(bool(battle.units))
        side = metrics().elidedText(tr(battle.side_name(battle.phasing)), paint.ELIDE, px(150))
        self.phasing.setText(literal(_("Phasing: {side}", side=side)) + " ⇄")
        self.phasing.setAccessibleName(self.phasing.text())
        chips = [
            Chip(
                f"battle.{key}",
                joined(["★", condition_name(key, play.history.folded), "✕"], " "),
                _("A condition of the battle. Click to lift it."),
                self._page.guarded(partial(play.declare, key, False)),
            )
            for key in battle.conditions
        ]
        if self._add_condition:
            hint = _("Rain, smoke or anything else that your club plays with")
            chips.append(
                Chip("add weather", "+" if chips else _("+ Condition"), hint, fill=self._fill_conditions)
            )
        self.conditions.present(chips)
