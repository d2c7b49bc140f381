"""The club's test in progress, as one more kind of shot."""

from PySide6.QtCore import Qt

from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.games import AnySituation
from assistant.games.club_tests.use import Use
from assistant.reports import club_test_sheet
from assistant.ui.club_tests.form import UseForm
from assistant.ui.look import html, tr
from assistant.ui.page import BasePage
from assistant.ui.seam import ShotParts
from assistant.ui.shot.dice import Typed
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.labels import label
from assistant.ui.widgets.layouts import card, column, panel
from assistant.ui.widgets.tab_order import tab_after


class ClubTestShot:
    def __init__(self, play: LivePlay) -> None:
        self._play = play
        self.aim, self.answer = play.pick_enemy, play.test_answer

    @property
    def aimed_at(self) -> str:
        return self._play.test.enemy

    @property
    def typed(self) -> Typed:
        return Typed(self._play.draft.faces, problem=self._play.test_dice().problem)

    def type_dice(self, faces: str = "", hits: str = "") -> None:
        self._play.type_test(faces)

    def roll(self) -> None:
        self._play.roll_test(self._play.random)

    def to_save(self) -> AnySituation:
        raise InputError(_("This works for a shot, not for a test."))

    to_walk = to_save


def parts_for_tests(page: BasePage, brief: bool) -> ShotParts:
    """`brief` ones are for the Battle page, which names the units itself."""
    play = page.session.play
    view = LiveAnswer(page, shot := ClubTestShot(play), brief, shot, None)

    def change(use: Use, typing: bool) -> None:
        answers = play.test.use.lacks_column and not use.lacks_column
        play.edit_test(use, typing)
        if answers:
            view.take_keyboard()

    name, form = label("", "title", bold=True, wrap=True), UseForm(change, play.notices)
    view.wants_facts.connect(form.ask)
    form.built.connect(lambda: tab_after(view, form))
    table = label(wrap=True)
    table.setTextFormat(Qt.TextFormat.RichText)

    def refresh() -> None:
        use, units = play.test.use, list(filter(None, play.names))
        who = [joined(units, " — ")] if units and not brief else []
        name.setText(tr(joined([use.test.label, *who], ": ")))
        form.present(use, play.test_remembered(), units)
        if not brief:
            table.setText(club_test_sheet.results(use.test, html()))

    whole = panel(column(name, form, spacing="tight") if brief else column(card(name, form, table, None)))
    whole.setFocusProxy(form)
    return ShotParts(whole, refresh, view)
