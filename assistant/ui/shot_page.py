"""The Shot page: the tool bar, the form of a shot or a test, and the answer beside it."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from assistant.battle.record import Side
from assistant.core.messages import Msg, _
from assistant.games.club_tests.definition import ClubTest
from assistant.reports import working
from assistant.ui import dialogs
from assistant.ui.look import look, px, tr
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.seam import ShotParts
from assistant.ui.shot.entry_bar import EntryBar
from assistant.ui.shot.live_answer import LiveAnswer
from assistant.ui.shot_place import ShotPlace
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button, with_menu
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import card, column, row, scrolled


class ShotPage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.play, self._forms, self._views = session.play, column(), column()
        self._place = ShotPlace(self, self._put, brief=False)
        view = self._place.of_game.view
        self.shot, self.headline, self.dice, self.chart = view.shot, view.headline, view.dice, view.chart
        self.pane, self.steps = view.pane, view.pane.steps
        self._entry: EntryBar | None = None
        self._files = [
            self.action(_("Open a situation…"), self._open_file, "Ctrl+O", "F3"),
            self.action(_("Save the situation…"), self._save, "Ctrl+S", "F2"),
            self.action(_("Copy as a sentence"), self._copy_sentence),
            self.action(_("Walk through it step by step"), self._walk, "Ctrl+7"),
        ]
        self._copies = [
            self.action(_("Copy the working"), self._copy, "Ctrl+Shift+C", "F7"),
            self.action(_("Print the working…"), self._print, "Ctrl+P"),
            self.action(_("Save the working as PDF…"), self._pdf),
        ]
        self.action(_("Close the rule"), partial(self.cite, None), "Esc")
        self._banner = column()
        answer = card(self._banner, (self._views, 1))
        answer.setMinimumWidth(px(330))
        setting = column(self._tools(screens_of(session.game).end_turn), (self._forms, 1), spacing="tight")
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

    def _tools(self, end_turn_hint: Msg) -> QLayout:
        self._memory = caption(_("● from the battle"))
        self._memory.setProperty("ink", "own")
        self._end_turn = self.end_turn_button(end_turn_hint, "quiet")
        self._examples = with_menu(button(_("Examples"), None, "quiet", "examples"), self._fill_examples)
        self._back = button(_("← Shot"), self._leave_test, "quiet", "back to shot", _("Back to the shot"))
        self._this = with_menu(button(_("This shot"), None, "quiet", "files"), self._fill_files)
        hint = _("Morale, melee or any other dice test of your club’s")
        clear = self.action(_("Clear"), self._clear, "F4", "Ctrl+0")
        return row(
            self._back,
            self._examples,
            with_menu(button(_("Tests"), None, "quiet", "tests", hint), self._fill_tests),
            self._this,
            None,
            self._memory,
            self._end_turn,
            button(_("Clear"), clear.trigger, "quiet", "clear", _("Clear the form (F4)")),
            spacing="tight",
        )

    def refresh(self) -> None:
        play, testing = self.play, self.play.draft.test is not None
        self._end_turn.setText(tr(_("End turn {turn}", turn=play.battle.turn)))
        self._memory.setVisible(play.in_battle)
        self._end_turn.setVisible(play.in_battle)
        self._examples.setVisible(not testing)
        self._back.setVisible(testing)
        for each in self._files[1:] + self._copies:
            each.setEnabled(not play.question)  # its stand-ins would leave the form as facts
        self._this.setText(tr(_("This test") if testing else _("This shot")) + " ▾")
        if play.opened and not self._entry:
            self._entry = EntryBar(self)
            self._banner.addWidget(self._entry)
        if self._entry:
            self._entry.refresh()
        self._place.show()
        self._place.parts.refresh_form()
        self.setFocusProxy(self.form)
        self.view.refresh()

    def _clear(self) -> None:
        if test := self.play.draft.test:
            self._begin_test(test.use.test)
        elif self.may_leave_shot():
            self.play.clear()

    def _begin_test(self, test: ClubTest) -> None:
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
        for title, situation in self._place.of_game.examples:
            self.item(menu, title, partial(self.session.show_shot, situation, govern=True))

    def _fill_tests(self, menu: QMenu) -> None:
        for test in self.play.tests:
            self.item(menu, test.label, partial(self._begin_test, test))
        menu.addSeparator()
        self.item(menu, _("Enter a test from your book…"), self.session.edit_tests)

    def _fill_files(self, menu: QMenu) -> None:
        menu.addActions(self._copies)
        if self.play.draft.test:
            return
        menu.insertActions(self._copies[0], self._files)
        menu.addSeparator()
        for side in Side:
            text = _("Add the shooter to the battle: {side}", side=self.play.battle.side_name(side))
            self.item(menu, text, partial(self._enlist, side)).setEnabled(not self.play.question)

    def _enlist(self, side: Side) -> None:
        play, situation = self.play, self.play.draft.situation
        name = play.names[0].strip() or tr(_("Unit {number}", number=len(play.battle.units) + 1))
        play.join(
            [play.rules.drafts.unit_from(situation, name, side)], play.rules.drafts.rows_of(situation)[0]
        )
        self.session.notices.tell(_("Added to the battle: {name}", name=play.battle.units[-1].name))

    def _open_file(self) -> None:
        from assistant.ui.file_opening import open_file

        if path := dialogs.choose_file(self, _("Open a situation"), "toml"):
            open_file(self, self.session, path)

    def _save(self) -> None:
        from assistant.learn.parts import course_of
        from assistant.storage import situations

        shot = self.view.shot.to_save()
        if path := dialogs.choose_file(self, _("Save the situation"), "toml", tr(_("shot"))):
            if self.session.practising:
                shot = course_of(self.session.game).practice.for_real(shot)
            situations.save(path, shot)
            self.session.notices.saved(path)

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
        printing.to_pdf(self, self.session.notices, tr(name), self.view.on_paper)

    def _walk(self) -> None:
        from assistant.ui.learn.state import LearnState

        self.session.view(LearnState).walk_through(self.play.game, self.view.shot.to_walk())
        self.session.go("learn")
