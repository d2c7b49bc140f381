"""The Shot page: the tool bar, the form of a shot or a test, and the answer beside it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from assistant.battle.record import Side
from assistant.core.messages import _
from assistant.reports import working
from assistant.ui import dialogs
from assistant.ui.look import look, px, tr
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.seam import ShotParts
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.shot_place import ShotPlace
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import action, button, keyed_button, menu_button, menu_item, retitle
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import OnDemand, card, column, row, scrolled

if TYPE_CHECKING:  # the first screen does without the club's tests
    from assistant.games.club_tests.definition import ClubTest


class ShotPage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.play, self._traits = session.play, screens_of(session.game).TRAITS
        self._forms, self._views = column(), column()
        self._place = ShotPlace(self, self._put, brief=False)
        self._files = [
            action(self, _("Open a situation…"), self._open_file, "Ctrl+O", "F3"),
            action(self, _("Save the situation…"), self._save, "Ctrl+S", "F2"),
            action(self, _("Copy as a sentence"), self._copy_sentence),
            action(self, _("Walk through it step by step"), self._walk, "Ctrl+7"),
        ]
        self._copies = [
            action(self, _("Copy the working"), self._copy, "Ctrl+Shift+C", "F7"),
            action(self, _("Print the working…"), self._print, "Ctrl+P"),
            action(self, _("Save the working as PDF…"), self._pdf),
        ]
        action(self, _("Close the rule"), partial(self.cite, None), "Esc")
        answer = card(self._place.entry, (self._views, 1))
        answer.setMinimumWidth(px(330))
        setting = column(self._tools(), (self._forms, 1), spacing="tight")
        self.set_body(row((setting, 3), (answer, 2), spacing="none"))
        self.setFocusProxy(self.form)
        self.play.changed.connect(self.changed)

    def _put(self, parts: ShotParts) -> list[QWidget]:
        self._forms.addWidget(area := scrolled(parts.form))
        self._views.addWidget(parts.view)
        return [area, parts.view]

    @property
    def form(self) -> QWidget:
        return self._place.parts.form

    @property
    def view(self) -> LiveAnswer:
        return self._place.parts.view

    def cite(self, rule: str | None) -> None:
        self.view.pane.cite(rule)

    def _tools(self) -> QLayout:
        self._back = OnDemand(
            lambda: button(_("← Shot"), self._leave_test, "quiet", "back to shot", _("Back to the shot"))
        )
        self._examples = menu_button(_("Examples"), self._fill_examples, "quiet", "examples")
        hint = _("Morale, melee or any other dice test of your club’s")
        tests = menu_button(_("Tests"), self._fill_tests, "quiet", "tests", hint)
        self._this = menu_button(_("This shot"), self._fill_files, "quiet", "files")
        self._memory = OnDemand(lambda: caption(_("● from the battle"), ink="own"))
        self._end_turn = self.end_turn_button(self._traits.end_turn, "quiet")
        hint = _("Clear the form (F4)")
        clear = keyed_button(self, _("Clear"), self._clear, "F4 Ctrl+0", "quiet", "clear", hint)
        left = (self._back, self._examples, tests, self._this)
        return row(*left, None, self._memory, self._end_turn, clear, spacing="tight")

    def refresh(self) -> None:
        play, testing = self.play, self.play.draft.test is not None
        self._back.present(testing)
        self._examples.setVisible(not testing)
        retitle(self._this, _("This test") if testing else _("This shot"))
        self._memory.present(play.in_battle)
        retitle(self._end_turn, _("End turn {turn}", turn=play.battle.turn))
        self._end_turn.setVisible(play.in_battle)
        for each in self._files[1:] + self._copies:
            each.setEnabled(not play.question)  # its stand-ins would leave the form as facts
        self._place.show()
        self._place.refresh()
        self.setFocusProxy(self.form)

    def _clear(self) -> None:
        if test := self.play.draft.test:
            self._begin_test(test.use.test)
        elif self.may_leave_shot():
            self.play.clear()

    def _begin_test(self, test: "ClubTest") -> None:
        if self.may_leave_shot():
            self.play.begin_test(test)
            self.cite(None)
            self.view.take_keyboard()

    def _leave_test(self) -> None:
        if self.may_leave_shot():
            self.play.leave_test()
            self.cite(None)
            self.setFocus()

    def _fill_examples(self, menu: QMenu) -> None:
        for title, situation in self._traits.examples:
            menu_item(menu, title, partial(self.session.show_shot, situation, govern=True))

    def _fill_tests(self, menu: QMenu) -> None:
        for test in self.play.tests:
            menu_item(menu, test.label, partial(self._begin_test, test))
        menu.addSeparator()
        menu_item(menu, _("Enter a test from your book…"), self.session.edit_tests)

    def _fill_files(self, menu: QMenu) -> None:
        menu.addActions(self._copies)
        if self.play.draft.test:
            return
        menu.insertActions(self._copies[0], self._files)
        menu.addSeparator()
        for side in Side:
            text = _("Add the shooter to the battle: {side}", side=self.play.battle.side_name(side))
            menu_item(menu, text, partial(self._enlist, side), enabled=not self.play.question)

    def _enlist(self, side: Side) -> None:
        play, drafts, situation = self.play, self.play.rules.drafts, self.play.draft.situation
        name = play.names[0].strip() or tr(_("Unit {number}", number=len(play.battle.units) + 1))
        play.join([drafts.unit_from(situation, name, side)], drafts.rows_of(situation)[0])
        self.session.notices.tell(_("Added to the battle: {name}", name=play.battle.units[-1].name))

    def _open_file(self) -> None:
        from assistant.ui import user_files  # brings in the file library

        if path := dialogs.choose_file(self, _("Open a situation"), "toml"):
            user_files.open_file(self, self.session, path)

    def _save(self) -> None:
        from assistant.ui import user_files

        user_files.save_situation(self, self.session, self.view.shot.to_save())

    def _copy(self) -> None:
        self.copy(working.as_text(self.view.worked(), look.language))

    def _copy_sentence(self) -> None:
        from assistant.ui.box.copying import as_sentence  # brings in the vocabulary

        text, said = as_sentence(self.play, look.language)
        self.copy(text)
        if said:
            self.session.notices.tell(said)

    def _print(self) -> None:
        from assistant.ui import printing

        printing.to_printer(self, self.view.on_paper)

    def _pdf(self) -> None:
        from assistant.ui import printing

        name = test.use.test.label if (test := self.play.draft.test) else _("shot")
        printing.save_pdf(self, name, self.view.on_paper)

    def _walk(self) -> None:
        from assistant.ui.learn.state import LearnState

        self.session.view(LearnState).walk_through(self.play.game, self.view.shot.to_walk())
        self.session.go("learn")
