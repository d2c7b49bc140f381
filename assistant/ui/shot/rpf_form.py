"""The RPF! form. It asks for facts; the rules derive the modifiers."""

from fractions import Fraction
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.core.dice import D20
from assistant.core.messages import Msg, _, tenths
from assistant.games.rpf import editing, terms
from assistant.games.rpf.situation import DEPTH, DISTANCE, FIGURES, MAX_GROUPS, POINTS, Target
from assistant.games.rpf.what_if import WhatIf
from assistant.ui.look import px, tr
from assistant.ui.shot.fold import Fold, Unfolded
from assistant.ui.shot.ruler import Ruler
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.state.rpf_shot import RpfShot
from assistant.ui.widgets.basic import (
    Columns,
    button,
    caption,
    card,
    clear_out,
    column,
    icon_button,
    panel,
    row,
    title,
)
from assistant.ui.widgets.choices import Choice, Preview, Toggle
from assistant.ui.widgets.controls import Controls

_COMMON_FLAGS = 6


class RpfForm(QWidget):
    def __init__(self, shot: RpfShot, unfolded: Unfolded) -> None:
        super().__init__()
        self._shot, self._unfolded = shot, unfolded
        self.controls = Controls(self._change, shot.notices, previews=True)
        self._folds: list[Fold] = []
        self._pickers: list[UnitPicker] = []
        self.groups: Choice | None = None
        self._group_names: list[str] = []
        self.setLayout(column(self._range(), (Columns(self._shooter(), self._target()), 1), spacing=10))
        self.setFocusProxy(self.controls.all["group.figures"])

    def _change(self, path: str, value: Any, typing: bool) -> None:
        if path == "group.target":
            value = Target() if value else None
        elif path == "group.distance_cm" and value is None:
            # With the distance gone, the band that it was in stays.
            index = self._shot.value.cursor
            before = self._shot.before_typing(f"{index}{path}").situation.groups[index]
            band = before.band or self._shot.volley.groups[index].aim.band or terms.Band.EXTREME
            self._shot.edit(lambda old: editing.change(old, index, "group.band", band), f"{index}{path}")
            return
        self._shot.change(path, value, typing)

    def _flags(self, part: str, labels: dict[str, Msg]) -> dict[str, QWidget]:
        return {f"{part}.{key}": self.controls.toggle(f"{part}.{key}", text) for key, text in labels.items()}

    def _fold(self, name: str, text: Msg, parts: dict[str, QWidget]) -> QWidget:
        self._folds.append(Fold(name, text, parts, self._unfolded))
        return self._folds[-1].button

    def _picker(self, role: str) -> UnitPicker:
        shot = self._shot
        self._pickers.append(
            UnitPicker(self.controls.text(f"{role}.name", _("Name")), lambda name: shot.pick(role, name))
        )
        return self._pickers[-1]

    def _range(self) -> QWidget:
        make, shot = self.controls, self._shot
        figures = make.stepper("group.figures", _("Figures"), FIGURES, spread=False)
        self._distance = make.field("group.distance_cm", _("Distance, cm"), DISTANCE.read)
        reacting = make.add("reaction", _("Reaction fire"), Toggle(_("Reaction fire"), make.pick("reaction")))
        self.ruler = make.add("group.band", _("Range"), Ruler(make.pick("group.band")))
        self._test = panel(
            row(
                make.stepper("reaction.op", _("OP"), POINTS, spread=False),
                make.stepper("reaction.dp", _("DP"), POINTS, spread=False),
                None,
                make.field("reaction.roll", _("Test d20"), D20.read),
                spacing=14,
            )
        )
        self._add = button(_("+ Another range or target"), self._add_group, "quiet", "add group")
        self._remove = icon_button("close", _("Remove this group"), self._remove_group, "remove group")
        self._tabs = row()
        self._several = panel(row((self._tabs, 1), self._remove))
        self._own_rules = panel(
            row(
                (caption(_("This shot has other rulings than the club’s."), wrap=True), 1),
                button(_("Use the club’s"), lambda: shot.edit(shot.profile.govern), name="use club"),
            )
        )
        return card(
            self._own_rules,
            row(title(_("Range")), None, reacting, self._add),
            self._several,
            row(figures, None, self._distance),
            self.ruler,
            self._test,
            spacing=5,
        )

    def _shooter(self) -> QWidget:
        make = self.controls
        top = row(title(_("Shooter")), (self._picker("shooter"), 1), spacing=12)
        choices = (
            make.choice("shooter.quality", _("Quality"), terms.QUALITIES),
            make.choice("shooter.weapon", _("Weapon"), terms.WEAPONS),
            make.choice("shooter.moved", _("Movement"), terms.MOVES),
        )
        flags = list(self._flags("shooter", terms.SHOOTER_FLAGS).items())
        rare = dict(flags[_COMMON_FLAGS:])
        common = (toggle for _path, toggle in flags[:_COMMON_FLAGS])
        switches = column(*common, self._fold("shooter", _("More"), rare), *rare.values(), spacing=0)
        return card(top, *choices, switches, None, spacing=5)

    def _target(self) -> QWidget:
        make = self.controls
        self.deeper = caption("")
        self.deeper.setFixedWidth(px(54))
        own = _("This group has its own target")
        return card(
            row(title(_("Target")), (self._picker("target"), 1), spacing=12),
            make.add("group.target", own, Toggle(own, make.pick("group.target"))),
            make.choice("target.kind", _("Kind"), terms.KINDS),
            make.choice("target.cover", _("Cover"), terms.COVERS),
            make.stepper("target.depth", _("Depth in bases"), DEPTH, self.deeper),
            column(*self._flags("target", terms.TARGET_FLAGS).values(), spacing=0),
            *self._line_of_fire(),
            None,
            spacing=5,
        )

    def _line_of_fire(self) -> list[QWidget]:
        make = self.controls
        flags = self._flags("group", terms.GROUP_FLAGS)
        gap = make.field("group.gap_cm", _("Gap, cm"), DISTANCE.read)
        points = make.stepper("scenario.points", _("Scenario points"), POINTS)
        scenario = panel(column(points, make.text("scenario.label", _("What it is for")), spacing=3))
        opener = self._fold("rare", _("Gap and scenario"), {"group.gap_cm": gap, "scenario": scenario})
        return [caption(_("Line of fire")), panel(column(*flags.values(), opener, spacing=0)), gap, scenario]

    def _add_group(self) -> None:
        with self._shot.notices.reporting():
            self._shot.add_group()

    def _remove_group(self) -> None:
        index = self._shot.value.cursor
        self._shot.edit(lambda old: editing.remove_group(old, index))

    def _show_groups(self) -> None:
        shot = self._shot
        groups = shot.volley.groups
        bands = [tr(terms.BANDS[fire.aim.band]) if fire.aim.band else "?" for fire in groups]
        names = [f"{fire.group.figures} · {band}" for fire, band in zip(groups, bands, strict=True)]
        self._several.setVisible(len(groups) > 1)
        self.controls.rows["group.target"].setVisible(len(groups) > 1 or groups[0].group.target is not None)
        self._add.setEnabled(len(groups) < MAX_GROUPS)
        if len(groups) > 1 and names != self._group_names:
            self._group_names = names
            clear_out(self._tabs)
            self.groups = Choice(_("Group"), dict(enumerate(names)), shot.select)
            self._tabs.addWidget(self.groups)
            QWidget.setTabOrder(self._add, self.groups.segments[0])
            for earlier, later in enumerate(range(1, len(names))):
                QWidget.setTabOrder(self.groups.segments[earlier], self.groups.segments[later])
        if self.groups and len(groups) > 1:
            self.groups.present(shot.value.cursor)

    def _preview(self, what_if: WhatIf, path: str, value: Any) -> Preview:
        outcome, now = what_if.given(path, value), what_if.now
        if outcome is None:
            return Preview("✕", 0 if now is None else -1)
        trend = 1 if now is None else (outcome > now) - (outcome < now)
        number = f"≈{tr(tenths(outcome))}" if isinstance(outcome, Fraction) else str(outcome)
        return Preview(("", "↑ ", "↓ ")[trend] + number, trend)

    def _show_previews(self) -> None:
        situation, index = self._shot.situation, self._shot.value.cursor
        what_if = WhatIf(self._shot.volley, index)
        for path, control in self.controls.all.items():
            if path in ("reaction", "group.target") or (path == "group.band" and situation.reaction):
                continue
            if isinstance(control, Choice):
                for value, segment in control.segments.items():
                    segment.show_preview(self._preview(what_if, path, value))
            elif isinstance(control, Toggle):
                control.show_preview(self._preview(what_if, path, not control.isChecked()))
        depth = editing.current(situation, index, "target.depth")
        self.deeper.setText(self._preview(what_if, "target.depth", min(depth + 1, DEPTH.high)).text)

    def refresh(self) -> None:
        shot = self._shot
        situation, index, battle = shot.situation, shot.value.cursor, shot.battle

        def value_of(path: str) -> Any:
            return (
                shot.volley.groups[index].aim.band
                if path == "group.band"
                else editing.current(situation, index, path)
            )

        known = shot.rules.memory(shot.value.basis, situation, index) if battle and shot.value.basis else {}
        self.controls.present(value_of, {path for path, value in known.items() if value_of(path) == value})
        self.ruler.scale(situation.house.reach(situation.shooter.weapon), situation.groups[index].distance_cm)
        for part in (self.ruler, self._distance):
            part.setVisible(not situation.reaction)
        self._test.setVisible(situation.reaction is not None)
        self._own_rules.setVisible(not shot.follows_club)
        shooters, targets = self._pickers
        shooters.offer(list(battle.named) if battle else [])
        targets.offer(battle.targets_for(situation.shooter.name) if battle else [])
        unusual = {
            "group.gap_cm": situation.groups[index].gap_cm is not None,
            "scenario": any(vars(situation.scenario).values()),
        }
        for fold in self._folds:
            fold.present(lambda path: unusual[path] if path in unusual else value_of(path))
        self._show_groups()
        self._show_previews()
