"""How many figures fire, and from how far: the top of the form, and of the Battle page's shot."""

from PySide6.QtWidgets import QLineEdit, QWidget

from assistant.battle.rpf import drafts
from assistant.core.messages import _
from assistant.games.rpf.situation import MAX_GROUPS
from assistant.games.rpf.terms import BANDS
from assistant.games.rpf.volley import GroupFire
from assistant.ui.look import elided, px, tr
from assistant.ui.page import BasePage
from assistant.ui.rpf.facts import SETTING, RpfFacts
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.widgets.buttons import Act, button, icon_button, retitle
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import OnDemand, column, panel, refill, row
from assistant.ui.widgets.segments import Choice, Segment

_MEASURE = _("Measure on the table")


def _group_name(fire: GroupFire) -> str:
    target = elided(fire.target.name, px(100), "small", name=True)
    band, barred = tr(BANDS[fire.aim.band]) if fire.aim.band else "?", "✕ " * (fire.aim.chance is None)
    return f"{barred}{fire.group.figures} · {band}" + f" → {target}" * bool(target)


class RangePanel(QWidget):
    """Its holder places `reacting` and `add`, and refreshes the facts after `prepare`."""

    def __init__(self, page: BasePage, shot: RpfShot, facts: RpfFacts, settled: Act | None = None) -> None:
        """`settled` is called when the player has given the range or the test, and the dice come next."""
        super().__init__()
        self._page, self._shot, self._facts, self._settled = page, shot, facts, settled
        hint = _("Place the units as they stand, and see who can fire, how far and into what cover")
        figures, distance = facts.at("group.figures", compact=True), self._entered("group.distance_cm")
        self._measure = button(_MEASURE, self._open_table, "quiet", "measure", hint)
        self.reacting, ruler = facts.toggle(SETTING["reaction"], compact=True), facts.at("group.band")
        if settled:
            self.reacting.clicked.connect(settled)
            for segment in ruler.findChildren(Segment):
                segment.tapped.connect(settled)
        self.add = button(_("+ Another range or target"), shot.add_group, "quiet", "add group")
        self.groups: Choice | None = None
        self._tabs, self._names = QWidget(), list[str]()
        self._tabs.hide()
        self._own_rules, self._test = OnDemand(self._make_own_rules), OnDemand(self._make_test)
        fields = row(figures, None, distance, self._measure, spacing="hair")
        self.setLayout(column(self._own_rules, self._tabs, fields, ruler, self._test, spacing="tight"))

    def _open_table(self) -> None:
        from assistant.ui.rpf.table.dialog import TableDialog

        TableDialog(self._page, self._shot)

    def _entered(self, path: str) -> QWidget:
        made = self._facts.at(path, compact=True)
        if self._settled and isinstance(field := self._facts.controls[path], QLineEdit):
            field.returnPressed.connect(self._settled)
        return made

    def _make_own_rules(self) -> QWidget:
        said = caption(_("This shot has other rulings than the club’s."), wrap=True)
        return panel(row((said, 1), button(_("Use the club’s"), self._shot.follow_club, "quiet", "use club")))

    def _make_test(self) -> QWidget:
        op, dp = (self._facts.at(path, compact=True) for path in ("reaction.op", "reaction.dp"))
        return panel(row(op, dp, None, self._entered("reaction.roll"), spacing="wide"))

    def prepare(self) -> None:
        shot, situation, fires = self._shot, self._shot.situation, self._shot.volley.groups
        self._own_rules.present(not drafts.follows(shot.play.profile, situation))
        self._test.present(situation.reaction is not None)
        self._measure.setVisible(not situation.reaction)
        retitle(self._measure, _("● On the table") if situation.table else _MEASURE)
        self.add.setEnabled(len(fires) < MAX_GROUPS)
        if (names := [_group_name(fire) for fire in fires if len(fires) > 1]) != self._names:
            self._names, self.groups = names, None
            self._tabs.setVisible(bool(names))
            if names:
                self.groups = Choice(_("Group"), dict(enumerate(names)), shot.select)
                remove = icon_button("close", _("Remove this group"), shot.remove_group, "remove group")
                refill(self._tabs, row((self.groups, 1), remove))
        if self.groups:
            self.groups.present(shot.index)
