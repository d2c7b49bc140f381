"""A question, the controls that answer it, and the verdict with its diagnosis."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from assistant.core.errors import within
from assistant.core.messages import _
from assistant.core.steps import Section, Tone
from assistant.core.values import Whole
from assistant.ui.learn.state import Attempt
from assistant.ui.learn.view import LearnContext
from assistant.ui.look import font, metrics, px, tr
from assistant.ui.widgets.basic import Act, button, clear_out, column, label, panel, restyle, row
from assistant.ui.widgets.fields import LineEdit
from assistant.ui.widgets.steps import StepsView

_NUMBER = Whole(0, 100_000)


class Quiz(QWidget):
    def __init__(
        self, context: LearnContext, answer: Callable[[Any], object], go_on: Act, size: int = 14
    ) -> None:
        super().__init__()
        self._answer, self._notices = answer, context.session.notices
        self._attempt: Attempt | None = None
        self.story, self.prompt = label("", size, wrap=True), label("", size + 2, bold=True, wrap=True)
        self.number = LineEdit(_("Your answer"), longest=8)
        self.number.setObjectName("answer")
        self.number.setFont(font(18, bold=True))
        self.number.setFixedWidth(px(90))
        self.number.returnPressed.connect(self._check)
        self._checker = button(_("Check"), self._check, "primary", "check")
        self._typing = panel(row(self.number, self._checker, None))
        self.options: dict[Any, QPushButton] = {}
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(5))
        self._choosing = panel(self._grid)
        self.verdict, self.slips = (
            label("", size + 2, bold=True, wrap=True),
            StepsView(_("What went wrong"), False),
        )
        self.slips.cited.connect(context.cite)
        self.next = button(_("Next ›"), go_on, "primary", "next")
        outcome = row((self.verdict, 1), self.next)
        self.setLayout(column(self.story, self.prompt, self._typing, self._choosing, outcome, self.slips))

    def _check(self) -> None:
        if self._attempt and not self._attempt.answered:
            with self._notices.reporting(), within(_("Your answer")):
                self._answer(_NUMBER.read(self.number.text()))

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
        self.number.clear()

    def present(self, attempt: Attempt) -> None:
        question, given, done = attempt.question, attempt.given, attempt.answered
        if attempt is not self._attempt:
            self._attempt = attempt
            self._offer(attempt)
        self.story.setText(tr(question.story))
        self.prompt.setText(tr(question.prompt))
        self._typing.setVisible(not question.options)
        self._choosing.setVisible(bool(question.options))
        self.next.setVisible(done)
        self.verdict.setVisible(done)
        self.setFocusProxy(self.next if done else next(iter(self.options.values()), self.number))
        right, slips = given == question.answer, question.diagnose(given)
        self.slips.present([Section(None, slips, Tone.WARNING)])
        self.slips.setVisible(bool(slips))
        self._checker.setVisible(not done)
        self.number.setReadOnly(done)
        if not done:
            return
        self.number.present("" if question.options else str(given))
        for value, option in self.options.items():
            option.setEnabled(False)
            restyle(
                option, "state", "right" if value == question.answer else "wrong" if value == given else ""
            )
        wrong = _("Not quite. The answer: {answer}", answer=question.solution)
        self.verdict.setText("✓ " + tr(_("Right")) if right else "✕ " + tr(wrong))
        restyle(self.verdict, "ink", "good" if right else "bad")
