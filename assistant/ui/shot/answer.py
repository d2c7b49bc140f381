"""The one view of an answer: its headline, its odds, its working with the article beside it, and its dice."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer
from assistant.core.messages import _, tenths
from assistant.core.steps import Section
from assistant.ui.shot.dice import DicePanel
from assistant.ui.shot.headline import Headline
from assistant.ui.shot.odds_chart import OddsChart, in_a_line
from assistant.ui.shot.steps import StepsView
from assistant.ui.state.session import Session
from assistant.ui.widgets.callout import keep_clear
from assistant.ui.widgets.labels import caption, label, set_text, show_text
from assistant.ui.widgets.layouts import Item, OnDemand, column, divider, panel, row, scrolled


class OpenArticle:
    rule: str | None = None


class WorkingPane(QWidget):
    def __init__(
        self, session: Session, article: OpenArticle | None = None, above: QWidget | None = None
    ) -> None:
        """`article` keeps the one that is open for longer than this pane lasts. `above` scrolls with it."""
        super().__init__()
        self._session, self._open = session, article or OpenArticle()
        self.giving_way: Sequence[QWidget] = ()  # to an open article
        self.steps, self._reader = StepsView(), OnDemand(self._make_reader)
        self.steps.cited.connect(self.cite)
        self.area = scrolled(panel(column(above, divider(), (self.steps, 1))) if above else self.steps)
        self.views = column(self.area)  # of the working, of which one shows at a time
        self.setLayout(column((self.views, 1), (self._reader, 3), spacing="hair"))

    def _make_reader(self) -> QWidget:
        from assistant.ui.rules.reader import ArticlePane

        self.article = ArticlePane(self.cite, self._session)
        return panel(column(divider(), (self.article, 1), spacing="hair"))

    @property
    def reading(self) -> bool:
        return self._open.rule is not None

    def present(self, sections: Sequence[Section]) -> None:
        self.steps.present(sections)
        self.cite(self._open.rule)

    def cite(self, rule: str | None) -> None:
        self._open.rule = rule
        self._reader.present(rule is not None)
        if rule is not None:
            self.article.present(rule, self._session.profile, self._session.play.draft.situation)
        for each in self.giving_way:
            each.setVisible(rule is None)


class AnswerView(QWidget):
    def __init__(
        self,
        working: WorkingPane | StepsView,
        dice: DicePanel | None = None,
        *beside: QWidget,
        brief: bool = False,
    ) -> None:
        """`beside` stand next to the odds. If `brief`, the odds are one line."""
        super().__init__()
        keep_clear(self)
        self.working, self.dice, self.answer = working, dice, Answer(())
        self.headline, self.chart = Headline(2 if dice and not brief else 1), None if brief else OddsChart()
        if self.chart:
            self._mean = label("", "heading", bold=True)
            average = column(self._mean, caption(_("average hits"), True), None, spacing="none")
            self._average = panel(average, width=100)
            line = row(self._average, (self.chart, 1), column(*beside, None), spacing="tight")
        else:
            self._mean = label("", "small", ink="muted", wrap=True)
            line = row((self._mean, 1), *beside)
        odds, below = panel(column(line, divider(), spacing="tight")), [dice] if dice else []
        if isinstance(working, WorkingPane):
            working.giving_way = [odds, *below]
        parts: list[Item] = [self.headline, odds, (working, 1), *below]
        self.setLayout(column(*parts, spacing="tight" if brief else "normal"))

    def present(self, answer: Answer) -> None:
        self.answer, outcomes = answer, answer.outcomes
        self.headline.present(answer.headline, answer.refused)
        self.headline.setVisible(bool(answer.headline))
        if self.chart:
            mean = outcomes.mean if outcomes else None
            set_text(self._mean, None if mean is None else tenths(mean))
            self._average.setVisible(mean is not None)
            self.chart.present(outcomes)
        else:
            show_text(self._mean, outcomes and in_a_line(outcomes))
        if self.dice:
            self.dice.present(answer)
        self.working.present(answer.sections)
