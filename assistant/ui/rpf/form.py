"""The RPF! form. It asks for facts, a control for each row; the rules derive the modifiers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from assistant.core.messages import Msg, _, joined, signed
from assistant.games.facts import Fact
from assistant.games.rpf.situation import Scenario
from assistant.ui.facts.fold import Folding, Unfolded
from assistant.ui.look import tr
from assistant.ui.rpf.facts import LEGEND, SETTING, RpfFacts
from assistant.ui.rpf.range_panel import RangePanel
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.chips import Flow
from assistant.ui.widgets.labels import caption, literal, title
from assistant.ui.widgets.layouts import Columns, card, clear_out, column, panel, row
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
        self._shot, self._unfolded = shot, unfolded
        self._add_condition, self._measure = add_condition, measure
        self._layout = column()
        self.setLayout(self._layout)
        self._build()

    def _build(self) -> None:
        """Again whenever the club's own rows change."""
        self._house, self.facts = self._shot.situation.house, RpfFacts(self._shot)
        self._pickers: dict[str, UnitPicker] = {}
        line_of_fire = [SETTING["group.target"], *self._rows("target"), SETTING["group.gap_cm"]]
        shooter = self._card("shooter", _("Shooter"), self._rows("shooter"), _("More"))
        target = self._card("target", _("Target"), line_of_fire, _("Line of fire"))
        whole = panel(column(self._top(), (Columns(shooter, target), 1)))
        clear_out(self._layout)
        self._layout.addWidget(whole)
        if self.isVisible():
            tab_after(whole, self)
            whole.show()
        self.setFocusProxy(self.facts.controls["group.figures"])

    def _rows(self, role: str) -> list[Fact]:
        facts = self.facts.of(role)
        own = [fact for fact in facts if fact.key in self._house.conditions]
        return [fact._replace(rare=True) if fact in own[_OWN_IN_VIEW:] else fact for fact in facts]

    def _top(self) -> QWidget:
        self.range = RangePanel(self._shot, self.facts)
        if self._measure:
            self.range.place(self._measure())
        hint = _("A stored modifier. Click to lift it.")
        self._scenario = button("", self._drop_scenario, "house", "scenario", hint)
        self._scenario.hide()
        parts: list[QWidget] = [self.range, self._scenario]
        if facts := self._rows("battle"):
            parts.append(weather := Flow())
            weather.arrange([self.facts.control(fact) for fact in facts if not fact.rare])
        if rare := [fact for fact in facts if fact.rare]:
            parts.append(self.facts.fold(rare, Folding("battle", _("More"), self._unfolded)))
        heading = row(title(_("Range")), (caption(LEGEND, wrap=True), 1), self.range.reacting, self.range.add)
        return card(heading, column(*parts, spacing="hair"), spacing="tight")

    def _card(self, role: str, name: Msg, facts: list[Fact], more: Msg) -> QWidget:
        self._pickers[role] = UnitPicker(self.facts.line(SETTING[f"{role}.name"]), partial(self._pick, role))
        parts = [self.facts.form(facts, Folding(role, more, self._unfolded))]
        if role == "target" and self._add_condition:
            hint = _("Rain, smoke or anything else that your club plays with")
            parts.append(
                button(_("+ A condition of your own"), self._add_condition, "quiet", "add condition", hint)
            )
        heading = row(title(name), (self._pickers[role], 1), spacing="wide")
        return card(heading, column(*parts, spacing="none"), None, spacing="tight")

    def _pick(self, role: str, name: str) -> None:
        with self._shot.notices.reporting():
            self._shot.pick(role, name)

    def _drop_scenario(self) -> None:
        self._shot.edit(lambda old: replace(old, scenario=Scenario()), "")

    def refresh(self) -> None:
        situation, battle = self._shot.situation, self._shot.play.basis
        house, scenario = situation.house, situation.scenario
        if (house.conditions, house.weapons) != (self._house.conditions, self._house.weapons):
            self._build()
        self.range.prepare()
        self.facts.refresh()
        self._pickers["shooter"].offer(list(battle.named))
        self._pickers["target"].offer(battle.targets_for(situation.shooter.name))
        self._scenario.setVisible(scenario != Scenario())
        if scenario != Scenario():
            said = joined([scenario.label[:30] or _("Scenario modifier"), signed(scenario.points), "✕"], " ")
            self._scenario.setText(literal(said))
            self._scenario.setAccessibleName(tr(said))
