"""The controls of the stage that the player has walked to: its d10, its modifiers and its result."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from assistant.core.dice import D10
from assistant.core.messages import Msg, _, joined, signed
from assistant.games.musket_pike import editing
from assistant.games.musket_pike.firing import Firing, wanted
from assistant.games.musket_pike.situation import DRM, FIRER, HITS, Extra
from assistant.ui.look import metrics, px, tr
from assistant.ui.musket_pike.hints import HINTS
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.widgets import paint
from assistant.ui.widgets.basic import (
    Act,
    button,
    column,
    divider,
    label,
    literal,
    menu_item,
    panel,
    row,
    with_menu,
)
from assistant.ui.widgets.controls import Controls


class StagePanel(QWidget):
    def __init__(self, shot: PikeShot, roll: Act, back: Act, forward: Act, *buttons: QWidget) -> None:
        super().__init__()
        self._shot = shot
        self.controls = make = Controls(self._change, shot.notices, HINTS)
        self.prompt = label("", 13, bold=True, wrap=True)
        self.roll = button(_("Roll"), roll, "primary", "roll", _("Roll the dice in the program (F5)"))
        throw = row(
            self.roll,
            make.field("throw.roll", _("d10"), D10.read),
            None,
            make.stepper("throw.other", _("Other"), DRM),
        )
        self.column = with_menu(button(_("Column"), None, name="column"), self._fill_columns)
        self.modifiers = with_menu(button(_("Modifiers"), None, name="modifiers"), self._fill_modifiers)
        hits = row(
            make.stepper("result.casualties", _("Casualties"), HITS, spread=False),
            None,
            make.stepper("result.formation", _("Formation"), HITS, spread=False),
            spacing=2,
        )
        check = make.toggle("result.morale_check", _("Morale check"))
        nothing = partial(shot.set_result, casualties=0, formation=0, morale_check=False, note="")
        self.no_effect = button(_("No effect"), nothing, name="no effect")
        self._firing = panel(
            column(
                row(self.column, self.modifiers, None),
                throw,
                hits,
                row(check, None, self.no_effect),
                spacing=4,
            )
        )
        self.back = button(_("‹ Back"), back, name="back", hint=_("The step before (Shift+F6)"))
        self.forward = button(_("Next ›"), forward, name="next", hint=_("The next step (F6)"))
        survived = make.toggle("eliminated", _("It did not survive"))
        self.setLayout(
            column(
                divider(),
                self.prompt,
                self._firing,
                survived,
                row(self.back, None, *buttons, self.forward),
                spacing=5,
            )
        )

    @property
    def _current(self) -> Firing | None:
        return self._shot.stage.firing if self._shot.stage else None

    def _change(self, path: str, value: Any, typing: bool) -> None:
        shot, firing = self._shot, self._current
        key = f"{shot.cursor}{path}" if typing else None
        if path == "eliminated" and shot.stage and (name := shot.stage.hit):
            shot.record(lambda old: editing.change_target(old, name, path, value))
        elif path == "throw.roll":
            shot.set_throw(key, roll=value, rolled=False)
        elif path == "throw.other" and firing:
            named = tuple(extra for extra in firing.throw.modifiers if extra.name)
            shot.set_throw(key, modifiers=named + ((Extra("", value),) if value else ()))
        elif value is not None:
            shot.set_result(key, **{path.removeprefix("result."): value})

    def _columns(self) -> tuple[str, ...]:
        chart, firing = self._shot.play.profile.chart, self._current
        table = chart.tables.get(firing.table) if chart and firing else None
        return table.columns if table else ()

    def _named(self) -> list[Extra]:
        chart, firing = self._shot.play.profile.chart, self._current
        own = (extra for extra in firing.throw.modifiers if extra.name) if firing else ()
        return list(dict.fromkeys([*(chart.modifiers if chart else ()), *own]))

    def _fill_columns(self, menu: QMenu) -> None:
        if firing := self._current:
            for name in self._columns():
                menu_item(menu, name, partial(self._shot.set_column, name), name == firing.throw.column)

    def _fill_modifiers(self, menu: QMenu) -> None:
        if firing := self._current:
            have = firing.throw.modifiers
            for extra in self._named():
                flipped = tuple(each for each in have if each != extra) if extra in have else (*have, extra)
                text = joined([extra.name, signed(extra.value)], "  ")
                menu_item(menu, text, partial(self._shot.set_throw, modifiers=flipped), extra in have)

    def _prompt(self) -> Msg | None:
        shot, exchange = self._shot, self._shot.exchange
        if firing := self._current:
            return wanted(firing, exchange.chart)
        if not exchange.allowed or shot.cursor < len(exchange.stages) - 1:
            return None
        missing = [
            number
            for number, stage in enumerate(exchange.stages, 1)
            if stage.firing and not stage.firing.result
        ]
        return (
            _("Steps that have no result yet: {steps}", steps=joined(missing))
            if missing
            else _("The exchange is over.")
        )

    def _value_of(self, path: str) -> Any:
        stage, firing = self._shot.stage, self._current
        if path == "eliminated":
            return bool(
                stage
                and stage.hit
                and stage.hit != FIRER
                and self._shot.situation.targets[stage.hit].eliminated
            )
        if firing and path == "throw.other":
            return sum(extra.value for extra in firing.throw.modifiers if not extra.name)
        part, _dot, key = path.partition(".")
        return getattr(getattr(firing, part, None), key, None)

    def focus_wanted(self, last: QWidget) -> None:
        """Gives the keyboard to whatever the stage needs next; at the end, to `last` if that can take it."""
        firing = self._current
        if (
            firing
            and not firing.result
            and self.column.isVisible()
            and firing.throw.column not in self._columns()
        ):
            self.column.setFocus()
        elif firing and not firing.result:
            self.controls.all["throw.roll" if firing.throw.roll is None else "result.casualties"].setFocus()
        else:
            usable = (
                each for each in (self.forward, last, self.back) if each.isVisible() and each.isEnabled()
            )
            next(usable, self).setFocus(Qt.FocusReason.TabFocusReason)

    def refresh(self) -> None:
        shot, firing, prompt = self._shot, self._current, self._prompt()
        self.controls.present(self._value_of)
        self.prompt.setText(tr(prompt or ""))
        self.prompt.setVisible(prompt is not None)
        self._firing.setVisible(firing is not None)
        self.controls.rows["eliminated"].setVisible(bool(shot.stage and shot.stage.hit not in (None, FIRER)))
        self.column.setVisible(len(self._columns()) > 1)
        self.modifiers.setVisible(bool(self._named()))
        if firing:
            text = tr(
                _(
                    "Column: {name}",
                    name=firing.throw.column if firing.throw.column in self._columns() else "?",
                )
            )
            self.column.setText(literal(metrics().elidedText(text, paint.ELIDE, px(170))) + " ▾")
        self.back.setEnabled(shot.cursor > 0)
        self.forward.setEnabled(shot.cursor < len(shot.exchange.stages) - 1)
