"""A printed example, or the shot on the form, guessed a step at a time. Large enough for a projector."""

from assistant.core.messages import Msg, _
from assistant.learn import walkthroughs
from assistant.learn.progress import SEEN
from assistant.learn.questions import Attempt
from assistant.ui.learn.question_pane import Crib, QuestionPane
from assistant.ui.learn.state import OWN_SHOT
from assistant.ui.learn.view import LearnContext, View
from assistant.ui.look import px, tr
from assistant.ui.rules.reader import Reader
from assistant.ui.rules.steps import StepsView
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.labels import caption, title
from assistant.ui.widgets.layouts import card, row, scrolled


def walk_title(item: str) -> Msg:
    return _("Your shot") if item == OWN_SHOT else walkthroughs.EXAMPLES[item].title


class WalkView(View):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        self._title, self._count = title(""), caption("")
        self._asking = QuestionPane(context, self._tried, lambda: self._step(1), "title")
        self.quiz, self.scene, self.steps = self._asking.quiz, self._asking.scene, StepsView(folded=True)
        self.steps.cited.connect(context.cite)
        self.article, self._tables = Reader(_("Rule"), context.cite), Crib(context)
        self._drawn = caption(_("A reconstruction: the source’s diagrams are missing."), wrap=True)
        self._back = button(_("‹ Back"), lambda: self._step(-1), "quiet", "back")
        self.finish = button(_("Next ›"), context.go_on, "primary", "finish")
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
            return walkthroughs.walk([self.state.own[self.session.game]])
        printed = walkthroughs.EXAMPLES[self.item].situations
        return walkthroughs.walk(map(self.session.profile.govern, printed))

    def _tried(self, attempt: Attempt) -> None:
        """An example's answers never change, so after any help it can only be seen."""
        if not attempt.unaided and self.item != OWN_SHOT:
            self.learners.finish(self.item, unaided=False)
        self.context.changed()

    def _step(self, by: int) -> None:
        place = self.place
        if self.item == OWN_SHOT and place.step + by == len(self._stops()):
            self.session.go("shot")
            return
        place.step, place.attempt = place.step + by, None
        if place.step == len(self._stops()):
            self.learners.finish(self.item, self.learners.mark(self.item) != SEEN)
        self.context.changed()
        self.setFocus()

    def refresh(self) -> None:
        place, stops, example = self.place, self._stops(), walkthroughs.EXAMPLES.get(self.item)
        over = place.step == len(stops)
        stop = stops[min(place.step, len(stops) - 1)]
        place.attempt = attempt = place.attempt or Attempt(stop.question)
        answered = over or attempt.answered
        self._title.setText(tr(walk_title(self.item)))
        count = _("{number} of {count}", number=place.step + 1, count=len(stops))
        self._count.setText("" if over else tr(count))
        self._back.setEnabled(place.step > 0)
        self._asking.setVisible(not over)
        self.article.setVisible(over)
        self.finish.setVisible(over)
        self._asking.present(attempt)
        if over and example:
            self.article.show_rule(example.rule, (), self.session.profile)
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
