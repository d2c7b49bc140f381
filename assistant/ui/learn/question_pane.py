"""A question with its scene under it, and the tables to answer it from."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy, QWidget

from assistant.core.messages import _
from assistant.games import AnySituation
from assistant.learn.questions import Attempt, Question, Throw
from assistant.reports import printed_pages
from assistant.reports.palette import Size
from assistant.reports.parts import views_of
from assistant.ui.learn.quiz import Quiz
from assistant.ui.learn.view import LearnContext
from assistant.ui.look import font, px
from assistant.ui.parts import screens_of
from assistant.ui.rules.browser import Browser
from assistant.ui.widgets.buttons import Act
from assistant.ui.widgets.layouts import column, panel, scrolled


class QuestionPane(QWidget):
    def __init__(
        self,
        context: LearnContext,
        tried: Callable[[Attempt], object],
        go_on: Act,
        size: Size = "body",
        reminding: bool = True,
    ) -> None:
        """`reminding`, it has the whole procedure under a question that has no scene."""
        super().__init__()
        self._reminding = reminding
        self.quiz, self.scene = Quiz(context, tried, go_on, size), screens_of(context.session.game).scene()
        self._reminder = Browser(_("At a glance"), context.cite)
        self._reminder.setFont(font("small"))
        self._reminder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._reminder.setMinimumHeight(0)
        self._brief = views_of(context.session.game).SHEETS.reminder(self._reminder.composer())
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
        self._reminder.present(self._brief)
        if attempt is not self._shown:
            self._shown = attempt
            self._area.verticalScrollBar().setValue(0)
        if attempt.tries:
            QTimer.singleShot(0, self, self._show_verdict)  # once it has been laid out

    def _show_verdict(self) -> None:
        self._area.ensureWidgetVisible(self.quiz.verdict, 0, px(60))


class Crib(Browser):
    """What a player would have on paper."""

    def __init__(self, context: LearnContext) -> None:
        super().__init__(_("Tables"), context.cite)
        self._session = context.session

    def show_for(self, question: Question, whole: bool = False, brief: bool = True) -> None:
        """With `brief`, the procedure follows the tables; without, some table is shown in any case."""
        game, profile, html = self._session.game, self._session.profile, self.composer()
        tables = printed_pages.tables(game, profile, html, question.tables, whole)
        if brief:
            self.present(tables + views_of(game).SHEETS.reminder(html))
        else:
            self.present(tables or printed_pages.crib(game, profile, html))
