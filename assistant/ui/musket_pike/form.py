"""The Musket & Pike form: a short card for the firer and one for the picked enemy, and the board."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.battle.musket_pike import unit_memory
from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.musket_pike import editing, terms
from assistant.games.musket_pike.facts import FORM
from assistant.ui.look import px
from assistant.ui.musket_pike.board_panel import BoardPanel
from assistant.ui.musket_pike.fire_types import FireTypes
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.shot.rare_facts import Fold, Unfolded
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.widgets.form_controls import Controls
from assistant.ui.widgets.labels import title
from assistant.ui.widgets.layouts import Columns, card, column, row
from assistant.ui.widgets.line_edits import LineEdit

_RARE = (
    "broken",
    "already_acted",
    "path_blocked",
    "changes_facing",
    "position",
    "guns",
    "sight_blocked",
    "strength",
    "eliminated",
)
_NAME_HINT = {"firer.name": _("Optional. In a battle, pick a unit and the form fills itself in.")}


class PikeForm(QWidget):
    def __init__(self, shot: PikeShot, unfolded: Unfolded) -> None:
        super().__init__()
        self._shot, self._unfolded = shot, unfolded
        self.controls = make = Controls(self._change, shot.notices, _NAME_HINT)
        self._firer = UnitPicker(make.text("firer.name", _("Name")), shot.pick_firer)
        self._name = LineEdit(_("Enemy"), _("Name"))
        self._name.setObjectName("enemy.name")
        self._enemy = UnitPicker(self._name, self._pick_enemy, self._rename)
        self._folds: list[Fold] = []
        self.board, self.fire_types = BoardPanel(shot), FireTypes(shot)
        self.board.setMinimumHeight(px(250))
        cards = column(
            self._card("firer", row(title(_("Firer")), (self._firer, 1), spacing=12)),
            (self._card("enemy", row(title(_("Enemy")), (self._enemy, 1), spacing=12)), 1),
            spacing=8,
        )
        board = card(title(_("Fire type")), self.fire_types, (self.board, 1), spacing=5)
        self.setLayout(column(Columns(cards, board, each=280, last_on_top=True)))
        self.setFocusProxy(self.board)

    def _card(self, whose: str, top: Any) -> QWidget:
        facts, make = [fact for fact in FORM.values() if fact.whose == whose], self.controls
        rare = {fact.path: partial(make.fact, fact) for fact in facts if fact.key in _RARE}
        self._folds.append(Fold(whose, _("More"), rare, self._unfolded, self.refresh))
        usual = [fact for fact in facts if fact.path not in rare]
        return card(
            top,
            *(make.fact(fact, titled=fact.key != "kind") for fact in usual if fact.values),
            column(*(make.fact(fact) for fact in usual if not fact.values), self._folds[-1], spacing=0),
            None,
            spacing=4,
            margin=10,
        )

    def _change(self, path: str, value: Any, typing: bool) -> None:
        self._shot.change(path, (value or None) if path.endswith(".strength") else value, typing)

    def _pick_enemy(self, name: str) -> None:
        with self._shot.notices.reporting():
            self._shot.pick_target(name)

    def _rename(self) -> None:
        shot = self._shot
        with shot.notices.reporting():
            try:
                shot.edit(editing.rename_target(shot.situation, shot.enemy, self._name.text().strip()))
            except InputError as error:
                raise InputError(error.problem) from None
        self.refresh()

    def _is_set(self, path: str) -> bool:
        return bool(self._shot.value("firer.position" if path == "firer.guns" else path))

    def refresh(self) -> None:
        shot = self._shot
        situation, battle = shot.situation, shot.play.basis
        for fold in self._folds:
            fold.present(self._is_set, shot.applies)
        known = unit_memory.memory(battle, situation)
        remembered = {
            f"firer.{key}" for key, value in known.items() if getattr(situation.firer, key) == value
        }
        self.controls.present(shot.value, remembered)
        for path, part in self.controls.rows.items():
            if path in FORM and FORM[path].key not in _RARE:
                part.setVisible(shot.applies(path))
        self._name.present(shot.enemy)
        self._firer.offer([unit.name for unit in battle.units if unit.kind in terms.FIRERS])
        self._enemy.offer(battle.targets_for(situation.firer.name))
        self.fire_types.refresh()
        self.board.refresh()
