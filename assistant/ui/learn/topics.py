"""Picks the topics of drills or of a worksheet. Until the user does, they are those of the lessons taken."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QTreeWidget, QTreeWidgetItem

from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.games.profile import Profile
from assistant.learn import drills, lessons, progress
from assistant.reports.worksheet import topics_line
from assistant.ui.learn.view import View
from assistant.ui.look import elided, look, px
from assistant.ui.widgets.buttons import Act, as_button, menu_choice, menu_item, retitle, with_menu
from assistant.ui.widgets.dialog import Dialog
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import any_width, by_touch

Topics = tuple[str, ...]
_CHECKED = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class TopicsButton(QPushButton):
    def __init__(self, view: View, item: str, changed: Act) -> None:
        """Each `item` of the page has its own choice."""
        super().__init__()
        self._view, self._changed, self._key = view, changed, (view.game, item)
        as_button(self, None, name="topics")
        with_menu(any_width(self), self._fill)
        self.setMinimumWidth(px(120))

    def _of(self, rules: Topics | None) -> Topics:
        return drills.topics_of(self._view.game, self._view.profile, rules)

    @property
    def chosen(self) -> Topics:
        return self._of(self._view.state.topics.get(self._key, ()))

    @property
    def topics(self) -> Topics:
        return self.chosen or progress.taught(
            self._view.game, self._view.profile, self._view.learners.learner
        )

    def by_lesson(self) -> dict[Topics, str]:
        """Each one's topics, and its title."""
        numbered = enumerate(lessons.chapters(self._view.game, self._view.profile, look.language), 1)
        found = {self._of(each.rules): f"{n}. " * bool(each.lesson) + each.title for n, each in numbered}
        return {topics: title for topics, title in found.items() if topics}

    def choose(self, topics: Topics) -> None:
        self._view.state.topics[self._key] = topics
        self._changed()

    def _fill(self, menu: QMenu) -> None:
        menu_choice(
            menu, {(): _("The lessons taken"), self._of(None): _("All topics")}, self.choose, self.chosen
        )
        menu.addSeparator()
        menu_choice(menu, self.by_lesson(), self.choose, self.chosen)
        menu.addSeparator()
        menu_item(menu, _("Pick the topics…"), lambda: TopicsDialog(self, self._view.profile))

    def resizeEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        said = topics_line(self._view.game, self._view.profile, self.topics, look.language)
        retitle(self, elided(said, self.width() - px(44)))
        describe(self, said, said if self.chosen else joined([said, _("The lessons taken")], " · "))


class TopicsDialog(Dialog):
    def __init__(self, button: TopicsButton, profile: Profile) -> None:
        super().__init__(button, _("Topics"), _("Pick"))
        self._button, self.tree, now = button, QTreeWidget(), button.topics
        self.items: dict[str, QTreeWidgetItem] = {}
        self.tree.setHeaderHidden(True)
        describe(self.tree, _("Topics"))
        by_touch(self.tree)
        for topics, title in button.by_lesson().items():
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
