"""The learner's lessons and answers, by topic."""

from assistant.core.messages import _
from assistant.learn import drills, texts
from assistant.learn.lessons import LESSONS, course
from assistant.learn.progress import Learner, Tally
from assistant.reports.html import Html
from assistant.rulebook.articles import article
from assistant.ui import dialogs
from assistant.ui.learn.view import LearnContext, View
from assistant.ui.look import html
from assistant.ui.widgets.basic import button, card, column, row
from assistant.ui.widgets.browser import Browser

_BAR = 10


def _bar(right: int, asked: int, page: Html) -> str:
    filled = _BAR * right // asked if asked else 0
    runs = ((page.colours.good, filled), (page.colours.line, _BAR - filled))
    return "".join(f'<span style="color:{ink}">{"■" * count}</span>' for ink, count in runs)


class ProgressView(View):
    def __init__(self, context: LearnContext) -> None:
        super().__init__(context)
        self.browser = Browser(_("Progress"), context.cite)
        reset = button(_("Start afresh…"), self._reset, name="reset progress")
        self.setLayout(column(card(self.browser, row(None, reset))))
        self.setFocusProxy(self.browser)

    def _reset(self) -> None:
        learners = self.context.learners
        if dialogs.confirm(self, _("Erase this learner’s progress, in both games?")):
            learners.keep(Learner())
            self.context.changed()

    def _topic(self, name: str, page: Html) -> str:
        learner, rules = self.context.learners.learner, LESSONS[name].rules
        tallies = [learner.rules.get(rule, Tally()) for rule in rules]
        right, asked = sum(each.right for each in tallies), sum(each.right + each.wrong for each in tallies)
        due = (rule for rule in rules if rule in learner.due and drills.covers(self.session.game, rule))
        cells = (
            page.text(texts.title(name, page.language)),
            f'<b style="color:{page.colours.good}">✓</b>' if name in learner.lessons else page.muted("—"),
            _bar(right, asked, page),
            page.text(_("{number} of {count}", number=right, count=asked)) if asked else page.muted("—"),
            ", ".join(page.link(rule, page.text(article(rule, page.language).title)) for rule in due),
        )
        return "".join(
            page.cell(cell, style="white-space:nowrap" * (cell is not cells[-1])) for cell in cells
        )

    def refresh(self) -> None:
        page, learners = html(), self.context.learners
        headings = (_("Topic"), _("Lesson"), _("Right answers"), "", _("Comes back more often"))
        header = "".join(page.cell(f"<small>{page.muted(page.text(each))}</small>") for each in headings)
        self.browser.present(
            page.heading(_("Progress: {name}", name=learners.name or _("Guest")), 2)
            + page.table([header, *(self._topic(name, page) for name in course(self.session.game))], 9)
        )
