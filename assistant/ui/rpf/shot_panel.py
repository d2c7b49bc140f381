"""The RPF! shot on the Battle page: the range, the facts as chips, the working and the dice."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from assistant.battle.draft import Range
from assistant.core.messages import _, joined, tenths
from assistant.core.values import Whole
from assistant.games.facts import Fact
from assistant.games.rpf.situation import Target
from assistant.games.rpf.terms import Moved
from assistant.ui.battle.shot_panel import ShotPanel
from assistant.ui.look import tr
from assistant.ui.rpf.dice import Shooting
from assistant.ui.rpf.hints import HINTS
from assistant.ui.rpf.previews import Previews
from assistant.ui.rpf.range_panel import RangePanel
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.headline import Headline
from assistant.ui.widgets.basic import caption, column, menu_item, panel, row
from assistant.ui.widgets.controls import Controls
from assistant.ui.widgets.flow import Chip, Chips
from assistant.ui.widgets.page import BasePage

_ROLES = {"shooter": _("Shooter"), "target": _("Target")}
_USUAL = {"shooter.moved": Moved.NO, "target.cover": Target.cover, "target.depth": Target.depth}
_NAMED_BY_VALUE = ("shooter.quality", "shooter.weapon", "target.kind")
_DEEPEST_OFFERED = 8


def _options(fact: Fact) -> Mapping[Any, object]:
    if isinstance(fact.values, Whole):
        return {value: value for value in range(fact.values.low, _DEEPEST_OFFERED + 1)}
    return fact.values or {}


class RpfPanel(ShotPanel):
    def __init__(self, page: BasePage) -> None:
        super().__init__(page)
        self.shot = shot = RpfShot(self.play)
        self.controls = Controls(self._change, shot.notices, HINTS, previews=True)
        self.range = RangePanel(shot, self.controls, self.take_keyboard)
        self.controls.on_enter("group.distance_cm", self.take_keyboard)
        for segment in self.range.ruler.segments.values():
            segment.tapped.connect(self.take_keyboard)
        self.chips = {role: Chips() for role in _ROLES}
        self.headline, self._mean = Headline(44), caption("")
        self._remembered = caption(_("● remembered range"))
        self._remembered.setProperty("ink", "violet")
        self.dice = Shooting(page, shot, self.pane, self.apply_button)
        choosing = row(self.range.reacting, None, self._remembered, None, self.range.add, spacing=0)
        self._setting = panel(column(choosing, self.range, *self.chips.values(), spacing=4))
        self.pane.giving_way = (self._setting, self.dice)
        self.assemble(self._setting, row((self.headline, 1), self._mean), (self.pane, 1), self.dice)

    def _change(self, path: str, value: Any, typing: bool) -> None:
        self.shot.change(path, value, typing)
        if path == "reaction":
            self.take_keyboard()

    def aim(self, name: str) -> None:
        self.shot.pick("target", name)

    def aimed_at(self) -> str:
        return str(self.shot.value("target.name"))

    def take_keyboard(self) -> None:
        shot = self.shot
        wanted = (
            "reaction.roll" if shot.volley.awaits_test else "group.distance_cm" if shot.unranged else None
        )
        (
            self.controls.all[wanted]
            if wanted
            else self.dice
            if self.dice.faces.isEnabled()
            else self.apply_button
        ).setFocus()

    def _offer(self, menu: QMenu, fact: Fact, value: Any, text: object) -> None:
        preview = Previews(self.shot).of(fact.path, value).text
        act = self.page.guarded(partial(self.shot.change, fact.path, value))
        menu_item(
            menu,
            f"{tr(text)}\t{preview}",
            act,
            None if fact.values is None else value == self.shot.value(fact.path),
        )

    def _fill_values(self, fact: Fact, menu: QMenu) -> None:
        for value, text in _options(fact).items():
            self._offer(menu, fact, value, text)

    def _fill_others(self, facts: list[Fact], menu: QMenu) -> None:
        for fact in facts:
            if fact.values is None:
                self._offer(menu, fact, True, fact.label)
            else:
                self._fill_values(fact, menu.addMenu(tr(fact.label)))

    def _chips(self, role: str, remembered: set[str]) -> list[Chip]:
        chips, unset, whose = [], [], (role, "group") if role == "target" else (role,)
        for fact in (fact for fact in self.shot.situation.house.facts.values() if fact.whose in whose):
            value, known = self.shot.value(fact.path), fact.path in remembered
            if not value or value == _USUAL.get(fact.path):
                unset.append(fact)
            elif fact.values is None:
                lift = self.page.guarded(partial(self.shot.change, fact.path, False))
                chips.append(Chip(fact.path, joined([fact.label, "✕"], " "), fact.hint, lift, None, known))
            else:
                text = _options(fact)[value] if fact.path in _NAMED_BY_VALUE else fact.said(value)
                chips.append(Chip(fact.path, text, fact.hint, None, partial(self._fill_values, fact), known))
        name = joined([_ROLES[role], "+"], " ")
        return [
            Chip(f"more {role}", name, _("Add a fact"), None, partial(self._fill_others, unset), kind="head"),
            *chips,
        ]

    def present(self) -> None:
        shot, (headline, sections) = self.shot, self.shot.answer()
        remembered = shot.remembered()
        self.range.prepare()
        self.controls.present(shot.value, remembered)
        Previews(shot).show(self.controls)
        self._remembered.setVisible(shot.draft.range is Range.REMEMBERED)
        for role, chips in self.chips.items():
            chips.present(self._chips(role, remembered) if role == "shooter" or self.aimed_at() else [])
        aimed = bool(self.aimed_at()) or bool(self.play.opened)
        self.headline.present(headline if aimed else [_("Pick the target")], not shot.volley.allowed)
        answered = aimed and shot.volley.allowed and not shot.unranged
        self._mean.setText(tr(_("≈ {mean}", mean=tenths(shot.volley.mean))) if answered else "")
        self.dice.refresh()
        self.pane.present(
            [each for each in sections if aimed and (each.steps or self.range.groups)], warn=aimed
        )
