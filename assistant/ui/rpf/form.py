"""The RPF! form, in full and in short. It asks for facts; the rules derive the modifiers."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from assistant.battle.draft import Range
from assistant.core.messages import Msg, _, joined, signed
from assistant.games.facts import Fact
from assistant.games.rpf.situation import Scenario
from assistant.ui.facts.chips import FactChips
from assistant.ui.facts.view import Unfolded
from assistant.ui.page import BasePage
from assistant.ui.rpf.facts import LEGEND, SETTING, RpfFacts
from assistant.ui.rpf.range_panel import RangePanel
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.shot.unit_picker import UnitPicker
from assistant.ui.widgets.buttons import button, retitle
from assistant.ui.widgets.chips import Flow
from assistant.ui.widgets.labels import caption, title
from assistant.ui.widgets.layouts import Columns, Item, OnDemand, card, column, refill, row

_ROLES = {"shooter": _("Shooter"), "target": _("Target")}
_OWN_IN_VIEW = 4  # of the club's conditions for one holder; the rest fold away


def ask_condition(page: BasePage) -> None:
    from assistant.ui.rpf import own_rows  # a part of the Club page

    own_rows.ask_condition(page)


class RpfForm(QWidget):
    def __init__(self, page: BasePage, shot: RpfShot) -> None:
        super().__init__()
        self._page, self._shot = page, shot
        self._build()

    def _build(self) -> None:
        """Again whenever the club's own rows change."""
        self._house = self._shot.situation.house
        self.facts = RpfFacts(self._shot, self._page.session.view(Unfolded))
        self._pickers: dict[str, UnitPicker] = {}
        hint = _("Rain, smoke or anything else that your club plays with")
        ask = partial(ask_condition, self._page)
        add = button(_("+ A condition of your own"), ask, "quiet", "add condition", hint)
        line_of_fire = [SETTING["group.target"], *self._rows("target"), SETTING["group.gap_cm"]]
        shooter = self._card("shooter", self._rows("shooter"), _("More"))
        target = self._card("target", line_of_fire, _("Line of fire"), add)
        refill(self, column(self._top(), (Columns(shooter, target), 1)))
        self.setFocusProxy(self.facts.controls["group.figures"])

    def _rows(self, role: str) -> list[Fact]:
        facts = self.facts.of(role)
        own = [fact for fact in facts if fact.key in self._house.conditions]
        return [fact._replace(rare=True) if fact in own[_OWN_IN_VIEW:] else fact for fact in facts]

    def _top(self) -> QWidget:
        self.range = RangePanel(self._page, self._shot, self.facts)
        self._scenario = OnDemand(self._make_scenario)
        parts: list[Item] = [self.range, self._scenario]
        if facts := self._rows("battle"):
            parts.append(weather := Flow())
            weather.arrange([self.facts.control(fact) for fact in facts if not fact.rare])
        if rare := [fact for fact in facts if fact.rare]:
            parts.append(self.facts.fold(rare, "battle", _("More")))
        heading = row(title(_("Range")), (caption(LEGEND, wrap=True), 1), self.range.reacting, self.range.add)
        return card(heading, column(*parts, spacing="hair"), spacing="tight")

    def _card(self, role: str, facts: list[Fact], more: Msg, *below: QWidget) -> QWidget:
        name = self.facts.line(SETTING[f"{role}.name"])
        picker = self._pickers[role] = UnitPicker(name, partial(self._shot.aim, role=role))
        form = self.facts.form(facts, (role, more))
        return picker.in_card(_ROLES[role], column(form, *below, spacing="none"))

    def _make_scenario(self) -> QPushButton:
        lift = partial(self._shot.edit, lambda old: replace(old, scenario=Scenario()), "")
        return button("", lift, "house", "scenario", _("A stored modifier. Click to lift it."))

    def refresh(self) -> None:
        situation, battle = self._shot.situation, self._shot.play.basis
        house, scenario = situation.house, situation.scenario
        if (house.conditions, house.weapons) != (self._house.conditions, self._house.weapons):
            self._build()
        self.range.prepare()
        self.facts.refresh()
        self._pickers["shooter"].offer(list(battle.named))
        self._pickers["target"].offer(battle.targets_for(situation.shooter.name))
        if lift := self._scenario.present(scenario != Scenario()):
            name = scenario.label[:30] or _("Scenario modifier")
            retitle(lift, joined([name, signed(scenario.points), "✕"], " "))


class RpfShortForm(QWidget):
    """For the Battle page: the range, and the facts as chips."""

    def __init__(self, page: BasePage, shot: RpfShot, view: LiveAnswer) -> None:
        super().__init__()
        self._shot, self.facts = shot, RpfFacts(shot)
        self.range = RangePanel(page, shot, self.facts, view.take_keyboard)
        self._chips = {role: FactChips(self.facts, role) for role in _ROLES}
        self._remembered = caption(_("● remembered range"), ink="own")
        choosing = row(self.range.reacting, None, self._remembered, None, self.range.add, spacing="none")
        ranging = column(choosing, self.range, spacing="tight")
        self.setLayout(column(ranging, column(*self._chips.values(), spacing="tight")))
        view.wants_facts.connect(self._ask)

    def _ask(self) -> None:
        if self._shot.volley.awaits_test:
            self.facts.controls["reaction.roll"].setFocus()
        elif self._shot.unranged:
            self.facts.controls["group.distance_cm"].setFocus()

    def refresh(self) -> None:
        self.range.prepare()
        self.facts.refresh()
        self._remembered.setVisible(self._shot.draft.range is Range.REMEMBERED)
        for role, chips in self._chips.items():
            known = role == "shooter" or self._shot.aimed_at
            chips.show_facts(_ROLES[role], self.facts.of(role) if known else [])
