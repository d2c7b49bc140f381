"""One task of a lesson: the few controls of the real form that it needs, and the live answer."""

from PySide6.QtWidgets import QWidget

from assistant.battle.play import new_history
from assistant.core.messages import _, joined
from assistant.learn import lessons
from assistant.learn.parts import course_of
from assistant.ui.learn.term_text import TermText
from assistant.ui.learn.view import View
from assistant.ui.look import look, tr
from assistant.ui.parts import screens_of
from assistant.ui.rules.steps import StepsView
from assistant.ui.shot.answer import AnswerView
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.labels import caption
from assistant.ui.widgets.layouts import Item, column, divider, panel, row, scrolled


class TaskPane(QWidget):
    def __init__(self, view: View, go_on: Act) -> None:
        super().__init__()
        context, profile, lesson = view.context, view.session.profile, lessons.LESSONS[view.item]
        self._place = place = view.place
        asked, self._done = lessons.text(view.item, look.language, profile).tasks[place.step]
        self._wanted = lessons.after(lesson, place.step + 1, profile)
        if place.play is None:
            place.play = LivePlay(new_history(lesson.game, profile), profile, context.session.notices)
            place.play.load(lessons.before(lesson, place.step, profile))
        place.play.profile = course_of(lesson.game).practice.profile(profile, look.language)
        self.task = task = screens_of(lesson.game).task(place.play, lesson.tasks[place.step], context.cite)
        task.setParent(self)
        self.steps = StepsView(folded=True)
        self.view = AnswerView(self.steps, brief=task.roomy)
        self.steps.cited.connect(context.cite)
        self.done, to_do = TermText(context.cite, bold=True), TermText(context.cite, "title", bold=True)
        to_do.present(asked)
        self.next = button(_("Next ›"), go_on, "primary", "next")
        self.show_me = button(_("Show me"), self._solve, "quiet", "show me")
        self._story = caption("", wrap=True)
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
        self._story.setText(tr(joined(answer.about, " ")))
        self._story.setVisible(bool(answer.about))
        self._place.achieved |= (met := self.task.met(self._wanted))
        if self._place.step in self._place.shown:  # a tick is for what the pupil did unaided
            self.done.present(self._done, look.colours.text)
        else:
            self.done.present(f"✓ {self._done}", look.colours.good)
        self.done.setVisible(met)
        self.show_me.setVisible(not met)
        self.next.setEnabled(self._place.achieved)
