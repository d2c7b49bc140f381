"""The Musket & Pike form: the firer, its fire types, the hexes and the enemy."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.battle.musket_pike import recall
from assistant.core.messages import _
from assistant.games.musket_pike import editing, terms
from assistant.games.musket_pike.facing import touches
from assistant.games.musket_pike.facts import FACTS, FLAGS
from assistant.games.musket_pike.situation import MAX_SHOTS
from assistant.games.musket_pike.terms import Half, Hex
from assistant.ui.musket_pike.enemy_card import EnemyCard
from assistant.ui.musket_pike.fire_types import FireTypes
from assistant.ui.musket_pike.hex_picker import HexPicker
from assistant.ui.musket_pike.hints import HINTS
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.widgets.basic import Columns, button, card, column, describe, row, tab_after, title
from assistant.ui.widgets.choices import Choice
from assistant.ui.widgets.controls import Controls


class PikeForm(QWidget):
    def __init__(self, shot: PikeShot) -> None:
        super().__init__()
        self._shot = shot
        self.controls = make = Controls(self._change, shot.notices, HINTS)
        self._picker = UnitPicker(make.text("firer.name", _("Name")), self._pick_firer)
        choices = [fact for fact in FACTS.values() if fact.values]
        firer = card(
            row(title(_("Firer")), (self._picker, 1), spacing=12),
            *(make.fact(fact, titled=fact.key != "kind") for fact in choices[:-2]),
            column(*(make.fact(fact) for fact in FACTS.values() if not fact.values), spacing=0),
            *map(make.fact, choices[-2:]),
            spacing=5,
        )
        self.fire_types, self.hexes = FireTypes(shot), HexPicker(self._aim)
        self.halves = Choice(_("Aiming"), terms.HALVES, self._set_half)
        for segment in self.halves.segments.values():
            describe(
                segment,
                segment.accessibleName(),
                _("This half takes the next hex. Pick its own hex again to hold its fire."),
            )
        self._react = button(
            _("+ Another enemy reacts"), lambda: shot.edit(editing.add_reactor), "quiet", "add reactor"
        )
        split = make.toggle("split", _("Two different targets"))
        self.enemies: list[EnemyCard] = []
        self._enemies = column(spacing=10)
        left = column(firer, (card(title(_("Fire type")), self.fire_types, None), 1), spacing=10)
        aim = card(title(_("Target’s hex")), (self.hexes, 1), self.halves, split, spacing=5)
        self.setLayout(column(Columns(left, column((aim, 1), self._enemies, self._react, spacing=10))))
        self.setFocusProxy(self.hexes)

    def _change(self, path: str, value: Any, typing: bool) -> None:
        key, shot = path.removeprefix("firer."), self._shot
        if path == "split":
            shot.edit(lambda old: editing.split_fire(old, value))
        elif key == "name":
            shot.edit(lambda old: replace(old, firer=replace(old.firer, name=value)), path)
        else:
            shot.edit(lambda old: editing.change_firer(old, key, value), path if typing else None, path)

    def _pick_firer(self, name: str) -> None:
        self._shot.edit(lambda old: recall.pick_firer(self._shot.play.basis, old, name))

    def _set_half(self, half: Half) -> None:
        self._shot.aiming = half

    def _aim(self, place: Hex) -> None:
        """After one half has aimed, it is the other's turn."""
        aiming = self._shot.aiming if touches(self._shot.aiming, place) else Half(place.side)
        self._shot.aiming = next(half for half in Half if half is not aiming)
        self._shot.edit(lambda old: editing.aim(old, place, aiming))
        self.halves.present(self._shot.aiming)

    def _show_enemies(self) -> None:
        count = len(self._shot.situation.targets)
        while len(self.enemies) < count:
            self.enemies.append(EnemyCard(self._shot, len(self.enemies)))
            self._enemies.addWidget(self.enemies[-1])
            tab_after(self.enemies[-1], self.enemies[-2] if self.enemies[1:] else self.controls.rows["split"])
        for index, enemy in enumerate(self.enemies):
            enemy.setVisible(index < count)
            if index < count:
                enemy.refresh()
        self._react.setVisible(self._shot.situation.action in terms.MOVING and count < MAX_SHOTS - 1)

    def refresh(self) -> None:
        shot = self._shot
        situation, battle, firer = shot.situation, shot.play.basis, shot.situation.firer
        split = len({each.target for each in situation.shots}) > 1
        known = recall.memory(battle, situation)
        self.controls.present(
            lambda path: split if path == "split" else getattr(firer, path.removeprefix("firer.")),
            {f"firer.{key}" for key, value in known.items() if getattr(firer, key) == value},
        )
        offered = {
            "name",
            "kind",
            *editing.KEYS[firer.kind],
            *(["order"] if firer.kind in terms.INFANTRY else []),
        }
        offered -= set() if firer.position else {"guns"}
        offered |= {key for key in FLAGS if getattr(firer, key)} | (
            {"split"} if len(situation.shots) == 2 else set()
        )
        for path, part in self.controls.rows.items():
            part.setVisible(path.removeprefix("firer.") in offered)
        self._picker.offer([unit.name for unit in battle.units if unit.kind in terms.FIRERS])
        self.fire_types.refresh()
        firing = shot.stage and shot.stage.firing
        self.hexes.present(situation, (firing.by, firing.at) if firing and firing.slot.replier else None)
        self.halves.setVisible(firer.two_hex)
        self.halves.present(self._shot.aiming)
        self._show_enemies()
