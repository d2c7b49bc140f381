"""The club's test in progress, as one more kind of shot."""

from PySide6.QtCore import Qt

from assistant.battle.club_test_play import ClubTestPlay
from assistant.battle.record import Entry, Unit
from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.games import AnySituation
from assistant.games.club_tests.use import Use
from assistant.reports.club_tests import results
from assistant.ui.club_tests.form import UseForm
from assistant.ui.look import html
from assistant.ui.page import BasePage
from assistant.ui.seam import ShotParts
from assistant.ui.shot.dice import Typed
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.widgets.labels import label, set_text
from assistant.ui.widgets.layouts import card, column, panel


class ClubTestShot(ClubTestPlay[AnySituation, Unit, Entry]):
    @property
    def typed(self) -> Typed:
        return Typed(self.play.draft.faces, problem=self.thrown.problem)

    def to_save(self) -> AnySituation:
        raise InputError(_("This works for a shot, not for a test."))

    to_walk = to_save


shot = ClubTestShot


def shot_parts(page: BasePage, brief: bool) -> ShotParts:
    play = page.session.play
    view = LiveAnswer(page, taken := ClubTestShot(play), brief, taken)

    def change(use: Use, typing: bool) -> None:
        answers = taken.test.use.lacks_column and not use.lacks_column
        taken.edit(use, typing)
        if answers:
            view.take_keyboard()

    name, table, form = label("", "title", bold=True, wrap=True), label(wrap=True), UseForm(change)
    table.setTextFormat(Qt.TextFormat.RichText)
    view.wants_facts.connect(form.ask)

    def refresh() -> None:
        use, units = taken.test.use, list(filter(None, play.names))
        who = [joined(units, " — ")] if units and not brief else []
        set_text(name, joined([use.test.label, *who], ": "))
        form.present(use, taken.remembered(), units)
        if not brief:
            table.setText(results(use.test, html()))

    whole = panel(column(name, form, spacing="tight") if brief else column(card(name, form, table, None)))
    whole.setFocusProxy(form)
    return ShotParts(whole, refresh, view)
