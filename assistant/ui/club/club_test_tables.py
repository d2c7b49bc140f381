"""The club's tests in the editor. A stored one changes only when a whole, readable draft of it is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, count
from typing import TypeVar

from PySide6.QtWidgets import QMenu

from assistant.core.dice_table import refuse
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _, joined, pgettext
from assistant.games import TITLES
from assistant.games.club_tests.definition import KINDS, ClubTest, Kind
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.club_tests.sets import added, free_key, is_taken
from assistant.storage import profiles
from assistant.storage.typed_tests import MODIFIER_COLUMNS, RESULT, Reading, TypedTest, typed
from assistant.ui import dialogs
from assistant.ui.club.tables import Grids, Tables, standing
from assistant.ui.club.tie_menus import TieMenus
from assistant.ui.look import font, look, tr
from assistant.ui.page import BasePage
from assistant.ui.state.editor_draft import EditorDraft
from assistant.ui.widgets.buttons import menu_item
from assistant.ui.widgets.labels import restyle
from assistant.ui.widgets.layouts import column, row, scrolled
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.lists import Row
from assistant.ui.widgets.segments import Choice, Toggle

T = TypeVar("T")
_FIELDS = {  # each one's name, hint and width
    "name": (_("Name"), _("To give any text in both languages, write “Rout | Бегство”."), 0),
    "rule": (_("Paragraph"), _("Its paragraph in your book, such as 15.2."), 92),
    "dice": (_("Dice"), _("Such as d20 or 2d6. A pool names one die."), 66),
    "need": (_("5+"), _("What a die needs, with the modifiers: “5+” or “3 or less”."), 92),
}
_KIND_HINTS = {
    Kind.TABLE: _("The dice plus the modifiers are looked up in a table."),
    Kind.OPPOSED: _("Both sides throw. The first’s total less the other’s is looked up in a table."),
    Kind.POOL: _("Many dice are thrown, and the successes are counted. A table is optional."),
}
_HOW = {
    "table": _(
        "Scores go on the left: 3, 4-6, 9+, “0 or less” or “natural 2”. Name any columns in the top row."
    ),
    "modifiers": _("“Up to”: how many times it may count. The same “One of”: only one of them counts."),
    "battle": _("What is tied to a unit is filled in from the battle. The rest is ticked by hand."),
}
_HINTS = {(0, 0): _("Score"), (0, 1): RESULT, (1, 0): _("rolls"), (1, 1): _("result")}


@dataclass(frozen=True)
class Edited:
    tests: Mapping[str, TypedTest] = field(default_factory=dict)  # those with changes, and new ones


class ClubTestsDraft(EditorDraft[Edited]):
    NAME, BLANK = "tests", Edited()


class ClubTests(Tables):
    headings, hints, how = MODIFIER_COLUMNS, _HINTS, _HOW
    draft: ClubTestsDraft

    def __init__(self, page: BasePage) -> None:
        super().__init__(page)
        self.draft = ClubTestsDraft.of(self.session)
        self._last: tuple[ClubTest, TypedTest] | None = None
        self.fields = {key: self._field(key, *spec) for key, spec in _FIELDS.items()}
        self.fields["name"].setFont(font("title", bold=True))
        self.kind = Choice(pgettext("test", "Kind"), KINDS, self._pick_kind, key="test kind")
        self.kind.setMaximumWidth(self.kind.sizeHint().width())
        self.kind.explain(_KIND_HINTS)
        hint = _("The die’s lowest face is 0, as on a d10 read 0 to 9.")
        self.zero = Toggle(_("From 0"), self._count_from_zero, hint=hint)
        self.ties = TieMenus(self.session, self._change)
        name, rule, dice, need = self.fields.values()
        throw = row((self.kind, 1000), dice, need, self.zero, None)
        self.lay_out(column(row((name, 1), rule), throw), battle=scrolled(self.ties))
        self.draft.changed.connect(page.changed)

    def _field(self, key: str, name: Msg, hint: Msg, width: int) -> LineEdit:
        made = LineEdit(name, name, key=f"test {key}", hint=hint, width=width)
        made.textEdited.connect(lambda text: self._change(replace(self.typed, **{key: text}), key))
        return made

    def _pick_kind(self, kind: Kind) -> None:
        self._change(replace(self.typed, kind=kind))

    def _count_from_zero(self, on: bool) -> None:
        self._change(replace(self.typed, lowest=int(not on)))

    @property
    def _stored(self) -> Mapping[str, ClubTest]:
        return self.session.club.stored.tests

    def _as_stored(self) -> TypedTest | None:
        test = self._stored.get(self.open.key)
        if test and not (self._last and self._last[0] is test):
            self._last = test, typed(test, look.language)
        return self._last[1] if test and self._last else None

    @property
    def typed(self) -> TypedTest:
        return self.draft.value.tests.get(self.open.key) or self._as_stored() or TypedTest()

    def _without_open(self, tests: Mapping[str, T]) -> dict[str, T]:
        return {key: each for key, each in tests.items() if key != self.open.key}

    def _others(self) -> Edited:
        return Edited(self._without_open(self.draft.value.tests))

    def _change(self, new: TypedTest, typing: str | None = None) -> None:
        tests = Edited({**self.draft.value.tests, self.open.key: new})
        edited = self._others() if new == self._as_stored() else tests
        self.draft.push(edited, typing and f"{self.open.key} {typing}")

    def rows(self) -> dict[str, Row]:
        rows = {}
        for key, test in self._stored.items():
            about = (str(test.dice), KINDS[test.kind], test.rule, test.game and TITLES[test.game])
            rows[key] = Row(tr(test.label), (tr(joined(filter(None, about), " · ")),))
        for key, each in self.draft.value.tests.items():
            sign = standing(True, bool(each.reading.errors and (each.table or each.modifiers)))
            rows[key] = Row(each.name.strip() or tr(_("New test")), (tr(_("not saved")),), sign)
        return rows

    def present(self, reading: Reading) -> None:
        super().present(reading)
        shown = self.typed
        for key, text in zip(_FIELDS, (shown.name, shown.rule, shown.dice, shown.need), strict=True):
            bad = key in reading.fields and (text or shown.table)
            self.fields[key].present(text)
            restyle(self.fields[key], "state", "bad" if bad else "")
        self.fields["need"].setVisible(shown.kind is Kind.POOL)
        self.kind.present(shown.kind)
        self.zero.present(not shown.lowest)
        if self.open.part == "battle":
            self.ties.present(shown)

    @property
    def cells(self) -> Grids:
        return Grids(self.typed.table, self.typed.modifiers)

    @property
    def reading(self) -> Reading:
        reading, others = self.typed.reading, self._without_open(self._stored)
        if self.unsaved and reading.test and not reading.fields and is_taken(reading.test.label, others):
            return reading._replace(fields={"name": InputError(_("Another test has this name."))})
        return reading

    @property
    def unsaved(self) -> bool:
        return self.open.key in self.draft.value.tests

    @property
    def stored_said(self) -> tuple[Msg, str]:
        if self.session.club.file.saved:
            return _("The test is saved, and in use."), "good"
        return _("The test is in use, but it is not saved yet."), "bad"

    def put(self, grids: Grids, pasted: bool) -> None:
        old, new = self.typed, replace(self.typed, table=grids.table, modifiers=grids.modifiers)
        before, after = (set(chain(*each.table, *each.modifiers)) - {""} for each in (old, new))
        if len(before - after) == len(after - before) == 1:
            new = new.renamed(*(before - after), *(after - before))
        self._change(new.headed() if pasted else new)

    def _keep(self, tests: Mapping[str, ClubTest]) -> None:
        self.session.club.keep(replace(self.session.club.stored, tests=tests))

    def _settle(self, tests: Mapping[str, ClubTest], key: str) -> None:
        """The open test's draft is done with, so Undo next undoes this change to the profile."""
        others = self._others()
        self._keep(tests)
        self.open.key = key
        self.draft.reset(others)

    def save(self) -> None:
        refuse(self.reading.errors)
        if test := self.reading.test:
            key = self.open.key if " " not in self.open.key else free_key(test.label.en, self._stored)
            self._settle({**self._stored, key: test}, key)

    def revert(self) -> None:
        self.draft.push(self._others())

    def begin(self, start: TypedTest | None = None) -> None:
        """A new test's key has a space, as no stored one's has."""
        key = next(key for n in count(1) if (key := f"new {n}") not in self.draft.value.tests)
        self.open.key, self.open.part = key, "table"
        self._change(start or TypedTest())
        self.fields["name"].setFocus()

    def _add(self, brought: Mapping[str, ClubTest]) -> None:
        tests, told = added(self._stored, brought)
        key = next((key for key in tests if key not in self._stored), self.open.key)
        self._keep(tests)
        self.open.key = key
        self.page.changed()
        self.session.notices.tell(told)

    def add_examples(self) -> None:
        self._add(EXAMPLES)

    def bring(self) -> None:
        if path := dialogs.choose_file(self, _("Import tests"), "toml"):
            if not (tests := profiles.load(path).tests):
                raise InputError(_("The profile has no tests."), str(path))
            self._add(tests)

    def _export(self, tests: Mapping[str, ClubTest]) -> None:
        write = partial(profiles.save_tests, tests=tests)
        dialogs.save_as(self, _("Export tests"), "toml", _("tests"), write)

    def _delete(self) -> None:
        self._settle(self._without_open(self._stored), "")
        self.session.notices.tell(_("The test is deleted. Undo brings it back."))

    def fill_new(self, menu: QMenu) -> None:
        menu_item(menu, _("New test"), self.begin)
        menu.addSeparator()
        for key, test in EXAMPLES.items():
            menu_item(menu, test.label, partial(self._add, {key: test}))
        menu.addSeparator()
        menu_item(menu, _("Import from a file…"), self.bring)

    def fill_files(self, menu: QMenu) -> None:
        stored, key = self._stored, self.open.key
        saved = key in stored and not self.unsaved
        menu_item(menu, _("Make a copy"), partial(self.begin, replace(self.typed, name="")))
        menu_item(menu, _("Export this test…"), lambda: self._export({key: stored[key]}), enabled=saved)
        menu_item(menu, _("Export all saved tests…"), partial(self._export, stored), enabled=bool(stored))
        menu_item(menu, _("Import from a file…"), self.bring)
        menu.addSeparator()
        menu_item(menu, _("Delete this test"), self._delete, enabled=saved)
