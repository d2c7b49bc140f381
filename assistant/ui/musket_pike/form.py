"""The Musket & Pike form: the board, above a short card for the firer and one for the picked enemy."""

from PySide6.QtWidgets import QWidget

from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.core.values import NAME
from assistant.games.facts import Fact
from assistant.games.musket_pike import editing, terms
from assistant.ui.facts.fold import Folding, Unfolded
from assistant.ui.musket_pike.board_panel import BoardPanel
from assistant.ui.musket_pike.facts import PikeFacts
from assistant.ui.musket_pike.fire_types import FireTypes
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.widgets.labels import title
from assistant.ui.widgets.layouts import Columns, card, column, row
from assistant.ui.widgets.line_edits import LineEdit

_NAME = Fact(
    "firer.name", _("Name"), _("Optional. In a battle, pick a unit and the form fills itself in."), typed=NAME
)


class PikeForm(QWidget):
    def __init__(self, shot: PikeShot, unfolded: Unfolded) -> None:
        super().__init__()
        self._shot, self._unfolded = shot, unfolded
        self.facts = PikeFacts(shot)
        self._firer = UnitPicker(self.facts.line(_NAME), shot.pick_firer)
        self._name = LineEdit(_("Enemy"), _("Name"))
        self._name.setObjectName("enemy.name")
        self._enemy = UnitPicker(self._name, self._pick_enemy, self._rename)
        self.fire_types = FireTypes(shot)
        self.board = BoardPanel(shot, title(_("Fire type")), self.fire_types)
        cards = self._card("firer", _("Firer"), self._firer), self._card("enemy", _("Enemy"), self._enemy)
        self.setLayout(column((card(self.board), 1), Columns(*cards, each=280)))
        self.setFocusProxy(self.board)

    def _card(self, role: str, name: Msg, picker: UnitPicker) -> QWidget:
        kind, *others = self.facts.of(role)
        return card(
            row(title(name), (picker, 1), spacing="wide"),
            self.facts.control(kind, compact=True),
            self.facts.form(others, Folding(role, _("More"), self._unfolded)),
            None,
            spacing="tight",
        )

    def _pick_enemy(self, name: str) -> None:
        with self._shot.notices.reporting():
            self._shot.aim(name)

    def _rename(self) -> None:
        shot = self._shot
        with shot.notices.reporting():
            try:
                shot.edit(editing.rename_target(shot.situation, shot.enemy, self._name.text().strip()))
            except InputError as error:
                raise InputError(error.problem) from None
        self.refresh()

    def refresh(self) -> None:
        shot = self._shot
        situation, battle = shot.situation, shot.play.basis
        self.facts.refresh()
        self._name.present(shot.enemy)
        self._firer.offer([unit.name for unit in battle.units if unit.kind in terms.FIRERS])
        self._enemy.offer(battle.targets_for(situation.firer.name))
        self.fire_types.refresh()
        self.board.refresh()
