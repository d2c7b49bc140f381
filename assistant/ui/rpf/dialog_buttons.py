"""The buttons that open the scale table and the forecast. Neither is imported until it is asked for."""

from PySide6.QtWidgets import QPushButton

from assistant.core.messages import _
from assistant.ui.page import BasePage
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.widgets.buttons import button


def table_button(page: BasePage, shot: RpfShot) -> QPushButton:
    def measure() -> None:
        from assistant.ui.rpf.table.dialog import TableDialog

        TableDialog(page, shot)

    hint = _("Place the units as they stand, and see who can fire, how far and into what cover")
    return button(_("Measure on the table"), page.guarded(measure), "quiet", "measure", hint)


def forecast_button(page: BasePage, shot: RpfShot) -> QPushButton:
    def look_ahead() -> None:
        from assistant.ui.rpf.forecast.dialog import ForecastDialog

        ForecastDialog(page, shot)

    hint = _("Fire now or hold? The exact odds of the next turns, replies included")
    return button(_("Look ahead"), page.guarded(look_ahead), "quiet", "look ahead", hint)
