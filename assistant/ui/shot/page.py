"""The Shot page: the tool bar, the game's form and the answer beside it."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu

from assistant.battle.record import Side
from assistant.core.messages import Msg, _
from assistant.reports import working
from assistant.ui import dialogs
from assistant.ui.look import look, px, tr
from assistant.ui.page import BasePage
from assistant.ui.parts import screens_of
from assistant.ui.shot.entry_bar import EntryBar
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button, with_menu
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import card, column, row, scrolled


class ShotPage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.play, screens = session.play, screens_of(session.game)
        self._parts = parts = screens.full_shot(self)
        self.form, self.view, self.shot = parts.form, parts.view, parts.view.shot
        self.headline, self.dice, self.chart = self.view.headline, self.view.dice, self.view.chart
        self.pane, self.steps, self.cite = self.view.pane, self.view.pane.steps, self.view.pane.cite
        self._entry: EntryBar | None = None
        self._files = [
            self.action(_("Open a situation…"), self._open_file, "Ctrl+O", "F3"),
            self.action(_("Save the situation…"), self._save, "Ctrl+S", "F2"),
            self.action(_("Copy the working"), self._copy, "Ctrl+Shift+C", "F7"),
            self.action(_("Print the working…"), self._print, "Ctrl+P"),
            self.action(_("Save the working as PDF…"), self._pdf),
            self.action(_("Walk through it step by step"), self._walk, "Ctrl+7"),
        ]
        self.action(_("Close the rule"), partial(self.cite, None), "Esc")
        self._banner = column()
        answer = card(self._banner, (self.view, 1))
        answer.setMinimumWidth(px(330))
        setting = column(self._tools(screens.end_turn), (scrolled(self.form), 1), spacing=4)
        self.set_body(row((setting, 100 - parts.answer_share), (answer, parts.answer_share), spacing=0))
        self.setFocusProxy(self.form)
        self.play.changed.connect(self.changed)

    def _tools(self, end_turn_hint: Msg) -> QLayout:
        self._memory = caption(_("● from the battle"))
        self._memory.setProperty("ink", "violet")
        self._end_turn = self.end_turn_button(end_turn_hint, "quiet")
        clear = self.action(_("Clear"), self._clear, "F4", "Ctrl+0")
        return row(
            with_menu(button(_("Examples"), None, "quiet", "examples"), self._fill_examples),
            with_menu(button(_("This shot"), None, "quiet", "files"), self._fill_files),
            None,
            self._memory,
            self._end_turn,
            button(_("Clear"), clear.trigger, "quiet", "clear", _("Clear the form (F4)")),
            spacing=4,
        )

    def refresh(self) -> None:
        play = self.play
        self._end_turn.setText(tr(_("End turn {turn}", turn=play.battle.turn)))
        self._memory.setVisible(play.in_battle)
        self._end_turn.setVisible(play.in_battle)
        if play.opened and not self._entry:
            self._entry = EntryBar(self)
            self._banner.addWidget(self._entry)
        if self._entry:
            self._entry.refresh()
        self._parts.refresh_form()
        self.view.refresh()

    def _clear(self) -> None:
        if self.may_leave_shot():
            self.play.clear()

    def _fill_examples(self, menu: QMenu) -> None:
        for title, situation in self._parts.examples:
            self.item(menu, title, partial(self.session.show_shot, situation, govern=True))

    def _fill_files(self, menu: QMenu) -> None:
        menu.addActions(self._files)
        menu.addSeparator()
        for side in Side:
            text = _("Add the shooter to the battle: {side}", side=self.play.battle.side_name(side))
            self.item(menu, text, partial(self._enlist, side))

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

        if path := dialogs.choose_file(self, _("Save the situation"), "toml", tr(_("shot"))):
            shot = self.shot.to_save()
            if self.session.practising:
                shot = course_of(self.session.game).practice.for_real(shot)
            situations.save(path, shot)
            self.session.notices.saved(path)

    def _copy(self) -> None:
        self.copy(working.as_text(self.view.worked(), look.language))

    def _print(self) -> None:
        from assistant.ui import printing

        printing.to_printer(self, self.view.on_paper)

    def _pdf(self) -> None:
        from assistant.ui import printing

        printing.to_pdf(self, self.session.notices, tr(_("shot")), self.view.on_paper)

    def _walk(self) -> None:
        from assistant.ui.learn.state import LearnState

        self.session.view(LearnState).walk_through(self.play.game, self.shot.to_walk())
        self.session.go("learn")
