"""The RPF! form. It asks for facts, a control for each row; the rules derive the modifiers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from assistant.core.messages import Msg, _, joined, signed
from assistant.games.facts import Fact
from assistant.games.rpf.situation import DEPTH, DISTANCE, Scenario
from assistant.ui.look import px, tr
from assistant.ui.rpf.hints import HINTS
from assistant.ui.rpf.previews import Previews
from assistant.ui.rpf.range_panel import RangePanel
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.rare_facts import Fold, Unfolded
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.chips import Flow
from assistant.ui.widgets.form_controls import Controls
from assistant.ui.widgets.labels import caption, literal, title
from assistant.ui.widgets.layouts import Columns, card, clear_out, column, panel, row
from assistant.ui.widgets.segments import Toggle
from assistant.ui.widgets.tab_order import tab_after

_OWN_IN_VIEW = 4  # of the club's conditions for one holder; the rest fold away


class RpfForm(QWidget):
    def __init__(
        self,
        shot: RpfShot,
        unfolded: Unfolded,
        add_condition: Act | None = None,
        measure: Callable[[], QPushButton] | None = None,
    ) -> None:
        super().__init__()
        self._measure = measure
        self._shot, self._unfolded, self._add_condition = shot, unfolded, add_condition
        self._layout = column()
        self.setLayout(self._layout)
        self._build()

    def _build(self) -> None:
        """Again whenever the club's own rows change."""
        shot = self._shot
        self._house = shot.situation.house
        self.controls = Controls(shot.change, shot.notices, HINTS, previews=True)
        self._folds: list[Fold] = []
        self._pickers: dict[str, UnitPicker] = {}
        self.deeper = caption("")
        self.deeper.setFixedWidth(px(54))
        own = _("This group has its own target")
        own_target = self.controls.add("group.target", own, Toggle(own, self.controls.pick("group.target")))
        gap = partial(self.controls.field, "group.gap_cm", _("Gap, cm"), DISTANCE.read)
        shooter = self._card("shooter", _("Shooter"), [], _("More"), {})
        target = self._card("target", _("Target"), [own_target], _("Line of fire"), {"group.gap_cm": gap})
        clear_out(self._layout)
        self._layout.addWidget(whole := panel(column(self._top(), (Columns(shooter, target), 1), spacing=10)))
        if self.isVisible():
            tab_after(whole, self)
            whole.show()
        self.setFocusProxy(self.controls.all["group.figures"])

    def _facts(self, *whose: str) -> list[Fact]:
        facts = [fact for fact in self._house.facts.values() if fact.whose in whose]
        own = [fact for fact in facts if fact.key in self._house.conditions]
        return [fact._replace(rare=True) if fact in own[_OWN_IN_VIEW:] else fact for fact in facts]

    def _fold(self, name: str, text: Msg, facts: list[Fact], more: dict[str, Callable[[], QWidget]]) -> Fold:
        makers: dict[str, Callable[[], QWidget]] = {
            f.path: partial(self.controls.fact, f) for f in facts if f.rare
        }
        self._folds.append(Fold(name, text, makers | more, self._unfolded, self.refresh))
        return self._folds[-1]

    def _top(self) -> QWidget:
        self.range = RangePanel(self._shot, self.controls)
        if self._measure:
            self.range.place(self._measure())
        self._scenario = button(
            "", self._drop_scenario, "house", "scenario", _("A stored modifier. Click to lift it.")
        )
        self._scenario.hide()
        parts: list[QWidget] = [self.range, self._scenario]
        if facts := self._facts("battle"):
            weather = Flow()
            weather.arrange([self.controls.fact(fact) for fact in facts if not fact.rare])
            parts += [weather, *([self._fold("battle", _("More"), facts, {})] if facts[-1].rare else [])]
        return card(row(title(_("Range")), None, self.range.reacting, self.range.add), *parts, spacing=5)

    def _card(
        self, role: str, name: Msg, first: list[QWidget], rare: Msg, more: dict[str, Callable[[], QWidget]]
    ) -> QWidget:
        make, facts = self.controls, self._facts(role, *(["group"] if role == "target" else []))
        self._pickers[role] = UnitPicker(make.text(f"{role}.name", _("Name")), partial(self._pick, role))
        choices = (
            make.fact(f, *([self.deeper] if f.path == "target.depth" else [])) for f in facts if f.values
        )
        flags = [make.fact(fact) for fact in facts if not fact.values and not fact.rare]
        flags.append(self._fold(role, rare, facts, more))
        if role == "target" and self._add_condition:
            hint = _("Rain, smoke or anything else that your club plays with")
            flags.append(
                button(_("+ A condition of your own"), self._add_condition, "quiet", "add condition", hint)
            )
        heading = row(title(name), (self._pickers[role], 1), spacing=12)
        return card(heading, *first, *choices, column(*flags, spacing=0), None, spacing=5)

    def _pick(self, role: str, name: str) -> None:
        with self._shot.notices.reporting():
            self._shot.pick(role, name)

    def _drop_scenario(self) -> None:
        self._shot.edit(lambda old: replace(old, scenario=Scenario()), "")

    def refresh(self) -> None:
        shot, situation, battle = self._shot, self._shot.situation, self._shot.play.basis
        if (situation.house.conditions, situation.house.weapons) != (
            self._house.conditions,
            self._house.weapons,
        ):
            self._build()
        self.range.prepare()
        for fold in self._folds:
            fold.present(lambda path: shot.value(path) is not None and shot.value(path) is not False)
        self.controls.present(shot.value, shot.remembered())
        self.controls.rows["group.target"].setVisible(
            not situation.table and (len(situation.groups) > 1 or bool(situation.groups[0].target))
        )
        self._pickers["shooter"].offer(list(battle.named))
        self._pickers["target"].offer(battle.targets_for(situation.shooter.name))
        scenario = situation.scenario
        self._scenario.setVisible(scenario != Scenario())
        if scenario != Scenario():
            said = joined([scenario.label[:30] or _("Scenario modifier"), signed(scenario.points), "✕"], " ")
            self._scenario.setText(literal(said))
            self._scenario.setAccessibleName(tr(said))
        previews = Previews(shot)
        previews.show(self.controls)
        self.deeper.setText(previews.of("target.depth", min(shot.value("target.depth") + 1, DEPTH.high)).text)
