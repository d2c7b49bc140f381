"""Picks the topics of drills or of a worksheet. Until the user does, they are those of the lessons taken."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QTreeWidget, QTreeWidgetItem

from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.games.profile import Profile
from assistant.learn import drills, lessons, progress
from assistant.reports.worksheet import topics_line
from assistant.ui.learn.view import View
from assistant.ui.look import look, metrics, px, tr
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import Act, as_button, menu_item, with_menu
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import describe, literal
from assistant.ui.widgets.layouts import by_touch

_CHECKED = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class TopicsButton(QPushButton):
    def __init__(self, view: View, item: str, changed: Act) -> None:
        """Each `item` of the page has its own choice."""
        super().__init__()
        self._view, self._changed, self._game = view, changed, view.session.game
        self._chosen, self._item = view.state.topics, item
        as_button(self, None, name="topics")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(px(120))
        with_menu(self, self._fill)

    def _of(self, rules: tuple[str, ...] | None) -> tuple[str, ...]:
        return drills.topics_of(self._game, self._view.session.profile, rules)

    @property
    def chosen(self) -> tuple[str, ...]:
        return self._of(self._chosen.get((self._game, self._item), ()))

    @property
    def topics(self) -> tuple[str, ...]:
        view = self._view
        return self.chosen or progress.taught(self._game, view.session.profile, view.learners.learner)

    def by_lesson(self) -> dict[str, tuple[str, ...]]:
        """Each one's title, and its topics."""
        numbered = enumerate(lessons.chapters(self._game, self._view.session.profile, look.language), 1)
        found = {f"{n}. " * bool(each.lesson) + each.title: self._of(each.rules) for n, each in numbered}
        return {title: topics for title, topics in found.items() if topics}

    def choose(self, topics: tuple[str, ...]) -> None:
        self._chosen[self._game, self._item] = topics
        self._changed()

    def _fill(self, menu: QMenu) -> None:
        offers = {tr(_("The lessons taken")): (), tr(_("All topics")): self._of(None), **self.by_lesson()}
        for title, topics in offers.items():
            menu_item(menu, title, partial(self.choose, topics), topics == self.chosen)
        menu.insertSeparator(menu.actions()[2])
        menu.addSeparator()
        menu_item(menu, _("Pick the topics…"), lambda: TopicsDialog(self, self._view.session.profile))

    def resizeEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        said = topics_line(self._game, self._view.session.profile, self.topics, look.language)
        self.setText(literal(metrics().elidedText(tr(said), paint.ELIDE, self.width() - px(44))) + " ▾")
        describe(self, said, said if self.chosen else joined([said, _("The lessons taken")], " · "))


class TopicsDialog(Dialog):
    def __init__(self, button: TopicsButton, profile: Profile) -> None:
        super().__init__(button, _("Topics"), _("Pick"))
        self._button, self.tree, now = button, QTreeWidget(), button.topics
        self.items: dict[str, QTreeWidgetItem] = {}
        self.tree.setHeaderHidden(True)
        describe(self.tree, _("Topics"))
        by_touch(self.tree)
        for title, topics in button.by_lesson().items():
            lesson = QTreeWidgetItem(self.tree, [title])
            lesson.setFlags(lesson.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            for rule in topics:
                name = lessons.topic_title(rule, profile, look.language)
                self.items[rule] = QTreeWidgetItem(lesson, [name])
                self.items[rule].setCheckState(0, _CHECKED[rule in now])
        self.tree.expandAll()
        self.ask([(self.tree, 1)], self._pick, 460, 560)

    def _pick(self) -> None:
        topics = tuple(rule for rule, item in self.items.items() if item.checkState(0) == _CHECKED[True])
        if not topics:
            raise InputError(_("Tick at least one topic."))
        self._button.choose(topics)
