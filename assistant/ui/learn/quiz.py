"""A question as the pupil meets it: the controls that answer it, the verdict, its scene and its tables."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from assistant.core.messages import _, joined, mixed
from assistant.core.steps import Section, Tone
from assistant.games import AnySituation
from assistant.learn.attempts import Attempt, Verdict, read_number
from assistant.learn.questions import Question, Throw
from assistant.reports import printed_pages
from assistant.reports.definitions import explaining
from assistant.reports.html import Html
from assistant.reports.palette import Size
from assistant.reports.parts import views_of
from assistant.ui.learn.parts import parts_of
from assistant.ui.learn.view import View
from assistant.ui.look import font, gap, look, px, text_width, tr
from assistant.ui.rules.browser import Browser, Definition
from assistant.ui.shot.steps import StepsView
from assistant.ui.widgets.buttons import Act, button
from assistant.ui.widgets.callout import acting
from assistant.ui.widgets.labels import label, restyle, set_text
from assistant.ui.widgets.layouts import any_width, column, panel, refill, row, scrolled
from assistant.ui.widgets.line_edits import LineEdit

_VERDICTS = {
    Verdict.RIGHT: (joined(["✓", _("Right")], " "), "good"),
    Verdict.UNROUNDED: (_("Right so far: now round it."), "accent"),
    Verdict.UNFINISHED: (_("Right so far: go on."), "accent"),
    Verdict.WRONG: (_("Not yet. Try once more."), "warn"),
}
Tried = Callable[[Attempt], object]
_HINT = _("Look again at the working so far, and at the tables.")


class TermText(QLabel):
    """A sentence whose terms open their definitions."""

    def __init__(self, cite: Callable[[str], object], size: Size = "body", bold: bool = False) -> None:
        super().__init__()
        self.said = ""
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setFont(font(size, bold))
        self.setWordWrap(True)
        self.setMinimumWidth(px(40))
        self.linkActivated.connect(lambda key: Definition(self, key, cite))

    def present(self, text: object, ink: str = "") -> None:
        self.said, colours = tr(text), look.colours._replace(text=ink or look.colours.text)
        linked = explaining(Html(look.language, colours), look.game)(self.said)
        self.setText(f'<span style="color:{colours.text}">{linked}</span>')
        self.setAccessibleName(self.said)
        if self.parentWidget():
            self.setVisible(bool(self.said))


class Quiz(QWidget):
    def __init__(self, view: View, tried: Tried, go_on: Act, size: Size) -> None:
        super().__init__()
        self._tried, self._notices = tried, view.session.notices
        self._attempt: Attempt | None = None
        self.story, self.prompt = TermText(view.cite, size), TermText(view.cite, "title", bold=True)
        self.hint = TermText(view.cite)
        self.number = LineEdit(
            _("Your answer"), longest=12, key="answer", width=90, bold="heading", enter=self._check
        )
        self._checker = button(_("Check"), self._check, "primary", "check")
        self.options: dict[Hashable, QPushButton] = {}
        self._choosing = QWidget()
        self.verdict = label("", size, bold=True, wrap=True)
        self.number.textEdited.connect(self.verdict.clear)  # it was said of another answer
        self.slips = StepsView(_("What went wrong"), False, folded=True)
        self.reasons = StepsView(_("How to get there"), False, folded=True)
        for each in (self.slips, self.reasons):
            each.cited.connect(view.cite)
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
        self.options = {
            value: button(text, partial(self._answer, value), "option") for value, text in options.items()
        }
        widest = max((text_width(each.text()) for each in self.options.values()), default=0)
        across = 4 if widest < px(45) else 1 if widest > px(140) else 2
        grid = QGridLayout()
        grid.setSpacing(gap("tight"))
        grid.setContentsMargins(0, 0, 0, 0)
        for index, option in enumerate(self.options.values()):
            grid.addWidget(any_width(option), *divmod(index, across))
        refill(self._choosing, grid)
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
        set_text(self.verdict, said, ink)


class QuestionPane(QWidget):
    """A quiz with its scene under it."""

    def __init__(
        self, view: View, tried: Tried, go_on: Act, size: Size = "body", reminding: bool = True
    ) -> None:
        """`reminding`, it has the whole procedure under a question that has no scene."""
        super().__init__()
        self._reminding = reminding
        self.quiz, self.scene = Quiz(view, tried, go_on, size), parts_of(view.game).scene()
        self._reminder = Browser(_("At a glance"), view.cite)
        self._reminder.setFont(font("small"))
        self._reminder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._reminder.setMinimumHeight(0)
        if reminding:
            self._reminder.present(views_of(view.game).SHEETS.reminder(self._reminder.composer()))
        self._area = scrolled(panel(column(self.quiz, (self.scene, 1000), (self._reminder, 1000), None)))
        self._shown: Attempt | None = None
        self.setLayout(column(self._area))
        self.setFocusProxy(self.quiz)

    def present(
        self, attempt: Attempt, scene: AnySituation | Throw | None = None, revealed: bool | None = None
    ) -> None:
        """By default the scene is the question's own, and shows its answer once that is given."""
        self.quiz.present(attempt)
        self.scene.bare = attempt.question.ask == "figures"
        about = scene or attempt.question.situation
        if isinstance(about, Throw):
            self.scene.hide()
        else:
            self.scene.pose(about, attempt.answered if revealed is None else revealed)
        unpictured = self.scene.isHidden() and not isinstance(about, Throw)
        self._reminder.setVisible(self._reminding and unpictured and not attempt.answered)
        if attempt is not self._shown:
            self._shown = attempt
            self._area.verticalScrollBar().setValue(0)
        if attempt.tries:
            QTimer.singleShot(0, self, self._show_verdict)  # once it has been laid out

    def _show_verdict(self) -> None:
        self._area.ensureWidgetVisible(self.quiz.verdict, 0, px(60))


class Crib(Browser):
    """What a player would have on paper."""

    def __init__(self, view: View) -> None:
        super().__init__(_("Tables"), view.cite)
        self._view = view

    def show_for(self, question: Question, whole: bool = False, brief: bool = True) -> None:
        """With `brief`, the procedure follows the tables; without, some table is shown in any case."""
        game, profile, html = self._view.game, self._view.profile, self.composer()
        tables = printed_pages.tables(game, profile, html, question.tables, whole)
        if brief:
            self.present(tables + views_of(game).SHEETS.reminder(html))
        else:
            self.present(tables or printed_pages.crib(game, profile, html))
