"""The Musket & Pike form on the Battle page: the board, and the facts as chips."""

from functools import partial

from PySide6.QtWidgets import QWidget

from assistant.battle.musket_pike import unit_memory
from assistant.core.messages import _, joined
from assistant.games.musket_pike.facts import FORM
from assistant.ui.look import px
from assistant.ui.musket_pike.board_panel import BoardPanel
from assistant.ui.musket_pike.fire_types import FireTypes
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.page import BasePage
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.fact_menus import FactMenus
from assistant.ui.widgets.layouts import column, row

_ROLES = {"firer": _("Firer"), "enemy": _("Enemy")}
_ON_THE_BOARD = ("kind", "two_hex", "strength", "distance")  # or in the roster, so they need no chip
_MOST_OFFERED = 20


class PikeShortForm(QWidget):
    def __init__(self, page: BasePage, shot: PikeShot, view: LiveAnswer) -> None:
        super().__init__()
        self.page, self.shot, self.play = page, shot, shot.play
        self.board = BoardPanel(shot, page.setFocus, tall=False)
        self.board.setFixedHeight(px(166))
        self.fire_types = FireTypes(shot, view.take_keyboard)
        self._menus = FactMenus(shot.value, self._set, highest=_MOST_OFFERED)
        self.chips = {role: Chips() for role in _ROLES}
        beside = column(*self.chips.values(), None, spacing=5)
        self.setLayout(column(self.fire_types, row((self.board, 11), (beside, 9), spacing=6), spacing=5))
        view.wants_facts.connect(self.board.setFocus)

    def _set(self, path: str, value: object) -> None:
        with self.shot.notices.reporting():
            self.shot.change(path, value)

    def _chips(self, role: str) -> list[Chip]:
        shot, chips, unset = self.shot, [], []
        memory = unit_memory.memory(self.play.basis, shot.situation) if role == "firer" else {}
        for fact in (fact for fact in FORM.values() if fact.whose == role and shot.applies(fact.path)):
            value = shot.value(fact.path)
            known = memory.get(fact.key, fact) == value
            if fact.key in _ON_THE_BOARD or value is None or value is False:
                unset += [fact] * (fact.key in ("strength", "distance") or fact.key not in _ON_THE_BOARD)
            elif fact.values is None:
                lift = self.page.guarded(partial(shot.change, fact.path, False))
                chips.append(Chip(fact.path, joined([fact.label, "✕"], " "), fact.hint, lift, None, known))
            elif fact.key == "replies" and value:
                unset.append(fact)  # the rows show the replies
            else:
                text = (
                    self._menus.options(fact)[value]
                    if fact.key in ("order", "position", "replies")
                    else fact.said(value)
                )
                chips.append(
                    Chip(fact.path, text, fact.hint, None, partial(self._menus.fill_values, fact), known)
                )
        name = joined(
            [shot.enemy if role == "enemy" and len(shot.situation.targets) > 1 else _ROLES[role], "+"], " "
        )
        head = Chip(
            f"more {role}", name, _("Add a fact"), None, partial(self._menus.fill_others, unset), kind="head"
        )
        return [head, *chips]

    def refresh(self) -> None:
        aimed = bool(self.shot.aimed_at or self.play.opened)
        self.fire_types.refresh()
        self.board.refresh()
        for role, chips in self.chips.items():
            chips.present(self._chips(role) if role == "firer" or aimed else [])
