"""A question, the controls that answer it, and then a hint or the verdict with its reasons."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from assistant.core.messages import _, joined, mixed
from assistant.core.steps import Section, Tone
from assistant.learn.questions import Attempt, Verdict, read_number
from assistant.reports.palette import Size
from assistant.ui.learn.term_text import TermText
from assistant.ui.learn.view import LearnContext
from assistant.ui.look import font, gap, metrics, px, tr
from assistant.ui.rules.steps import StepsView
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.callout import acting
from assistant.ui.widgets.labels import label, restyle
from assistant.ui.widgets.layouts import clear_out, column, panel, row
from assistant.ui.widgets.line_edits import LineEdit

_VERDICTS = {
    Verdict.RIGHT: (joined(["✓", _("Right")], " "), "good"),
    Verdict.UNROUNDED: (_("Right so far: now round it."), "accent"),
    Verdict.UNFINISHED: (_("Right so far: go on."), "accent"),
    Verdict.WRONG: (_("Not yet. Try once more."), "warn"),
}
_HINT = _("Look again at the working so far, and at the tables.")


class Quiz(QWidget):
    def __init__(
        self, context: LearnContext, tried: Callable[[Attempt], object], go_on: Act, size: Size = "body"
    ) -> None:
        super().__init__()
        self._tried, self._notices = tried, context.session.notices
        self._attempt: Attempt | None = None
        self.story, self.prompt = TermText(context.cite, size), TermText(context.cite, "title", bold=True)
        self.hint = TermText(context.cite)
        self.number = LineEdit(_("Your answer"), longest=12)
        self.number.setObjectName("answer")
        self.number.setFont(font("heading", bold=True))
        self.number.setFixedWidth(px(90))
        self.number.returnPressed.connect(self._check)
        self._checker = button(_("Check"), self._check, "primary", "check")
        self.options: dict[Hashable, QPushButton] = {}
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(gap("tight"))
        self._choosing = panel(self._grid)
        self.verdict = label("", size, bold=True, wrap=True)
        self.number.textEdited.connect(self.verdict.clear)  # it was said of another answer
        self.slips = StepsView(_("What went wrong"), False, folded=True)
        self.reasons = StepsView(_("How to get there"), False, folded=True)
        for each in (self.slips, self.reasons):
            each.cited.connect(context.cite)
        self.next = button(_("Next ›"), go_on, "primary", "next")
        answering = row(self.number, self._checker, (self.verdict, 1), self.next)
        asking = (self.story, self.prompt, self._choosing)
        self.setLayout(column(*asking, answering, self.hint, self.slips, self.reasons))

    def _answer(self, given: Hashable) -> None:
        if self._attempt and given in self._attempt.tries:
            self._notices.tell(_("You have tried that already."))
        elif self._attempt:
            self._attempt.tries.append(given)
            self._tried(self._attempt)
            self.setFocus()
            self.number.setSelection(0, 0 if self._attempt.answered else len(self.number.text()))

    def _check(self) -> None:
        if self._attempt and not self._attempt.answered:
            with acting(self.number), self._notices.reporting():
                self._answer(read_number(self.number.text()))

    def _offer(self, attempt: Attempt) -> None:
        options = attempt.question.options or {}
        clear_out(self._grid)
        self.options = {
            value: button(text, partial(self._answer, value), "option") for value, text in options.items()
        }
        widest = max((metrics().horizontalAdvance(each.text()) for each in self.options.values()), default=0)
        across = 4 if widest < px(45) else 1 if widest > px(140) else 2
        for index, option in enumerate(self.options.values()):
            option.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(option, *divmod(index, across))
        typed = [each for each in attempt.tries if isinstance(each, Fraction)]
        self.number.present(mixed(typed[-1]) if typed else "")

    def present(self, attempt: Attempt) -> None:
        question, tries, done = attempt.question, attempt.tries, attempt.answered
        if attempt is not self._attempt:
            self._attempt = attempt
            self._offer(attempt)
        self.story.present(question.story)
        self.prompt.present(question.prompt)
        self.number.setVisible(not question.options)
        self._choosing.setVisible(bool(question.options))
        self._checker.setVisible(not (done or question.options))
        self.number.setReadOnly(done)
        for value, option in self.options.items():
            option.setEnabled(not done and value not in tries)
            revealed = done and value == question.answer
            restyle(option, "state", "right" if revealed else "wrong" if value in tries else "")
        self.next.setVisible(done)
        untried = (option for option in self.options.values() if option.isEnabled())
        self.setFocusProxy(self.next if done else next(untried, self.number))
        self._judge(attempt)

    def _judge(self, attempt: Attempt) -> None:
        question, tries, done = attempt.question, attempt.tries, attempt.answered
        # With two options, the slip would be the answer itself.
        telling = done or not question.options or len(question.options) > 2
        slips = question.diagnose(tries[-1])[:2] if tries and telling else ()
        reasons = question.reasons if done else ()
        slips = tuple(slip for slip in slips if slip not in reasons)
        for view, steps, tone in ((self.slips, slips, Tone.WARNING), (self.reasons, reasons, Tone.WORKING)):
            view.present([Section(None, steps, tone)])
            view.setVisible(bool(steps))
        verdict = attempt.verdicts[-1] if tries else None
        stuck = verdict in (Verdict.WRONG, Verdict.UNFINISHED) and not done and not slips
        self.hint.present(question.hint or _HINT if stuck else "")
        said, ink = _VERDICTS[verdict] if verdict else ("", "")
        if done and not attempt.right:
            solution = _("The right answer is “{answer}”", answer=question.solution)
            said, ink = joined(["✕", solution], " "), "bad"
        self.verdict.setText(tr(said))
        restyle(self.verdict, "ink", ink)
