"""The Learn page: the course on the left, and the open lesson, example or drill beside it."""

from functools import partial

from PySide6.QtWidgets import QMenu, QStackedWidget

from assistant.core.errors import within
from assistant.core.messages import Msg, _, joined
from assistant.core.values import NAME, fold
from assistant.learn import lessons
from assistant.learn.parts import course_of
from assistant.learn.progress import Learner
from assistant.ui import dialogs
from assistant.ui.learn.firefight import TITLE, FirefightView
from assistant.ui.learn.lesson_view import LessonView
from assistant.ui.learn.question_views import DrillView, ExerciseView, WalkView, walk_title
from assistant.ui.learn.sheet_views import ClassView, WorksheetView
from assistant.ui.learn.state import OWN_SHOT, Learners, LearnState
from assistant.ui.learn.view import View
from assistant.ui.look import elided, look, px, tr
from assistant.ui.page import BasePage
from assistant.ui.rules.reader import ArticlePane
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import action, menu_button, menu_choice, menu_item, retitle
from assistant.ui.widgets.layouts import any_width, card, row
from assistant.ui.widgets.lists import Row, RowList

_OTHERS: dict[str, tuple[Msg, type[View]]] = {
    "exercise": (_("A whole shot"), ExerciseView),
    "firefight": (TITLE, FirefightView),
    "drills": (_("Drills"), DrillView),
    "worksheet": (_("Worksheet"), WorksheetView),
    "class": (_("The class"), ClassView),
}


class LearnPage(BasePage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.state, self.learners = session.view(LearnState), Learners(session)
        self._course = course_of(session.game)
        to_do = [name for name in self._course.lessons if name not in self.learners.learner.lessons]
        self.state.open.setdefault(session.game, next(iter(to_do), "drills"))
        self._views: dict[type[View], View] = {}
        self.learner = any_width(menu_button(_("Learner"), self._fill_learners, name="learner"))
        self.contents = RowList(_("Lessons"), self._row)
        self.contents.picked.connect(self._open)
        for chosen in (self.contents.clicked, self.contents.activated):
            chosen.connect(lambda: self.view.setFocus())
        self.article, self._stack = ArticlePane(self.cite, session), QStackedWidget()
        self._contents, self._article = card(self.learner, self.contents), card(self.article)
        action(self, _("Close the rule"), partial(self.cite, None), "Esc")
        self.set_body(row((self._contents, 24), (self._article, 36), (self._stack, 76), spacing="wide"))
        session.page_changed.connect(self.changed)
        session.club.changed.connect(self.changed)
        if not session.settings.now.welcomed:
            session.notices.remove("welcome")
            session.settings.change(welcomed=True)

    def _items(self) -> list[str]:
        own = [OWN_SHOT] if self.session.game in self.state.own else []
        return [*self._course.lessons, *self._course.examples, *own, *_OTHERS]

    def _row(self, item: str) -> Row:
        place = self._items().index(item)
        if item in self._course.lessons:
            name = joined([place + 1, lessons.title(item, look.language)], ". ")
        elif item in _OTHERS:
            name = _OTHERS[item][0]
        else:
            name = _("{example}, step by step", example=walk_title(item))
        first = item == "drills" or place == len(self._course.lessons)
        return Row(tr(name), aside=self.learners.mark(item), rule_above=first)

    def _open(self, item: str) -> None:
        self.state.go(self.session.game, item)
        self.refresh()

    def _go_on(self) -> None:
        items = [item for item in self._items() if item != OWN_SHOT]
        self._open(items[items.index(self.state.open[self.session.game]) + 1])
        self.view.setFocus()

    def cite(self, rule: str | None) -> None:
        self.state.rule = rule
        self.refresh()

    def _fill_learners(self, menu: QMenu) -> None:
        learners = self.learners
        names = sorted({"", learners.name, *learners.progress.learners}, key=fold)
        menu_choice(menu, {name: name or _("Guest") for name in names}, self._become, learners.name)
        menu.addSeparator()
        menu_item(menu, _("New learner…"), self._enrol)
        menu_item(menu, _("Start afresh…"), partial(self._erase, Learner()))
        menu_item(menu, _("Remove this learner…"), partial(self._erase, None), enabled=bool(learners.name))

    def _become(self, name: str) -> None:
        self.session.settings.change(learner=name)
        self.state.forget_places()
        self._open(self.state.open[self.session.game])

    def _enrol(self) -> None:
        if typed := dialogs.ask_text(self, _("The learner’s name:")):
            with within(_("Learner")):
                name = NAME.read(typed)
            known = (each for each in self.learners.progress.learners if fold(each) == fold(name))
            self._become(next(known, name))
            self.learners.keep(self.learners.learner)

    def _erase(self, instead: Learner | None) -> None:
        if dialogs.confirm(self, _("Erase this learner’s progress, in both games?")):
            self.learners.keep(instead)
            self._become(self.learners.name if instead else "")

    @property
    def view(self) -> View:
        item = self.state.open[self.session.game]
        of_course = LessonView if item in self._course.lessons else WalkView
        kind = _OTHERS[item][1] if item in _OTHERS else of_course
        if kind not in self._views:
            view = self._views[kind] = kind(self.session)
            view.changed.connect(self.changed)
            view.finished.connect(self._go_on)
            self._stack.addWidget(view)
        return self._views[kind]

    def refresh(self) -> None:
        name = elided(self.learners.name or _("Guest"), px(130))
        retitle(self.learner, _("Learner: {name}", name=name))
        self.contents.present(self._items(), self.state.open[self.session.game])
        self._contents.setVisible(self.state.rule is None)
        self._article.setVisible(self.state.rule is not None)
        if self.state.rule:
            self.article.present(self.state.rule, self.session.profile)
        self._stack.setCurrentWidget(self.view)
        self.view.refresh()
        self.setFocusProxy(self.view)
