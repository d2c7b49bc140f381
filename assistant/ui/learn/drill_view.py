"""Endless questions: the tables beside each, and then its working."""

from typing import Any

from assistant.core.messages import _
from assistant.games import Game
from assistant.learn import drills
from assistant.learn.progress import STREAK
from assistant.ui.learn.quiz import Quiz
from assistant.ui.learn.reminder import Reminder
from assistant.ui.learn.state import Attempt
from assistant.ui.learn.view import Classroom, View
from assistant.ui.shot.hex_picker import HexPicker
from assistant.ui.widgets.basic import (
    button,
    caption,
    card,
    column,
    describe,
    divider,
    label,
    panel,
    row,
    scrolled,
    title,
)
from assistant.ui.widgets.browser import Browser
from assistant.ui.widgets.choices import Choice
from assistant.ui.widgets.steps import StepsView


class DrillView(View):
    def __init__(self, room: Classroom) -> None:
        super().__init__(room)
        levels = range(drills.LEVELS.low, drills.LEVELS.high + 1)
        self.level = Choice(_("Level"), {level: level for level in levels}, self._set_level).rigid()
        self._streak = caption("")
        self.quiz, self.steps = Quiz(room, self._answer, self._next, 17), StepsView()
        self.steps.cited.connect(room.cite)
        self.hexes, self._tables = HexPicker(), Browser(_("Tables"), room.cite)
        on_form = button(_("Open on the Shot page"), self._open, "quiet", "open shot")
        self._working = panel(column(row(title(_("The working")), None, on_form), (scrolled(self.steps), 1)))
        left = card(
            row(label(_("Level")), self.level, None, self._streak),
            divider(),
            (scrolled(panel(column(self.quiz, (Reminder(room), 1), spacing=20))), 1),
        )
        self.setLayout(
            row((left, 1), (card(self.hexes, (self._tables, 1), (self._working, 1)), 1), spacing=10)
        )
        self.setFocusProxy(self.quiz)

    def _set_level(self, level: int) -> None:
        register = self.room.register
        register.keep(register.learner.at_level(self.session.game, level))
        self.place.attempt = None
        self.refresh()

    def _answer(self, given: Any) -> None:
        register = self.room.register
        if attempt := self.place.attempt:
            attempt.given = given
            register.keep(register.learner.drilled(self.session.game, attempt.question, given))
            self.refresh()
            self.setFocus()

    def _next(self) -> None:
        self.place.attempt = None
        self.refresh()
        self.setFocus()

    def _open(self) -> None:
        if attempt := self.place.attempt:
            self.session.show_shot(attempt.question.situation)

    def refresh(self) -> None:
        session, place, learner = self.session, self.place, self.room.register.learner
        level = learner.level(session.game)
        place.attempt = attempt = place.attempt or Attempt(
            drills.drill(session.game, level, session.profile, self.room.study.random, learner.due)
        )
        self.level.present(level)
        self._streak.setText("●" * learner.streak + "○" * (STREAK - learner.streak))
        describe(self._streak, _("Right in a row: {count}", count=learner.streak), _STREAK_HINT)
        self.quiz.present(attempt)
        self._tables.setVisible(not attempt.answered)
        self._working.setVisible(attempt.answered)
        self._tables.present(self.tables())
        self.steps.present(attempt.question.working if attempt.answered else ())
        self.hexes.setVisible(session.game is Game.MUSKET_PIKE)
        if session.game is Game.MUSKET_PIKE:
            self.hexes.present(attempt.question.situation, reach=attempt.answered)


_STREAK_HINT = _("{count} right answers in a row raise the level.", count=STREAK)
