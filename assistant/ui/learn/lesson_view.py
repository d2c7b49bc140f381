"""A lesson: its text and picture on the left; its tasks, and then its question, on the right."""

from html import escape

from assistant.core.messages import _
from assistant.games import AnySituation
from assistant.learn import lessons
from assistant.learn.progress import SEEN
from assistant.learn.questions import Attempt
from assistant.learn.seam import Lesson
from assistant.reports.articles import prose
from assistant.reports.definitions import explaining
from assistant.reports.html import PICTURE
from assistant.reports.parts import views_of
from assistant.ui.learn.question_pane import QuestionPane
from assistant.ui.learn.state import Place
from assistant.ui.learn.task_pane import TaskPane
from assistant.ui.learn.view import LearnContext, View
from assistant.ui.look import font, html, look, px, tr
from assistant.ui.rules.browser import Browser
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import card, clear_out, column, panel, row
from assistant.ui.widgets.segments import Choice

_SEEN = _("○ Seen, not passed. A ✓ is for tasks done without “Show me”, and a right first answer.")


class LessonView(View):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        self._built: tuple[Place, int] | None = None
        self.practice: TaskPane | None = None
        self.reading = Choice(_("Lesson or tables"), {False: _("Lesson"), True: _("Tables")}, self._read)
        self.browser, self._stage = Browser(_("Lesson"), context.cite), caption("")
        self._asking = QuestionPane(context, self._tried, context.go_on, reminding=False)
        self._doing = column()
        self.quiz = self._asking.quiz
        self._task = panel(self._doing)
        self._back = button(_("‹ Back"), lambda: self._step(-1), "quiet", "back")
        another = button(_("Try again"), self._try_again, name="try again")
        self._seen = panel(row((caption(_SEEN, wrap=True), 1), another))
        top = row(self._stage, None, self._back)
        right = card(top, (self._task, 1), (self._asking, 1), self._seen, spacing="tight")
        self.setLayout(row((card(self.reading, self.browser), 1), (right, 1), spacing="wide"))

    @property
    def _lesson(self) -> Lesson[AnySituation]:
        return lessons.LESSONS[self.item]

    def _attempt(self) -> Attempt | None:
        """At the question that follows the tasks, once they are done."""
        place, profile = self.place, self.session.profile
        if place.step < len(self._lesson.tasks):
            return None
        if not place.attempt and self.learners.mark(self.item) == SEEN:
            place.attempt = Attempt(lessons.fresh_question(self.item, profile, self.state.random))
        place.attempt = place.attempt or Attempt(self._lesson.question(profile))
        return place.attempt

    def _read(self, tables: bool) -> None:
        self.place.tables = tables
        roomy = self.window().height() > px(680)  # or the picture would be scrolled out of sight
        self.browser.setFont(font("title" if roomy and not tables else "body"))
        self.reading.present(tables)
        if tables:
            views, page, profile = views_of(self.session.game), self.browser.composer(), self.session.profile
            rules = attempt.question.tables if (attempt := self._attempt()) else self._lesson.rules
            self.browser.present(
                views.SHEETS.crib(profile, page, rules, False) or views.SHEETS.reminder(page)
            )
            return
        text, page = lessons.text(self.item, look.language, self.session.profile), html()
        body = prose(text.body, page, explaining(page, self.session.game), escape)
        self.browser.present(page.heading(text.title, 2) + body + PICTURE, self._lesson.picture)

    def _step(self, by: int) -> None:
        place = self.place
        place.step, place.play, place.achieved = place.step + by, None, False
        place.tables = bool((attempt := self._attempt()) and attempt.question.tables)
        self.moved_on()

    def _try_again(self) -> None:
        """From the first task that was shown; with none, only the question."""
        place = self.place
        place.step = min(place.shown, default=place.step)
        place.shown.clear()
        place.attempt = self._built = None
        self._step(0)

    def _tried(self, attempt: Attempt) -> None:
        self.learners.note(attempt)
        if attempt.marked:
            self.learners.finish(self.item, attempt.unaided and not self.place.shown)
        self.context.changed()

    def refresh(self) -> None:
        lesson, place, attempt = self._lesson, self.place, self._attempt()
        asking = attempt is not None
        if not self._built or self._built[0] is not place or self._built[1] != place.step:
            self._built, self.practice = (place, place.step), None
            self._read(place.tables)
            clear_out(self._doing)
            if not asking:
                self.practice = TaskPane(self, lambda: self._step(1))
                self._doing.addWidget(self.practice)
        self._asking.setVisible(asking)
        self._task.setVisible(not asking)
        self._back.setEnabled(place.step > 0)
        stage = _("Try it: {number} of {count}", number=place.step + 1, count=len(lesson.tasks))
        self._stage.setText(tr(_("And now on your own") if asking else stage))
        self._seen.setVisible(bool(attempt and attempt.answered) and self.learners.mark(self.item) == SEEN)
        if attempt:
            self._asking.present(attempt)
        self.setFocusProxy(self.practice or self.quiz)
