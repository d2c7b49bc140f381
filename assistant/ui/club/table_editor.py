"""The one editor of the club's dice tables: its tests and, in a game that has one, its fire chart."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from assistant.core.dice_table import span_label
from assistant.core.messages import Msg, _, joined
from assistant.games.club_tests.use import uncovered
from assistant.storage.typed_tests import Reading
from assistant.ui.club.club_test_tables import ClubTests
from assistant.ui.club.tables import OpenTable, Tables
from assistant.ui.club_tests.trial import Trial
from assistant.ui.look import tr
from assistant.ui.page import BasePage
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.widgets.buttons import button, keyed_button, menu_button
from assistant.ui.widgets.labels import label, set_text, title
from assistant.ui.widgets.layouts import card, column, panel, row, scrolled
from assistant.ui.widgets.lists import Row, RowList

_MOST_FAULTS = 40  # that are spelt out; every one is marked in its cell


def _sentence(text: Msg) -> str:
    return (said := tr(text))[:1].upper() + said[1:]


class TableEditor(BasePage):
    def __init__(self, session: Session, chart: Callable[[BasePage], Tables] | None = None) -> None:
        super().__init__(session)
        self._open, self.tests = session.view(OpenTable), ClubTests(self)
        self._sorts = [*([chart(self)] if chart else []), self.tests]
        self._rows: dict[str, Row] = {}
        self.tables: Tables = self.tests  # the sort of the one that is open
        self.list = RowList[str](_("Tests"), lambda key: self._rows[key], details=1)
        self.list.picked.connect(self._pick)
        self.status = label("", "small", wrap=True)
        self.faults = label("", "small", wrap=True, align=Qt.AlignmentFlag.AlignTop)
        self.save = keyed_button(self, _("Save"), self._save, "F2 Ctrl+S", "primary", "save table")
        self.revert = button(_("Discard changes"), self._revert, name="revert table")
        files = menu_button(_("File"), self._fill_files, "quiet", "table file")
        add = menu_button(_("+ Test"), self.tests.fill_new, name="add test")
        self.trial, self._beside, self._fault_area = Trial(session), title(""), scrolled(self.faults)
        self._cards = (
            card(add, (self.list, 1)),
            card(*((each, 1) for each in self._sorts), self.status, row(files, None, self.revert, self.save)),
            card(self._beside, (self.trial, 1), (self._fault_area, 1), spacing="tight"),
        )
        self._welcome = self._make_welcome()
        self.setLayout(row(*zip(self._cards, (20, 49, 31), strict=True), self._welcome))
        for each in self._cards:
            each.setMinimumWidth(1)  # so that what a card shows never moves its neighbours

    def _make_welcome(self) -> QWidget:
        text = _("Morale, melee, rallying: type a test from your rulebook, or paste it from a spreadsheet.")
        buttons = row(
            button(_("New test"), self.tests.begin, "primary", "new test"),
            button(_("Add made-up examples"), self.tests.add_examples, name="add examples"),
            button(_("Import…"), self.tests.bring, name="import tests"),
            None,
        )
        heading = label(_("More than shooting"), "heading", bold=True)
        middle = panel(column(heading, label(text, ink="muted", wrap=True), buttons, spacing="wide"), 560)
        return card(None, row(None, middle, None), None, None)

    def undoables(self) -> Sequence[Undoable]:
        return [self.tables.draft]

    def _pick(self, key: str) -> None:
        self.tables.finish()
        self._open.key = key
        self.refresh()
        self.session.edited.emit()

    def _save(self) -> None:
        if self._rows:
            self.tables.finish()
            if self.tables.unsaved:
                self.tables.save()

    def _revert(self) -> None:
        self.tables.finish()
        self.tables.revert()

    def _fill_files(self, menu: QMenu) -> None:
        self.tables.finish()
        self.tables.fill_files(menu)

    def _begun(self, reading: Reading) -> bool:
        """A blank table has no faults to speak of yet."""
        return any(self.tables.cells) or bool(reading.fields.keys() - {"name"})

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
            self.trial.present(reading.test, self._open.key)
            faults = []
        heading = _("To mend: {count}", count=len(faults)) if faults else _("Try it")
        set_text(self._beside, heading, "bad" if faults else "")
        if len(faults) > _MOST_FAULTS:
            faults[_MOST_FAULTS:] = [_("…and {count} more.", count=len(faults) - _MOST_FAULTS)]
        said = map(_sentence, faults or [_("Fill in the table, and try it here.")])
        set_text(self.faults, "\n\n".join(said), "" if faults else "muted")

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
        for tables in self._sorts:
            tables.setVisible(tables is self.tables)
        self.tables.present(reading)
        self._present_beside(reading)
        said, ink = self._status(reading)
        set_text(self.status, _sentence(said), ink)
        self.save.setEnabled(self.tables.unsaved)
        self.revert.setVisible(self.tables.unsaved)
