"""The one editor of the club's dice tables: its tests and, in a game that has one, its fire chart."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from assistant.core.dice_table import span_label
from assistant.core.messages import Msg, _, joined
from assistant.games.club_tests.use import uncovered
from assistant.storage.typed_tables import Cells, parted
from assistant.storage.typed_tests import Reading
from assistant.ui.club.club_tests import ClubTests
from assistant.ui.club.sheet_grid import SheetGrid, clipboard_cells
from assistant.ui.club.tables import Grids, OpenTable, Tables
from assistant.ui.club_tests.trial import Trial
from assistant.ui.look import px, tr
from assistant.ui.page import BasePage
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.buttons import button, with_menu
from assistant.ui.widgets.labels import caption, label, restyle, title
from assistant.ui.widgets.layouts import card, column, panel, row, scrolled
from assistant.ui.widgets.lists import Row, RowList
from assistant.ui.widgets.segments import Choice

_PARTS = {"table": _("Results"), "modifiers": _("Modifiers"), "battle": _("In a battle")}
_MOST_FAULTS = 40  # that are spelt out; every one is marked in its cell


def _sentence(text: Msg) -> str:
    return (said := tr(text))[:1].upper() + said[1:]


class _Sheets(QWidget):
    """One sort of table's fields, and its parts under their tabs."""

    def __init__(self, tables: Tables) -> None:
        super().__init__()
        self.tables, notices = tables, tables.session.notices
        self.grids = {
            part: SheetGrid(_PARTS[part], partial(self._put, part), self._paste, notices, headings)
            for part, headings in (("table", ()), ("modifiers", tables.headings))
        }
        self._parts: dict[str, QWidget] = {
            **self.grids,
            **({"battle": tables.in_battle} if tables.in_battle else {}),
        }
        self._tabs = Choice(_("Part"), {part: _PARTS[part] for part in self._parts}, self._go, tab=True)
        self._tabs.setMaximumWidth(self._tabs.sizeHint().width())
        self._tabs.setObjectName("table part")
        self._stack, self._how = QStackedWidget(), caption("", wrap=True)
        for part in self._parts.values():
            self._stack.addWidget(part)
        hint = _("In place of this one: the cells that you copied, with any modifiers under their heading.")
        paste = button(_("Paste"), notices.guarded(self._paste), "quiet", "paste table", hint)
        self.setLayout(
            column(
                tables,
                row((self._tabs, 1000), None, paste, spacing="none"),
                (self._stack, 1),
                self._how,
                spacing="normal",
            )
        )

    @property
    def part(self) -> str:
        return self.tables.open.part if self.tables.open.part in self._parts else "table"

    def finish(self) -> None:
        for grid in self.grids.values():
            grid.finish()

    def _go(self, part: str) -> None:
        self.finish()
        self.tables.open.part = part
        self.present(self.tables.reading)

    def _put(self, part: str, cells: Cells) -> None:
        if (grids := self.tables.grids._replace(**{part: cells})) != self.tables.grids:
            self.tables.put(grids, pasted=False)

    def _paste(self) -> None:
        self.finish()
        (table, modifiers), old = parted(clipboard_cells()), self.tables.grids
        if self.part == "modifiers" and not modifiers:
            table, modifiers = (), table
        self.tables.open.part = "table" if table else "modifiers"
        self.tables.put(Grids(table or old.table, modifiers or old.modifiers), pasted=bool(table))

    def present(self, reading: Reading) -> None:
        tables, grids = self.tables, self.tables.grids
        tables.present()
        begun = reading.header is not None or grids.table
        hints = {
            place: hint for place, hint in tables.hints.items() if not begun or place[0] == reading.header
        }
        self.grids["table"].present(grids.table, reading.table, hints, reading.header if begun else 0)
        self.grids["modifiers"].present(grids.modifiers, reading.modifiers, {})
        self._tabs.present(self.part)
        self._stack.setCurrentWidget(self._parts[self.part])
        self._how.setText(tr(tables.how[self.part]))


class TableEditor(BasePage):
    def __init__(self, session: Session, chart: Callable[[BasePage], Tables] | None = None) -> None:
        super().__init__(session)
        self._open, self.tests = session.view(OpenTable), ClubTests(self)
        self._sorts = [*([chart(self)] if chart else []), self.tests]
        self._sheets: dict[Tables, _Sheets] = {}
        self._rows: dict[str, Row] = {}
        self._tried = ""  # the key of the table that the trial shows
        self.tables: Tables = self.tests  # the sort of the one that is open
        self.list = RowList[str](_("Tests"), lambda key: self._rows[key], details=1)
        self.list.picked.connect(self._pick)
        self._stack, self.status = QStackedWidget(), label("", "small", wrap=True)
        self.faults = label("", "small", wrap=True)
        self.faults.setAlignment(Qt.AlignmentFlag.AlignTop)
        save = self.action(_("Save"), self._save, "F2", "Ctrl+S")
        self.save = button(_("Save"), save.trigger, "primary", "save table")
        self.revert = button(_("Discard changes"), self._revert, name="revert table")
        files = with_menu(button(_("File"), None, "quiet", "table file"), self._fill_files)
        add = with_menu(button(_("+ Test"), None, "quiet", "add test"), self.tests.fill_new)
        self.trial, self._beside, self._fault_area = Trial(session), title(""), scrolled(self.faults)
        self._cards = (
            card(title(_("Tables") if chart else _("Tests")), (self.list, 1), add, margin="wide"),
            card((self._stack, 1), self.status, row(files, None, self.revert, self.save, spacing="normal")),
            card(self._beside, (self.trial, 1), (self._fault_area, 1), spacing="tight"),
        )
        self._welcome = self._make_welcome()
        self.setLayout(row(*zip(self._cards, (19, 48, 33), strict=True), self._welcome, spacing="wide"))
        for each in self._cards:
            each.setMinimumWidth(1)  # so that what a card shows never moves its neighbours

    def _make_welcome(self) -> QWidget:
        text = _(
            "Morale, melee, rallying: copy a test from your own rulebook once, by typing it or pasting it "
            "from a spreadsheet. It then has cited working, exact odds and a place in your battles."
        )
        buttons = row(
            button(_("New test"), self.guarded(self.tests.begin), "primary", "new test"),
            button(_("Add made-up examples"), self.guarded(self.tests.add_examples), name="add examples"),
            button(_("Import…"), self.guarded(self.tests.bring), name="import tests"),
            None,
        )
        heading = label(_("The rest of the evening"), "heading", bold=True)
        middle = panel(column(heading, label(text, ink="muted", wrap=True), buttons, spacing="wide"))
        middle.setFixedWidth(px(560))
        return card(None, row(None, middle, None), None, None)

    @property
    def sheets(self) -> _Sheets:
        if self.tables not in self._sheets:
            self._sheets[self.tables] = _Sheets(self.tables)
            self._stack.addWidget(self._sheets[self.tables])
        return self._sheets[self.tables]

    def undoables(self) -> Sequence[Undoable]:
        return [self.tables.draft]

    def _pick(self, key: str) -> None:
        self.sheets.finish()
        self._open.key = key
        self.refresh()
        self.session.edited.emit()

    def _save(self) -> None:
        if self._rows:
            self.sheets.finish()
            if self.tables.unsaved:
                self.tables.save()

    def _revert(self) -> None:
        self.sheets.finish()
        self.tables.revert()

    def _fill_files(self, menu: QMenu) -> None:
        self.sheets.finish()
        self.tables.fill_files(menu)

    def _begun(self, reading: Reading) -> bool:
        """A blank table has no faults to speak of yet."""
        return any(self.tables.grids) or bool(reading.fields.keys() - {"name"})

    def _status(self, reading: Reading) -> tuple[Msg, str]:
        tables, errors = self.tables, reading.errors
        if tables.unsaved and errors:
            said = errors[0].message if reading.test else _("It cannot be saved yet.")
            return said, "bad" if self._begun(reading) else "muted"
        said, ink = (_("Ready to save."), "accent") if tables.unsaved else tables.stored_said
        if reading.test and (spans := uncovered(reading.test, tables.penalty)):
            rolls = joined(span_label(*span) for span in spans)
            missing = _("These scores can come up, and have no row: {rolls}.", rolls=rolls)
            return joined([said, missing], " "), "warn"
        return said, ink

    def _present_beside(self, reading: Reading) -> None:
        """The table to try out or, while it cannot be read, all of its faults."""
        self.trial.setVisible(bool(reading.test))
        self._fault_area.setVisible(not reading.test)
        faults = [error.message for error in reading.errors] if self._begun(reading) else []
        if reading.test:
            self.trial.present(reading.test, afresh=self._tried != self._open.key)
            self._tried, faults = self._open.key, []
        self._beside.setText(tr(_("To mend: {count}", count=len(faults)) if faults else _("Try it")))
        if len(faults) > _MOST_FAULTS:
            faults[_MOST_FAULTS:] = [_("…and {count} more.", count=len(faults) - _MOST_FAULTS)]
        self.faults.setText("\n\n".join(map(_sentence, faults or [_("Fill in the table, and try it here.")])))
        restyle(self._beside, "ink", "bad" if faults else "")
        restyle(self.faults, "ink", "" if faults else "muted")

    def refresh(self) -> None:
        sorts = {tables: tables.rows() for tables in self._sorts}
        self._rows = {
            key: line._replace(rule_above=bool(sort and not number))
            for sort, rows in enumerate(sorts.values())
            for number, (key, line) in enumerate(rows.items())
        }
        self._welcome.setVisible(not self._rows)
        for each in self._cards:
            each.setVisible(bool(self._rows))
        if self._open.key not in self._rows:
            self._open.key = next(iter(sorted(self._rows, key=lambda key: not self._rows[key].aside)), "")
        self.list.present(list(self._rows), self._open.key)
        if not self._rows:
            return
        self.tables = next(tables for tables, rows in sorts.items() if self._open.key in rows)
        reading = self.tables.reading
        self._stack.setCurrentWidget(self.sheets)
        self.sheets.present(reading)
        self._present_beside(reading)
        said, ink = self._status(reading)
        self.status.setText(_sentence(said))
        restyle(self.status, "ink", ink)
        self.save.setEnabled(self.tables.unsaved)
        self.revert.setEnabled(self.tables.unsaved)
