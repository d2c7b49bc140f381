"""How many figures fire, and from how far: the top of the form, and of the Battle page's shot."""

from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from assistant.core.messages import _
from assistant.games.rpf import terms
from assistant.games.rpf.situation import MAX_GROUPS
from assistant.ui.look import metrics, px, tr
from assistant.ui.rpf.facts import SETTING, RpfFacts
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import Act, button, icon_button
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import clear_out, column, panel, row
from assistant.ui.widgets.segments import Choice
from assistant.ui.widgets.tab_order import tab_after


class RangePanel(QWidget):
    """Its holder places `reacting` and `add`, and refreshes the facts after `prepare`."""

    def __init__(self, shot: RpfShot, facts: RpfFacts, settled: Act | None = None) -> None:
        """`settled` is called when the player has given the range or the test, and the dice come next."""
        super().__init__()
        self._shot, self._facts, self._settled = shot, facts, settled
        figures, distance = facts.at("group.figures", compact=True), self._entered("group.distance_cm")
        self.reacting, self.ruler = facts.toggle(SETTING["reaction"], compact=True), facts.ruler()
        if settled:
            self.reacting.clicked.connect(settled)
            for segment in self.ruler.segments.values():
                segment.tapped.connect(settled)
        self.add = button(_("+ Another range or target"), self._guarded(shot.add_group), "quiet", "add group")
        self.groups: Choice | None = None
        self._names: list[str] = []
        self._test: QWidget | None = None
        self._own_rules: QWidget | None = None
        self._measure: QPushButton | None = None
        self._tabs = row()
        self._fields = row(figures, None, distance, spacing="hair")
        self._layout = column(self._tabs, self._fields, self.ruler, spacing="tight")
        self.setLayout(self._layout)

    def place(self, measure: QPushButton) -> None:
        """The button that opens the scale table. It is lit while the shot is measured on one."""
        self._measure = measure
        self._fields.addWidget(measure)

    def _guarded(self, act: Act) -> Act:
        def run() -> None:
            with self._shot.notices.reporting():
                act()

        return run

    def _entered(self, path: str) -> QWidget:
        made = self._facts.at(path, compact=True)
        if self._settled and isinstance(field := self._facts.controls[path], QLineEdit):
            field.returnPressed.connect(self._settled)
        return made

    def _build_test(self) -> None:
        op, dp = (self._facts.at(path, compact=True) for path in ("reaction.op", "reaction.dp"))
        self._test = panel(row(op, dp, None, self._entered("reaction.roll"), spacing="wide"))
        self._layout.addWidget(self._test)
        tab_after(self._test, self.ruler)

    def _show_groups(self) -> None:
        shot, fires = self._shot, self._shot.volley.groups
        names = []
        for fire in fires if len(fires) > 1 else ():
            target = metrics("small").elidedText(fire.target.name, paint.ELIDE_NAME, px(100))
            band = tr(terms.BANDS[fire.aim.band]) if fire.aim.band else "?"
            barred = "✕ " * (fire.aim.chance is None)
            names.append(f"{barred}{fire.group.figures} · {band}" + f" → {target}" * bool(target))
        self.add.setEnabled(len(fires) < MAX_GROUPS)
        if names != self._names:
            self._names, self.groups = names, None
            clear_out(self._tabs)
            if names:
                self.groups = Choice(_("Group"), dict(enumerate(names)), shot.select)
                remove = icon_button("close", _("Remove this group"), shot.remove_group, "remove group")
                self._tabs.addWidget(tabs := panel(row((self.groups, 1), remove)))
                tab_after(tabs, self.add)
        if self.groups:
            self.groups.present(shot.index)

    def prepare(self) -> None:
        shot, situation = self._shot, self._shot.situation
        if situation.reaction and self._test is None:
            self._build_test()
        if self._test:
            self._test.setVisible(situation.reaction is not None)
        if (own := not shot.follows_club) and self._own_rules is None:
            said = caption(_("This shot has other rulings than the club’s."), wrap=True)
            use = button(_("Use the club’s"), self._guarded(shot.follow_club), "quiet", "use club")
            self._own_rules = panel(row((said, 1), use))
            self._layout.insertWidget(0, self._own_rules)
        if self._own_rules:
            self._own_rules.setVisible(own)
        if self._measure:
            self._measure.setVisible(not situation.reaction)
            text = tr(_("● On the table") if situation.table else _("Measure on the table"))
            self._measure.setText(text)
            self._measure.setAccessibleName(text)
        self._show_groups()
