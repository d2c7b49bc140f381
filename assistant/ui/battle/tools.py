"""Under the rosters: movement or orders for whatever is picked, a loss, its own form, and its tests."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from assistant.battle.record import CAUSES, Cause, UnitAct
from assistant.core.messages import _, joined, pgettext
from assistant.core.values import Whole
from assistant.games.club_tests.definition import ClubTest
from assistant.ui.battle.selection import Selection
from assistant.ui.look import px, tr
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.widgets.buttons import button, icon_button
from assistant.ui.widgets.chips import Chip, Chips
from assistant.ui.widgets.labels import caption, describe
from assistant.ui.widgets.layouts import Item, column, row
from assistant.ui.widgets.segments import Choice

_LOSSES = {
    Cause.ARTILLERY: _("Record the picked unit’s losses to artillery (−). Volley does not resolve its fire."),
    Cause.MELEE: _("Record the picked unit’s losses in melee. Volley does not resolve it."),
}
_SHORT = {Cause.ARTILLERY: pgettext("short", "Guns"), Cause.MELEE: pgettext("short", "Melee")}
_TESTS_IN_VIEW = 4  # the rest are in a menu


class UnitTools(QWidget):
    def __init__(self, page: BasePage, selection: Selection, take: Callable[[ClubTest], object]) -> None:
        """`take` begins a test for the picked unit."""
        super().__init__()
        self._take, self.tests = take, Chips()
        self._page, self._play, self._selection = page, page.session.play, selection
        self._key = screens_of(self._play.game).group_field
        field = next(each for each in self._play.rules.units.fields() if each.key == self._key)
        assert field.values and not isinstance(field.values, Whole)
        self.values = list(field.values)
        self.group = Choice(field.label, field.values, self.set)
        self.group.setObjectName("group field")
        self.group.setMaximumWidth(self.group.sizeHint().width() + px(40))
        for number, segment in enumerate(self.group.segments.values()):
            hint = _(
                "{field} of the picked units, or of a whole brigade (key {key})",
                field=field.label,
                key=number,
            )
            describe(segment, segment.accessibleName(), hint)
        self._single = [
            *(
                button("− " + tr(CAUSES[cause]), partial(self.lose, cause), "small", f"loss {cause}", hint)
                for cause, hint in _LOSSES.items()
            ),
            icon_button("pencil", _("Everything about the picked unit (F4)"), self.edit, "edit unit"),
        ]
        self._acts = [
            (act, button(act.label, partial(self.act, act), "small", act.key, act.hint))
            for act in self._play.roster.ACTS
        ]
        self._buttons_width = sum(each.sizeHint().width() + px(4) for each in self._single)
        self._caption = caption(field.label)
        setting: list[Item] = [self._caption, (self.group, 100), None]
        if self._acts:
            acting = row(*(each for _act, each in self._acts), None, *self._single, spacing="tight")
            self.setLayout(column(row(*setting, spacing="tight"), acting, self.tests, spacing="tight"))
        else:
            self.setLayout(column(row(*setting, *self._single, spacing="tight"), self.tests, spacing="tight"))

    def resizeEvent(self, event: object) -> None:
        """The caption gives way, and then the buttons' full names, before the choice has to wrap."""
        spare = self.width() - self.group.sizeHint().width() - self._buttons_width * (not self._acts)
        self._caption.setVisible(spare >= self._caption.sizeHint().width() + px(8))
        for cause, each in zip(_LOSSES, self._single, strict=False):
            each.setText("− " + tr(CAUSES[cause] if spare >= 0 else _SHORT[cause]))

    def act(self, act: UnitAct) -> None:
        with self._play.notices.reporting():
            self._play.act([unit.id for unit in self._selection.units(self._play.battle)], act)

    def set(self, value: object) -> None:
        with self._play.notices.reporting():
            if units := self._selection.units(self._play.battle):
                self._play.change([unit.id for unit in units], self._key, value)

    def lose(self, cause: Cause) -> None:
        if len(self._selection.units(self._play.battle)) == 1:
            self._selection.back_to_shot()
            self._selection.loss = cause
            self._page.changed()

    def edit(self) -> None:
        editing = self._selection.editing
        self._selection.back_to_shot()
        self._selection.editing = not editing
        self._page.changed()

    def _fill_tests(self, menu: QMenu) -> None:
        for test in self._play.tests[_TESTS_IN_VIEW:]:
            self._page.item(menu, test.label, partial(self._take, test))

    def _test_chips(self) -> list[Chip]:
        tests, hint = self._play.tests, _("The picked unit takes this test.")
        chips = [
            Chip(f"take test {number}", test.label, hint, self._page.guarded(partial(self._take, test)))
            for number, test in enumerate(tests[:_TESTS_IN_VIEW])
        ]
        if tests[_TESTS_IN_VIEW:]:
            chips.append(Chip("more tests", joined([_("More"), "▾"], " "), hint, fill=self._fill_tests))
        return chips

    def refresh(self) -> None:
        units = self._selection.units(self._play.battle)
        values = {unit.get(self._key) for unit in units}
        self.group.setEnabled(bool(units))
        self.group.present(values.pop() if len(values) == 1 else None)
        for act, each in self._acts:
            each.setEnabled(bool(self._play.able([unit.id for unit in units], act)))
        self.tests.present(self._test_chips())
        self.tests.setEnabled(len(units) == 1)
        for each in self._single:
            each.setEnabled(len(units) == 1)
