"""A lesson: its text and picture on the left; its tasks, and then its question, on the right."""

from html import escape

from PySide6.QtWidgets import QWidget

from assistant.battle.play import new_history
from assistant.core.messages import _, joined
from assistant.games import AnySituation
from assistant.learn import lessons
from assistant.learn.attempts import Attempt
from assistant.learn.parts import course_of
from assistant.learn.progress import SEEN
from assistant.learn.seam import Lesson
from assistant.reports.articles import prose
from assistant.reports.definitions import explaining
from assistant.reports.html import PICTURE
from assistant.reports.parts import views_of
from assistant.ui.learn.parts import parts_of
from assistant.ui.learn.quiz import QuestionPane, TermText
from assistant.ui.learn.state import Place
from assistant.ui.learn.view import View
from assistant.ui.look import font, html, look, px
from assistant.ui.rules.browser import Browser
from assistant.ui.shot.answer import AnswerView
from assistant.ui.shot.steps import StepsView
from assistant.ui.state.play import LivePlay
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.labels import caption, set_text, show_text
from assistant.ui.widgets.layouts import Item, card, column, divider, panel, refill, row, scrolled
from assistant.ui.widgets.segments import Choice

_SEEN = _("○ Seen, not passed. A ✓ is for tasks done without “Show me”, and a right first answer.")


class TaskPane(QWidget):
    """One task: the few controls of the real form that it needs, and the live answer."""

    def __init__(self, view: View, go_on: Act) -> None:
        super().__init__()
        profile, lesson = view.profile, lessons.LESSONS[view.item]
        self._place = place = view.place
        asked, self._done = lessons.text(view.item, look.language, profile).tasks[place.step]
        self._wanted = lessons.after(lesson, place.step + 1, profile)
        if place.play is None:
            place.play = LivePlay(new_history(lesson.game, profile), profile, view.session.notices)
            place.play.load(lessons.before(lesson, place.step, profile))
        place.play.profile = course_of(lesson.game).practice.profile(profile, look.language)
        self.task = task = parts_of(lesson.game).task(place.play, lesson.tasks[place.step], view.cite)
        task.setParent(self)
        self.steps = StepsView(folded=True)
        self.view = AnswerView(self.steps, brief=task.roomy)
        self.steps.cited.connect(view.cite)
        self.done, to_do = TermText(view.cite, bold=True), TermText(view.cite, "title", bold=True)
        to_do.present(asked)
        self.next = button(_("Next ›"), go_on, "primary", "next")
        self.show_me = button(_("Show me"), self._solve, "quiet", "show me")
        self._story = caption(wrap=True)
        parts: list[Item] = [*((each, int(task.roomy)) for each in task.controls), self.done]
        parts += [self.view] if task.roomy else [divider(), self.view, None]
        parts += [*filter(None, [task.picture]), self._story]
        body = scrolled(panel(column(*parts)))
        self.setLayout(column(to_do, (body, 1), row(self.show_me, None, self.next)))
        self.setFocusProxy(task.controls[0])
        place.play.changed.connect(self.refresh)
        self.refresh()

    def _solve(self) -> None:
        self._place.shown.add(self._place.step)
        self.task.solve(self._wanted)
        self.next.setFocus()

    def refresh(self) -> None:
        self.view.present(answer := self.task.refresh())
        show_text(self._story, joined(answer.about, " "))
        self._place.achieved |= (met := self.task.met(self._wanted))
        if self._place.step in self._place.shown:  # a tick is for what the pupil did unaided
            self.done.present(self._done, look.colours.text)
        else:
            self.done.present(f"✓ {self._done}", look.colours.good)
        self.done.setVisible(met)
        self.show_me.setVisible(not met)
        self.next.setEnabled(self._place.achieved)


class LessonView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._built: tuple[Place, int] | None = None
        self.practice: TaskPane | None = None
        self.reading = Choice(_("Lesson or tables"), {False: _("Lesson"), True: _("Tables")}, self._read)
        self.browser, self._stage = Browser(_("Lesson"), self.cite), caption()
        self._asking = QuestionPane(self, self._tried, self.finished.emit, reminding=False)
        self.quiz = self._asking.quiz
        self._task = QWidget()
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
        place, profile = self.place, self.profile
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
            views, page, profile = views_of(self.game), self.browser.composer(), self.profile
            rules = attempt.question.tables if (attempt := self._attempt()) else self._lesson.rules
            self.browser.present(
                views.SHEETS.crib(profile, page, rules, False) or views.SHEETS.reminder(page)
            )
            return
        text, page = lessons.text(self.item, look.language, self.profile), html()
        body = prose(text.body, page, explaining(page, self.game), escape)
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
        self.changed.emit()

    def refresh(self) -> None:
        lesson, place, attempt = self._lesson, self.place, self._attempt()
        asking = attempt is not None
        if not self._built or self._built[0] is not place or self._built[1] != place.step:
            self._built = place, place.step
            self._read(place.tables)
            self.practice = None if asking else TaskPane(self, lambda: self._step(1))
            refill(self._task, column(self.practice))
        self._asking.setVisible(asking)
        self._task.setVisible(not asking)
        self._back.setEnabled(place.step > 0)
        stage = _("Try it: {number} of {count}", number=place.step + 1, count=len(lesson.tasks))
        set_text(self._stage, _("And now on your own") if asking else stage)
        self._seen.setVisible(bool(attempt and attempt.answered) and self.learners.mark(self.item) == SEEN)
        if attempt:
            self._asking.present(attempt)
        self.setFocusProxy(self.practice or self.quiz)
