"""Under the rosters: what the picked units do, from moving or orders to a loss or a test."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from assistant.battle.record import Cause
from assistant.core.messages import _, joined, ngettext
from assistant.core.values import Whole
from assistant.games.club_tests.definition import ClubTest
from assistant.ui.look import elided
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.widgets.buttons import icon_button, menu_item
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.labels import label, set_text
from assistant.ui.widgets.layouts import column, row
from assistant.ui.widgets.segments import Choice

_LOSSES = {
    Cause.ARTILLERY: (_("Lost to guns"), _("Record the picked unit’s losses to artillery (−).")),
    Cause.MELEE: (_("Lost in melee"), _("Record the picked unit’s losses in melee.")),
}
_TAKES = _("The picked unit takes this test.")
_MORE = joined([_("More"), "▾"], " ")
_TESTS_IN_VIEW = 4  # the rest are in a menu


class UnitTools(QWidget):
    def __init__(self, page: BasePage, take: Callable[[ClubTest], object]) -> None:
        """`take` begins a test for the picked unit."""
        super().__init__()
        self._page, self._play, self._take = page, page.session.play, take
        self._key = screens_of(self._play.game).TRAITS.group_field
        field = next(each for each in self._play.rules.units.fields() if each.key == self._key)
        assert field.values and not isinstance(field.values, Whole)
        self.values = list(field.values)
        self.group = Choice(field.label, field.values, self.set, key="group field").rigid()
        for key, value in enumerate(self.values):
            hint = _(
                "{field} of the picked units, or of a whole brigade (key {key})", field=field.label, key=key
            )
            self.group.explain({value: hint})
        self._who, self._chips = label(bold=True), Chips()
        self._who.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._edit = icon_button("pencil", _("Everything about the picked unit (F4)"), self.edit, "edit unit")
        top = row(self._edit, (self._who, 1), self.group, spacing="tight")
        self.setLayout(column(top, self._chips, spacing="tight"))

    def set(self, value: object) -> None:
        if picked := self._play.picked:
            self._play.change([unit.id for unit in picked], self._key, value)

    def lose(self, cause: Cause) -> None:
        if len(self._play.picked) == 1:
            self._play.selection.open(loss=cause)
            self._page.changed()

    def edit(self) -> None:
        self._play.selection.open(editing=not self._play.selection.editing)
        self._page.changed()

    def _fill_tests(self, menu: QMenu) -> None:
        for test in self._play.tests[_TESTS_IN_VIEW:]:
            menu_item(menu, test.label, partial(self._take, test))

    def _deeds(self, ids: list[int]) -> Iterator[Chip]:
        play, one = self._play, len(ids) == 1
        for act in play.roster.ACTS:
            able = bool(play.able(ids, act))
            yield Chip(act.key, act.label, act.hint, partial(play.act, ids, act), enabled=able)
        for cause, (name, hint) in _LOSSES.items():
            yield Chip(f"loss {cause}", name, hint, partial(self.lose, cause), enabled=one)
        for number, test in enumerate(play.tests[:_TESTS_IN_VIEW]):
            yield Chip(f"take test {number}", test.label, _TAKES, partial(self._take, test), enabled=one)
        if play.tests[_TESTS_IN_VIEW:]:
            yield Chip("more tests", _MORE, _TAKES, fill=self._fill_tests, enabled=one)
        elif not play.tests and not self._page.session.practising:
            hint = _("Morale, melee or any other dice test of your club’s")
            yield Chip("enter test", _("+ Test"), hint, self._page.session.edit_tests)

    def resizeEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        units = self._play.picked
        who = units[0].name if len(units) == 1 else ngettext("{n} unit", "{n} units", len(units))
        shown = elided(who if units else _("Pick a unit"), self._who.width(), bold=True, name=True)
        set_text(self._who, shown, "" if units else "muted")
        values = {unit.get(self._key) for unit in units}
        self.group.setEnabled(bool(units))
        self.group.present(values.pop() if len(values) == 1 else None)
        self._edit.setEnabled(len(units) == 1)
        self._chips.present(list(self._deeds([unit.id for unit in units])))
