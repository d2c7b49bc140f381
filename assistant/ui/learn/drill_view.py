"""Endless questions: on the chosen topics, with the tables beside each."""

from assistant.core.messages import _
from assistant.learn import drills
from assistant.learn.parts import course_of
from assistant.learn.progress import STREAK
from assistant.learn.questions import Attempt, Throw
from assistant.ui.learn.question_pane import Crib, QuestionPane
from assistant.ui.learn.topics import TopicsButton
from assistant.ui.learn.view import LearnContext, View
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption, describe, label
from assistant.ui.widgets.layouts import card, divider, row
from assistant.ui.widgets.segments import Choice

_STREAK_HINT = _("{count} right answers in a row raise the level.", count=STREAK)


class DrillView(View):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        levels = range(drills.LEVELS.low, drills.LEVELS.high + 1)
        self.level = Choice(_("Level"), {level: level for level in levels}, self._set_level).rigid()
        self._streak = caption("")
        self.pane, self.crib = QuestionPane(context, self._tried, self._next), Crib(context)
        self.quiz, self.topics = self.pane.quiz, TopicsButton(self, "drills", self._next)
        self._on_form = button(_("Open on the Shot page"), self._open, "quiet", "open shot")
        left = card(row(label(_("Level")), self.level, None, self._streak), divider(), (self.pane, 1))
        right = card(self.topics, (self.crib, 1), row(None, self._on_form))
        self.setLayout(row((left, 1), (right, 1), spacing="wide"))
        self.setFocusProxy(self.quiz)

    def _set_level(self, level: int) -> None:
        self.learners.keep(self.learners.learner.at_level(self.session.game, level))
        self._next()

    def _tried(self, attempt: Attempt) -> None:
        self.learners.note(attempt, self.session.game)
        self.refresh()

    def _next(self) -> None:
        self.place.attempt = None
        self.moved_on()

    def _open(self) -> None:
        if attempt := self.place.attempt:
            self.session.show_shot(course_of(self.session.game).practice.for_real(attempt.question.situation))

    def refresh(self) -> None:
        game, profile, learner = self.session.game, self.session.profile, self.learners.learner
        level, attempt = learner.level(game), self.place.attempt
        if not attempt:
            question = drills.drill(game, level, profile, self.state.random, learner.due, self.topics.topics)
            attempt = self.place.attempt = Attempt(question)
        self.level.present(level)
        self._streak.setText("●" * learner.streak + "○" * (STREAK - learner.streak))
        describe(self._streak, _("Right in a row: {count}", count=learner.streak), _STREAK_HINT)
        self.topics.refresh()
        self.pane.present(attempt)
        self.crib.show_for(attempt.question, level > 2, not self.pane.scene.isHidden())
        self._on_form.setVisible(attempt.answered and not isinstance(attempt.question.situation, Throw))
