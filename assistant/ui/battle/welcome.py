"""Beside the rosters while no shot is open: how to begin, and then how to play."""

from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg, _
from assistant.reports import journal
from assistant.ui.battle.menu import BattleMenu
from assistant.ui.look import px, tr
from assistant.ui.page import BasePage
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import Item, column, divider, panel, row, scrolled

_BEGIN = _("Or type a unit under its side and press Enter. A whole list can be pasted there too.")
_VOLLEY = _("Click the shooter, then its target. Type the dice, and Enter applies them.")
_ALSO = _("For a move, a loss or a test, click a unit or a brigade, then a button under the rosters.")


def _step(heading: Msg, first: Item, more: Msg, *last: Item) -> QWidget:
    note = label(more, ink="muted", wrap=True)
    made = panel(
        column(label(heading, "heading", True, "accent", wrap=True), first, note, *last, spacing="wide")
    )
    made.setMaximumWidth(px(520))
    return made


class Welcome(QWidget):
    def __init__(self, page: BasePage, menu: BattleMenu) -> None:
        super().__init__()
        self._play = page.session.play
        starts = [button(_("Choose the armies…"), menu.new.trigger, "primary", "new battle")]
        if menu.example.isVisible():
            starts.append(button(_("Example"), menu.example.trigger, name="example battle"))
        self._report = button(_("Report…"), menu.report.trigger, name="report")
        signs = (("●", _("Shooter")), ("◎", _("Target")), *self._play.roster.MARKS.values())
        legend = "    ".join(f"{sign} {tr(said)}".replace(" ", "\N{NO-BREAK SPACE}") for sign, said in signs)
        self._setting_up = _step(_("Set up the battle"), row(*starts, None), _BEGIN)
        self._playing = _step(
            _("Pick the shooter"),
            label(_VOLLEY, "title", wrap=True),
            _ALSO,
            divider(),
            caption(legend, wrap=True),
            self._report,
        )
        middle = row(None, (self._setting_up, 100), (self._playing, 100), None, margin="normal")
        self.setLayout(column(scrolled(panel(column(None, middle, None)))))

    def refresh(self) -> None:
        ready = len({unit.side for unit in self._play.battle.units}) > 1
        self._setting_up.setVisible(not ready)
        self._playing.setVisible(ready)
        self._report.setVisible(bool(journal.logged(self._play.history.folded)))
