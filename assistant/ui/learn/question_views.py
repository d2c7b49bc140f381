"""Runs of questions with the tables beside each: drills, a whole shot, and a working guessed in steps."""

from collections.abc import Sized

from PySide6.QtCore import Qt

from assistant.core.messages import Msg, _, joined
from assistant.learn import drills, walkthroughs
from assistant.learn.attempts import Attempt
from assistant.learn.parts import course_of
from assistant.learn.progress import SEEN, STREAK
from assistant.learn.questions import Throw
from assistant.ui.learn.quiz import Crib, QuestionPane
from assistant.ui.learn.state import OWN_SHOT
from assistant.ui.learn.topics import TopicsButton
from assistant.ui.learn.view import View
from assistant.ui.look import html, px
from assistant.ui.rules.reader import Reader
from assistant.ui.shot.steps import StepsView
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption, describe, label, set_text, title
from assistant.ui.widgets.layouts import card, divider, row, scrolled
from assistant.ui.widgets.segments import Choice

_STREAK_HINT = _("{count} right answers in a row raise the level.", count=STREAK)


def _stage(step: int, steps: Sized) -> Msg:
    return _("{number} of {count}", number=step + 1, count=len(steps))


def walk_title(item: str) -> Msg:
    return _("Your shot") if item == OWN_SHOT else walkthroughs.EXAMPLES[item].title


class DrillView(View):
    """Endless questions on the chosen topics."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        levels = range(drills.LEVELS.low, drills.LEVELS.high + 1)
        self.level = Choice(_("Level"), {level: level for level in levels}, self._set_level).rigid()
        self._streak = caption()
        self.pane, self.crib = QuestionPane(self, self._tried, self._next), Crib(self)
        self.quiz, self.topics = self.pane.quiz, TopicsButton(self, "drills", self._next)
        self._on_form = button(_("Open on the Shot page"), self._open, "quiet", "open shot")
        left = card(row(label(_("Level")), self.level, None, self._streak), divider(), (self.pane, 1))
        right = card(self.topics, (self.crib, 1), row(None, self._on_form))
        self.setLayout(row((left, 1), (right, 1), spacing="wide"))
        self.setFocusProxy(self.quiz)

    def _set_level(self, level: int) -> None:
        self.learners.keep(self.learners.learner.at_level(self.game, level))
        self._next()

    def _tried(self, attempt: Attempt) -> None:
        self.learners.note(attempt, self.game)
        self.refresh()

    def _next(self) -> None:
        self.place.attempt = None
        self.moved_on()

    def _open(self) -> None:
        if attempt := self.place.attempt:
            self.session.show_shot(course_of(self.game).practice.for_real(attempt.question.situation))

    def refresh(self) -> None:
        game, profile, learner = self.game, self.profile, self.learners.learner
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


class ExerciseView(View):
    """A whole shot, asked and marked a step at a time."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.pane, self.crib = QuestionPane(self, self._tried, self._next), Crib(self)
        self.quiz, self._title, self.marks = self.pane.quiz, title(), label("", "small", wrap=True)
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
        self.changed.emit()

    def _next(self) -> None:
        place = self.place
        if place.step + 1 < len(place.run):
            place.step += 1
            self.moved_on()
        else:
            place.run, place.step = [], 0
            self.finished.emit()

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
        place = self.place
        if not place.run:
            steps = course_of(self.game).asking.exercise(self.profile, self.state.random)
            place.run = [(name, Attempt(question)) for name, question in steps]
        name, place.attempt = place.run[place.step]
        set_text(self._title, joined([name, _stage(place.step, place.run)], " · "))
        self.marks.setText(self._marked())
        drawn = [attempt for _name, attempt in place.run if attempt.question.scene]
        revealed = all(each.answered for each in drawn if each.question.ask in ("firing", "band", "replies"))
        self.pane.present(place.attempt, place.run[0][1].question.situation, revealed)
        self.crib.show_for(place.attempt.question)


class WalkView(View):
    """A printed example, or the shot on the form. Large enough for a projector."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._title, self._count = title(), caption()
        self._asking = QuestionPane(self, self._tried, lambda: self._step(1), "title")
        self.quiz, self.scene, self.steps = self._asking.quiz, self._asking.scene, StepsView(folded=True)
        self.steps.cited.connect(self.cite)
        self.article, self._tables = Reader(_("Rule"), self.cite), Crib(self)
        self._drawn = caption(_("A reconstruction: the source’s diagrams are missing."), wrap=True)
        self._back = button(_("‹ Back"), lambda: self._step(-1), "quiet", "back")
        self.finish = button(_("Next ›"), self.finished.emit, "primary", "finish")
        left = card(
            row(self._title, self._count, None, self._back),
            (self._asking, 1),
            self._drawn,
            (self.article, 1),
            row(None, self.finish),
        )
        self._working = scrolled(self.steps)
        right = card((self._working, 3), (self._tables, 1))
        self.setLayout(row((left, 1), (right, 1), spacing="wide"))

    def _stops(self) -> list[walkthroughs.Stop]:
        if self.item == OWN_SHOT:
            return walkthroughs.walk([self.state.own[self.game]])
        printed = walkthroughs.EXAMPLES[self.item].situations
        return walkthroughs.walk(map(self.profile.govern, printed))

    def _tried(self, attempt: Attempt) -> None:
        """An example's answers never change, so after any help it can only be seen."""
        if not attempt.unaided and self.item != OWN_SHOT:
            self.learners.finish(self.item, unaided=False)
        self.changed.emit()

    def _step(self, by: int) -> None:
        place = self.place
        if self.item == OWN_SHOT and place.step + by == len(self._stops()):
            self.session.go("shot")
            return
        place.step, place.attempt = place.step + by, None
        if place.step == len(self._stops()):
            self.learners.finish(self.item, self.learners.mark(self.item) != SEEN)
        self.changed.emit()
        self.setFocus()

    def refresh(self) -> None:
        place, stops, example = self.place, self._stops(), walkthroughs.EXAMPLES.get(self.item)
        over = place.step == len(stops)
        stop = stops[min(place.step, len(stops) - 1)]
        place.attempt = attempt = place.attempt or Attempt(stop.question)
        answered = over or attempt.answered
        set_text(self._title, walk_title(self.item))
        set_text(self._count, None if over else _stage(place.step, stops))
        self._back.setEnabled(place.step > 0)
        self._asking.setVisible(not over)
        self.article.setVisible(over)
        self.finish.setVisible(over)
        self._asking.present(attempt)
        if over and example:
            self.article.show_rule(example.rule, (), self.profile)
        shown = stop.after if answered else stop.before
        looking_up = not (answered and stop is stops[-1])
        found = shown[-1].steps if answered and looking_up else ()
        self.steps.present(shown, found[-1] if found else None)
        self._working.setVisible(bool(shown))
        self._working.setMaximumHeight(self.steps.minimumHeight() + px(24) if looking_up else px(10_000))
        self._tables.setVisible(looking_up)
        self._tables.show_for(stop.question, brief=not self.scene.isHidden())
        self.scene.follow(stop.question.situation, shown)
        self._drawn.setVisible(not (over or self.scene.isHidden()) and example is not None)
        self.setFocusProxy(self.finish if over else self.quiz)
