"""The battle's shots, newest first. Picking one unfolds its working."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from assistant.core.messages import _, joined
from assistant.reports import battles
from assistant.ui.battle.muster import Muster
from assistant.ui.look import metrics, px, tr
from assistant.ui.state.session import Session
from assistant.ui.widgets.basic import caption, column, divider, icon_button, label, panel, row, scrolled
from assistant.ui.widgets.lists import Row, RowList
from assistant.ui.widgets.paint import ELIDE_NAME
from assistant.ui.widgets.steps import StepsView


class LogView(QWidget):
    def __init__(self, session: Session, muster: Muster) -> None:
        super().__init__()
        self._desk, self._muster = session.desk, muster
        self.shots = RowList(_("Log"), self._row, details=2)
        self.shots.picked.connect(self._unfold)
        self.steps, self._summary = StepsView(), label("", 13, bold=True, wrap=True)
        self.steps.cited.connect(session.read)
        self._empty = caption(
            _("No shots yet. Apply a result on the Shot page, and it is listed here."), wrap=True
        )
        fold = icon_button("close", _("Fold the working"), lambda: self._unfold(None), "fold working")
        self._working = panel(
            column(divider(), row((self._summary, 1), fold), (scrolled(self.steps), 1), spacing=4)
        )
        self.setLayout(column(self._empty, (self.shots, 2), (self._working, 3)))

    def _row(self, index: int) -> Row:
        log = self._desk.value.log
        if index >= len(log):
            return Row("")
        entry = log[index]
        *earlier, last = battles.dice_parts(entry)
        needed, thrown = (joined(earlier, ". "), tr(last)) if earlier else (last, "")
        room = self.shots.width() * 3 // 5 // (1 + len(entry.targets)) - px(18)
        shooter, *targets = (
            metrics().elidedText(name, ELIDE_NAME, room) for name in (entry.shooter, *entry.targets)
        )
        return Row(
            tr(battles.who(replace(entry, shooter=shooter, targets=tuple(targets)))),
            (tr(joined([_("Turn {turn}", turn=entry.turn), needed], " · ")), thrown),
            tr(battles.outcome(entry)),
            rule_above=index + 1 < len(log) and log[index + 1].turn != entry.turn,
        )

    def _unfold(self, index: int | None) -> None:
        self._muster.entry = index
        self.refresh()

    def refresh(self) -> None:
        log, index = self._desk.value.log, self._muster.entry
        entry = log[index] if index is not None and index < len(log) else None
        self._empty.setVisible(not log)
        self.shots.present(range(len(log) - 1, -1, -1), index if entry else -1)
        self._working.setVisible(entry is not None)
        if entry:
            self._summary.setText(
                tr(joined([battles.who(entry), battles.dice(entry), battles.outcome(entry)], ". "))
            )
            self.steps.present(battles.working(entry))
