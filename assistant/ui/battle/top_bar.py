"""The top of the Battle page: its name, its conditions, the filter and the turn."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from assistant.core.messages import _, joined, verbatim
from assistant.games.facts import Lasts
from assistant.reports.journal import condition_name
from assistant.ui.battle.menu import BattleMenu
from assistant.ui.battle.roster import ORDERS
from assistant.ui.look import elided, px
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.widgets.buttons import (
    button,
    icon_button,
    menu_button,
    menu_choice,
    menu_item,
    retitle,
    with_menu,
)
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.labels import set_text, title
from assistant.ui.widgets.layouts import row
from assistant.ui.widgets.line_edits import LineEdit


class TopBar(QWidget):
    def __init__(self, page: BasePage, menu: BattleMenu) -> None:
        super().__init__()
        self._page, self._play = page, page.session.play
        screens, named = screens_of(page.session.game), _("Battle name")
        self._ask_condition = screens.ask_condition
        self.name = LineEdit(named, named, key="battle name", bold="title", kind="title", edit=self._rename)
        self.conditions = Chips()
        self.filter = LineEdit(_("Filter by name, troops or state"), _("Filter"), key="filter", width=110)
        self.filter.textEdited.connect(partial(self._list_units, "filter"))
        hint = _("The phasing side fires first. Click to change it.")
        self.phasing = button("", self._pass_phase, "quiet", "phasing", hint)
        self.turn, self._end_turn = title(), page.end_turn_button(screens.TRAITS.end_turn)
        start = menu_button(_("Battle"), menu.fill, "quiet", "battle menu")
        sort = with_menu(icon_button("sort", _("Sort"), None, "sort"), self._fill_orders)
        turn = *([self.phasing] if screens.TRAITS.phasing else []), self.turn, self._end_turn
        self.setLayout(row(start, (self.name, 5), (self.conditions, 4), self.filter, sort, *turn))

    def _rename(self, name: str) -> None:
        self._play.head("name", name=name)

    def _pass_phase(self) -> None:
        self._play.head(phasing=self._play.battle.phasing.other)

    def _list_units(self, key: str, value: str) -> None:
        setattr(self._play.selection, key, value)
        self._page.changed()

    def _fill_orders(self, menu: QMenu) -> None:
        menu_choice(menu, ORDERS, partial(self._list_units, "order"), self._play.selection.order)

    def _fill_conditions(self, menu: QMenu) -> None:
        facts = house.facts.values() if (house := self._play.house) else ()
        for fact in (each for each in facts if each.lasts is Lasts.BATTLE):
            holds = fact.key in self._play.battle.conditions
            menu_item(menu, fact.label, partial(self._play.declare, fact.key, not holds), holds)
        if self._ask_condition:
            menu_item(menu, _("A new condition…"), partial(self._ask_condition, self._page))

    def _chips(self) -> Iterator[Chip]:
        play, hint = self._play, _("A condition of the battle. Click to lift it.")
        for key in play.battle.conditions:
            text = joined(["★", condition_name(key, play.history.folded), "✕"], " ")
            yield Chip(f"battle.{key}", text, hint, partial(play.declare, key, False))
        if self._ask_condition:
            text = verbatim("+") if play.battle.conditions else _("+ Condition")
            hint = _("Rain, smoke or anything else that your club plays with")
            yield Chip("add weather", text, hint, fill=self._fill_conditions)

    def refresh(self) -> None:
        battle = self._play.battle
        self.name.present(battle.name)
        self.filter.present(self._play.selection.filter)
        set_text(self.turn, _("Turn {turn}", turn=battle.turn))
        self._end_turn.setEnabled(bool(battle.units))
        side = elided(battle.side_name(battle.phasing), px(150))
        retitle(self.phasing, joined([_("Phasing: {side}", side=side), "⇄"], " "))
        self.conditions.present(list(self._chips()))
