"""The teacher's pages, to look at and to print: a worksheet with its key, and the class."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.core.values import Whole
from assistant.games import AnySituation
from assistant.games.facts import Fact, Value
from assistant.learn import drills, progress
from assistant.reports import class_sheet, worksheet
from assistant.reports.html import Html
from assistant.reports.palette import LIGHT
from assistant.ui import printing
from assistant.ui.facts.view import FactView, Subject
from assistant.ui.learn.parts import parts_of
from assistant.ui.learn.topics import TopicsButton
from assistant.ui.learn.view import View
from assistant.ui.look import colour, html, look, px
from assistant.ui.rules.browser import Browser
from assistant.ui.state.session import Session
from assistant.ui.widgets.buttons import button
from assistant.ui.widgets.layouts import card, column, divider, row

_ON_PAGE = 320  # the width of a question's picture
_COUNT_HINT = _("The questions get harder towards the end of the sheet.")
_SEED_HINT = _("The same number, topics and count always give the same sheet.")
_SETTINGS = (
    Fact("sheet_count", _("Questions"), _COUNT_HINT, values=Whole(1, 100)),
    Fact("sheet_seed", _("Sheet no."), _SEED_HINT, values=Whole(0, 99_999)),
)


def _print_buttons(view: View, compose: printing.Compose, name: Callable[[], object]) -> list[QWidget]:
    def save() -> None:
        printing.save_pdf(view, f"{view.game}-{name()}", compose)

    to_printer = partial(printing.to_printer, view, compose)
    return [button(_("PDF…"), save, name="pdf"), button(_("Print…"), to_printer, name="print")]


class WorksheetView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._settings = FactView(Subject(partial(getattr, self.state), self._change))
        self.browser = Browser(_("Worksheet"), self.cite)
        settings = (self._settings.control(fact, compact=True) for fact in _SETTINGS)
        tools = row(*settings, None, *_print_buttons(self, self.compose, lambda: self.state.sheet_seed))
        self.topics = TopicsButton(self, "worksheet", self.refresh)
        self._scene = parts_of(self.game).scene()
        self._scene.setParent(self)
        self._scene.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self._scene.hide()
        self.setLayout(column(card(tools, self.topics, divider(), self.browser)))
        self.setFocusProxy(self._settings.controls["sheet_count"])

    def _change(self, path: str, value: Value, typing: bool) -> None:
        setattr(self.state, path, value)
        self.refresh()

    def _picture(self, situation: AnySituation, screen: bool) -> str:
        """An <img> of the scene before the answer, dark on white."""
        size, scene = QSize(px(380), px(240)), self._scene
        image = QImage(size * 2, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(2)
        image.fill(colour(LIGHT.card))
        kept, look.colours = look.colours, LIGHT
        try:
            scene.resize(size)
            scene.pose(situation, False)
            scene.render(image, renderFlags=QWidget.RenderFlag.DrawChildren)
        finally:
            look.colours = kept
            scene.hide()
        if screen:  # a text view would shrink it coarsely
            width = round(_ON_PAGE * self.devicePixelRatioF())
            image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        return printing.as_html(image, _ON_PAGE)

    def compose(self, page: Html, screen: bool = False) -> str:
        state, game, profile = self.state, self.game, self.profile
        topics = self.topics.topics
        topics = () if topics == drills.topics_of(game, profile) else topics
        questions = drills.series(game, state.sheet_count, state.sheet_seed, profile, topics)
        draw = partial(self._picture, screen=screen)
        return worksheet.as_html(questions, game, state.sheet_seed, profile, page, topics, draw)

    def refresh(self) -> None:
        self._settings.refresh()
        self.topics.refresh()
        self.browser.present(self.compose(html(), screen=True))


class ClassView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.browser = Browser(_("The class"), self.cite)
        self._weak = button(_("Worksheet on the weak spots"), self._set_work, "primary", "weak spots")
        tools = row(*_print_buttons(self, self.compose, lambda: "class"), None, self._weak)
        self.setLayout(column(card(self.browser, tools)))
        self.setFocusProxy(self.browser)

    def _spots(self) -> tuple[str, ...]:
        pupils = self.learners.progress.learners.values()
        return progress.weak_spots(self.game, self.profile, pupils)

    def _set_work(self) -> None:
        self.state.topics[self.game, "worksheet"] = self._spots()
        self.state.go(self.game, "worksheet")
        self.changed.emit()

    def compose(self, page: Html, current: str | None = None) -> str:
        pupils = self.learners.progress.learners or {self.learners.name: self.learners.learner}
        return class_sheet.as_html(self.game, self.profile, pupils, page, current)

    def refresh(self) -> None:
        self._weak.setEnabled(bool(self._spots()))
        self.browser.present(self.compose(html(), self.learners.name))
