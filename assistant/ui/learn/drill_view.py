"""Endless questions: the tables beside each, and then its working."""

from typing import Any

from assistant.core.messages import _
from assistant.learn import drills
from assistant.learn.progress import STREAK
from assistant.ui.learn.quiz import Quiz
from assistant.ui.learn.reminder import Reminder
from assistant.ui.learn.state import Attempt
from assistant.ui.learn.view import LearnContext, View
from assistant.ui.seam import screens_of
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
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        levels = range(drills.LEVELS.low, drills.LEVELS.high + 1)
        self.level = Choice(_("Level"), {level: level for level in levels}, self._set_level).rigid()
        self._streak = caption("")
        self.quiz, self.steps = Quiz(context, self._answer, self._next, 17), StepsView()
        self.steps.cited.connect(context.cite)
        self.scene, self._tables = screens_of(self.session.game).scene(), Browser(_("Tables"), context.cite)
        on_form = button(_("Open on the Shot page"), self._open, "quiet", "open shot")
        self._working = panel(column(row(title(_("The working")), None, on_form), (scrolled(self.steps), 1)))
        left = card(
            row(label(_("Level")), self.level, None, self._streak),
            divider(),
            (scrolled(panel(column(self.quiz, (Reminder(context), 1), spacing=20))), 1),
        )
        self.setLayout(
            row(
                (left, 1),
                (card(*filter(None, [self.scene]), (self._tables, 1), (self._working, 1)), 1),
                spacing=10,
            )
        )
        self.setFocusProxy(self.quiz)

    def _set_level(self, level: int) -> None:
        learners = self.context.learners
        learners.keep(learners.learner.at_level(self.session.game, level))
        self.place.attempt = None
        self.refresh()

    def _answer(self, given: Any) -> None:
        learners = self.context.learners
        if attempt := self.place.attempt:
            attempt.given = given
            learners.keep(learners.learner.drilled(self.session.game, attempt.question, given))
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
        session, place, learner = self.session, self.place, self.context.learners.learner
        level = learner.level(session.game)
        place.attempt = attempt = place.attempt or Attempt(
            drills.drill(session.game, level, session.profile, self.context.state.random, learner.due)
        )
        self.level.present(level)
        self._streak.setText("●" * learner.streak + "○" * (STREAK - learner.streak))
        describe(self._streak, _("Right in a row: {count}", count=learner.streak), _STREAK_HINT)
        self.quiz.present(attempt)
        self._tables.setVisible(not attempt.answered)
        self._working.setVisible(attempt.answered)
        self._tables.present(self.tables())
        self.steps.present(attempt.question.working if attempt.answered else ())
        if self.scene:
            self.scene.pose(attempt.question.situation, attempt.answered)


_STREAK_HINT = _("{count} right answers in a row raise the level.", count=STREAK)
