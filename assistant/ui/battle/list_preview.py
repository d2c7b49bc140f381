"""Shows how each line of a unit list was read, and lets the player mend it before anything is added."""

from collections.abc import Callable
from itertools import groupby

from PySide6.QtWidgets import QApplication, QWidget

from assistant.battle.record import Unit
from assistant.core.errors import InputError
from assistant.core.messages import _, joined, ngettext
from assistant.storage import unit_lists
from assistant.storage.unit_lists import ListLine, Role
from assistant.storage.unit_lists.parts import LISTED
from assistant.ui.look import tr
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import caption, set_text
from assistant.ui.widgets.layouts import Item, card, row
from assistant.ui.widgets.line_edits import LineEdit
from assistant.ui.widgets.lists import Row, RowList
from assistant.ui.widgets.segments import Choice

_ROLES = {Role.UNIT: _("Unit"), Role.BRIGADE: _("Brigade"), Role.LEFT_OUT: _("Leave out")}
_TAB = " ⇥ "  # how a tab shows in a line that is being mended
Add = Callable[[list[Unit], str], object]  # the units, and their army's name


def pasted() -> list[str]:
    return unit_lists.lines_of(QApplication.clipboard().text())


class ListPreview(Dialog):
    def __init__(
        self, parent: QWidget, play: LivePlay, lines: list[str], add: Add, name: str | None = None
    ) -> None:
        """With a `name`, the list becomes an army."""
        self._play, self._lines, self._roles = play, list(lines), dict[int, Role]()
        self._read = self._reading()
        if not self._read:
            raise InputError(_("There is no list here. Copy one first, with one unit on each line."))
        super().__init__(parent, _("How the list was read"), _("Add"))
        self.rows = RowList(_("How the list was read"), self._row, details=2)
        self.rows.picked.connect(self._pick)
        self.line = LineEdit(_("The picked line"), longest=4000, key="list line", edit=self._mend)
        self.role = Choice(_("The picked line"), _ROLES, self._say, key="list role").rigid()
        self.name = LineEdit(_("The army’s name"), _("The army’s name"), key="army name")
        self.name.setText(name or "")
        self._summary = caption(wrap=True)
        parts: list[Item] = [
            *([] if name is None else [self.name]),
            self._summary,
            (card(self.rows, margin="tight"), 1),
            caption(_("Pick a line to mend it, or to say what it is.")),
            row((self.line, 1), self.role),
        ]
        self.ask(parts, lambda: add(self._units(), self.name.text().strip()), 820, 620)
        self._pick(next((n for n, line in self._read.items() if line.bad), next(iter(self._read))))

    def _reading(self) -> dict[int, ListLine]:
        read = unit_lists.read_list(self._lines, self._play.game, self._play.house, self._roles)
        return {line.number: line for line in read}

    def _units(self) -> list[Unit]:
        if not (units := unit_lists.units_of(list(self._read.values()))):
            raise InputError(_("No line is a unit."))
        return units

    def _row(self, number: int) -> Row:
        if (line := self._read.get(number)) is None:
            return Row(f"{number}")
        roster, said, aside = self._play.roster, tr(line.note or ""), ""
        if line.units:
            house, alike = self._play.house, [(unit, len(list(run))) for unit, run in groupby(line.units)]
            parts = []
            for unit, count in alike:
                name = f"{count} × " * (count > 1) + unit.name
                state = roster.state(unit, house) if len(alike) == 1 else ""
                parts.append(" · ".join(filter(None, map(tr, (name, roster.troops(unit, house), state)))))
            said = "→ " + " · ".join(filter(None, ("; ".join(parts), unit.brigade)))
            if LISTED[self._play.game].required:
                aside = " + ".join(roster.strength(unit) for unit, _count in alike)
        doubt = "" if line.role is Role.LEFT_OUT else tr(joined(line.remarks, ". "))
        text = f"{number}. {line.text.strip().expandtabs(3)}"
        details = (f"! {said}",) if line.bad else (said, f"? {doubt}") if doubt else (said,)
        return Row(text, details, aside, line.role is Role.LEFT_OUT, flagged=line.bad or bool(doubt))

    def _pick(self, number: int) -> None:
        self._number = number
        self.line.present(self._lines[number - 1].replace("\t", _TAB))
        self._refresh()

    def _mend(self, text: str) -> None:
        self._lines[self._number - 1] = text.replace(_TAB, "\t").replace(_TAB.strip(), "\t")
        self._reread()

    def _say(self, role: Role) -> None:
        self._roles[self._number] = role
        self._reread()

    def _reread(self) -> None:
        with self.notices.reporting():
            self._read = self._reading()
        self._refresh()

    def _refresh(self) -> None:
        lines, shown = self._read.values(), self._read.get(self._number)
        parts = [ngettext("{n} unit", "{n} units", sum(len(line.units) for line in lines))]
        if skipped := sum(line.role is Role.LEFT_OUT for line in lines):
            parts.append(_("lines left out: {count}", count=skipped))
        if guessed := sum(bool(line.guesses) for line in lines):
            parts.append(_("guesses to check: {count}", count=guessed))
        if bad := sum(line.bad for line in lines):
            parts.append(_("lines to mend: {count}", count=bad))
        set_text(self._summary, joined(parts, " · "))
        self.rows.present(sorted({*self._read, self._number}), self._number)
        self.role.present(shown.role if shown else None)
