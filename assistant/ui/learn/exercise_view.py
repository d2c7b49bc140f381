"""A whole shot, asked and marked a step at a time."""

from PySide6.QtCore import Qt

from assistant.core.messages import _, joined
from assistant.learn.parts import course_of
from assistant.learn.questions import Attempt
from assistant.ui.learn.question_pane import Crib, QuestionPane
from assistant.ui.learn.view import LearnContext, View
from assistant.ui.look import html, tr
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import label, title
from assistant.ui.widgets.layouts import card, divider, row


class ExerciseView(View):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        self.pane, self.crib = QuestionPane(context, self._tried, self._next), Crib(context)
        self.quiz, self._title, self.marks = self.pane.quiz, title(""), label("", "small", wrap=True)
        self.marks.setTextFormat(Qt.TextFormat.RichText)
        another = button(_("Another shot"), self._again, "quiet", "another shot")
        left = card(row(self._title, None, another), (self.pane, 1))
        self.setLayout(row((left, 1), (card(self.marks, divider(), (self.crib, 1)), 1), spacing="wide"))
        self.setFocusProxy(self.quiz)

    def _again(self) -> None:
        self.place.run, self.place.step = [], 0
        self.moved_on()

    def _tried(self, attempt: Attempt) -> None:
        self.learners.note(attempt)
        if all(each.answered for _name, each in self.place.run):
            self.learners.finish(self.item, all(each.unaided for _name, each in self.place.run))
        self.context.changed()

    def _next(self) -> None:
        place = self.place
        if place.step + 1 < len(place.run):
            place.step += 1
            self.moved_on()
        else:
            place.run, place.step = [], 0
            self.context.go_on()

    def _marked(self) -> str:
        page, place, lines = html(), self.place, []
        for number, (name, attempt) in enumerate(place.run):
            sign, ink = ("✓", page.colours.good) if attempt.unaided else ("✕", page.colours.bad)
            if not attempt.answered:
                sign, ink = ("●", page.colours.accent) if number == place.step else ("○", page.colours.muted)
            unbroken = f"{sign} {page.text(name)}".replace(" ", "&nbsp;")
            lines.append(f'<span style="color:{ink}">{unbroken}</span>')
        if all(attempt.answered for _name, attempt in place.run):
            right = sum(each.unaided for _name, each in place.run)
            score = _("Right at the first try: {right} of {count}", right=right, count=len(place.run))
            lines.append(f"<br><b>{page.text(score)}</b>")
        return " &nbsp; ".join(lines)

    def refresh(self) -> None:
        place, session = self.place, self.session
        if not place.run:
            steps = course_of(session.game).asking.exercise(session.profile, self.state.random)
            place.run = [(name, Attempt(question)) for name, question in steps]
        name, place.attempt = place.run[place.step]
        stage = _("{number} of {count}", number=place.step + 1, count=len(place.run))
        self._title.setText(tr(joined([name, stage], " · ")))
        self.marks.setText(self._marked())
        drawn = [attempt for _name, attempt in place.run if attempt.question.scene]
        revealed = all(each.answered for each in drawn if each.question.ask in ("firing", "band", "replies"))
        self.pane.present(place.attempt, place.run[0][1].question.situation, revealed)
        self.crib.show_for(place.attempt.question)
