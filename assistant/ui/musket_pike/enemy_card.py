"""One enemy unit of a Musket & Pike exchange."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.core.errors import InputError
from assistant.core.messages import _
from assistant.games.musket_pike import editing, terms
from assistant.games.musket_pike.facts import FLAGS
from assistant.games.musket_pike.situation import HEXES_AWAY
from assistant.ui.musket_pike.hints import HINTS
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.widgets.basic import card, column, icon_button, row, title
from assistant.ui.widgets.controls import Controls
from assistant.ui.widgets.fields import LineEdit

_OF_SHOT = ("distance", "sight_blocked")
_REPLIES = {0: _("No reply"), 1: _("One shot"), 2: _("Two shots")}


class EnemyCard(QWidget):
    def __init__(self, shot: PikeShot, index: int) -> None:
        super().__init__()
        self._shot, self._index = shot, index
        self.controls = make = Controls(self._change, shot.notices, HINTS)
        self.name = LineEdit(_("Name"), _("Name"))
        self._picker = UnitPicker(
            self.name, partial(self._rename, True), lambda: self._rename(False, self.name.text().strip())
        )
        self._remove = icon_button(
            "close",
            _("Remove this unit"),
            lambda: shot.edit(partial(editing.remove_reactor, name=self._unit)),
        )
        self.setLayout(
            column(
                card(
                    row(title(_("Enemy")), (self._picker, 1), self._remove, spacing=12),
                    make.choice("enemy.kind", _("Kind"), terms.KINDS, titled=False),
                    make.choice("enemy.replies", _("Return fire"), _REPLIES),
                    make.stepper("enemy.distance", _("Hexes away"), HEXES_AWAY),
                    column(
                        make.toggle("enemy.regimental_guns", FLAGS["regimental_guns"]),
                        make.toggle("enemy.sight_blocked", _("No line of sight")),
                        spacing=0,
                    ),
                    None,
                    spacing=5,
                )
            )
        )

    @property
    def _unit(self) -> str:
        return list(self._shot.situation.targets)[self._index]

    def _rename(self, from_battle: bool, name: str) -> None:
        shot, old = self._shot, self._unit
        with shot.notices.reporting():
            try:
                if from_battle:
                    shot.pick_target(old, name)
                else:
                    shot.edit(lambda situation: editing.rename_target(situation, old, name))
            except InputError as error:
                raise InputError(error.problem) from None
        self.refresh()

    def _change(self, path: str, value: Any, typing: bool) -> None:
        key, name = path.removeprefix("enemy."), self._unit
        how = editing.change_shots if key in _OF_SHOT else editing.change_target
        change = self._shot.record if key in editing.OF_REPLY else self._shot.edit
        change(lambda old: how(old, name, key, value), f"{name}{path}" if typing else None)

    def refresh(self) -> None:
        situation, name, battle = self._shot.situation, self._unit, self._shot.play.basis
        target, rows = situation.targets[name], self.controls.rows
        shots = [shot for shot in situation.shots if shot.target == name]

        def value_of(path: str) -> Any:
            key = path.removeprefix("enemy.")
            return (
                max((getattr(shot, key) for shot in shots), default=1)
                if key in _OF_SHOT
                else getattr(target, key)
            )

        self.controls.present(value_of)
        self.name.present(name)
        self._picker.offer(battle.targets_for(situation.firer.name))
        self._remove.setVisible(not shots)
        far = situation.firer.kind is terms.Kind.ARTILLERY or value_of("enemy.distance") > 1
        rows["enemy.distance"].setVisible(bool(shots) and far)
        rows["enemy.sight_blocked"].setVisible(bool(shots))
        rows["enemy.replies"].setVisible(target.kind in terms.FIRERS or target.replies > 0)
        rows["enemy.regimental_guns"].setVisible(target.kind is terms.Kind.HEAVY_INFANTRY)
