"""Beside the rosters while no shot is open: how to begin, and then how to play."""

from PySide6.QtWidgets import QWidget

from assistant.battle import events as ev
from assistant.core.messages import _, joined
from assistant.ui.battle.menu import BattleMenu
from assistant.ui.look import tr
from assistant.ui.page import BasePage
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import label
from assistant.ui.widgets.layouts import column, divider, panel, row, scrolled

_BEGIN = (
    _("Choose two armies from the library, or type a unit under its side and press Enter."),
    _("A list from a blog or a spreadsheet can be pasted there too."),
    _("Volley then remembers what players forget, and saves every change at once."),
)
_PLAY = (
    _("Click the shooter, then its target. Type the dice, and Enter applies them."),
    _("For a whole brigade or wing, click its name and then a button under the rosters."),
    _("For a loss to artillery or in melee, click the unit and then the cause."),
    _("To correct anything, click it in the log."),
)


class Welcome(QWidget):
    def __init__(self, page: BasePage, menu: BattleMenu) -> None:
        super().__init__()
        self._play = page.session.play
        self._title, self._how = label("", 24, bold=True, ink="accent", wrap=True), label("", 15, wrap=True)
        self._legend = label("", 13, ink="muted", wrap=True)
        starts = [button(_("Choose the armies…"), menu.new.trigger, "primary", "new battle")]
        starts += (
            [button(_("Example"), menu.example.trigger, name="example battle")]
            if menu.example.isVisible()
            else []
        )
        self._start = panel(row(*starts, None))
        self._report = button(_("Report…"), menu.report.trigger, name="report")
        body = column(
            self._title,
            self._how,
            self._start,
            self._report,
            None,
            divider(),
            self._legend,
            spacing=14,
            margin=8,
        )
        self.setLayout(column(scrolled(panel(body))))

    def refresh(self) -> None:
        ready = len({unit.side for unit in self._play.battle.units}) > 1
        self._title.setText(tr(_("Pick the shooter") if ready else _("Set up the battle")))
        self._how.setText(tr(joined(_PLAY if ready else _BEGIN, "\n\n")))
        self._start.setVisible(not ready)
        self._report.setVisible(
            any(isinstance(record.event, ev.Fired) for record in self._play.history.folded.records)
        )
        signs = (("●", _("Shooter")), ("◎", _("Target")), *self._play.roster.MARKS.values())
        self._legend.setText(
            "    ".join(f"{sign}\N{NO-BREAK SPACE}{tr(said).replace(' ', chr(160))}" for sign, said in signs)
        )
