"""The frame of both games' Shot pages: the tool bar, the form, the answer and the article beside them."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QMenu, QWidget

from assistant.battle.record import Side
from assistant.core.errors import InputError
from assistant.core.messages import Msg, _
from assistant.core.steps import Section, Tone
from assistant.reports import working
from assistant.reports.html import Html
from assistant.ui import dialogs
from assistant.ui.look import look, px, tr
from assistant.ui.state.session import Session
from assistant.ui.state.shot import Shot
from assistant.ui.widgets.basic import (
    Item,
    button,
    caption,
    card,
    column,
    divider,
    panel,
    row,
    scrolled,
    with_menu,
)
from assistant.ui.widgets.page import BasePage
from assistant.ui.widgets.steps import StepsView

if TYPE_CHECKING:
    from assistant.ui.widgets.article_pane import ArticlePane


class OpenArticle:
    rule: str | None = None


class ShotPage(BasePage):
    def __init__(self, session: Session, shot: Shot[Any], examples: Sequence[tuple[Msg, Any]]) -> None:
        super().__init__(session)
        self._shot, self._examples, self._open = shot, examples, session.view(OpenArticle)
        self.steps = StepsView()
        self.steps.cited.connect(self.cite)
        self.article: ArticlePane | None = None
        self._files = [
            self.action(_("Open a situation…"), self._open_file, "F3", "Ctrl+O"),
            self.action(_("Save the situation…"), self._save, "F2", "Ctrl+S"),
            self.action(_("Copy the working"), self._copy, "F7", "Ctrl+Shift+C"),
            self.action(_("Print the working…"), self._print, "Ctrl+P"),
            self.action(_("Save the working as PDF…"), self._pdf),
            self.action(_("Walk through it step by step"), self._walk, "Ctrl+7"),
        ]
        self.action(_("Close the rule"), partial(self.cite, None), "Esc")
        apply = self.action(_("Apply"), self._apply, "F9")
        self.apply_button = button(
            _("Apply"), apply.trigger, name="apply", hint=_("Record the result in the battle (F9)")
        )
        shot.changed.connect(self.changed)

    def assemble(
        self, form: QWidget, top: Sequence[Item], aside: QWidget, bottom: QWidget, clear: Any
    ) -> None:
        """`aside` and `bottom` give way to an open article."""
        self._undo, self._redo = self.undo_buttons(self._shot.undo, self._shot.redo)
        self._memory = caption(_("● from the battle"))
        self._memory.setProperty("ink", "violet")
        self._next_turn = self.next_turn_button(self._end_turn, "quiet")
        clear = self.action(_("Clear"), clear, "F4")
        tools = row(
            with_menu(button(_("Examples"), None, "quiet", "examples"), self._fill_examples),
            with_menu(button(_("This shot"), None, "quiet", "files"), self._fill_files),
            None,
            self._memory,
            self._next_turn,
            self._undo,
            self._redo,
            button(_("Clear"), clear.trigger, "quiet", "clear", _("Clear the form (F4)")),
            spacing=4,
        )
        self._aside, self._bottom, self._article = aside, bottom, panel(column(spacing=2))
        self._article.hide()
        self.answer = card(*top, aside, (scrolled(self.steps), 1), (self._article, 3), bottom)
        self.answer.setMinimumWidth(px(330))
        self.set_body(row((column(tools, (scrolled(form), 1), spacing=4), 60), (self.answer, 40), spacing=0))

    def refresh(self) -> None:
        shot = self._shot
        self._undo.setEnabled(shot.can_undo)
        self._redo.setEnabled(shot.can_redo)
        self._next_turn.setText(tr(_("End turn {turn}", turn=self.session.desk.value.turn)))
        self._memory.setVisible(shot.in_battle)
        self._next_turn.setVisible(shot.in_battle)
        self.apply_button.setVisible(shot.in_battle)
        self.apply_button.setText(tr(_("Applied ✓") if shot.applied else _("Apply")))
        self._show_article()

    def _end_turn(self) -> None:
        if self._shot.in_battle:
            self._shot.next_turn()

    def _apply(self) -> None:
        shot = self._shot
        shot.apply()
        if shot.in_battle and not shot.applied:
            raise InputError(_("There is nothing to apply until every shot has its result."))

    def warnings(self) -> list[Section]:
        steps = self._shot.warnings()
        return [Section(_("Check before you apply"), steps, Tone.WARNING)] if steps else []

    def cite(self, rule: str | None) -> None:
        self._open.rule = rule
        self._show_article()

    def _show_article(self) -> None:
        rule, layout = self._open.rule, self._article.layout()
        if rule and not self.article and layout:
            from assistant.ui.widgets.article_pane import ArticlePane

            self.article = ArticlePane(self.cite, self.session.read)
            layout.addWidget(divider())
            layout.addWidget(self.article)
        if rule and self.article:
            volley = self.session.rpf.volley
            self.article.present(rule, volley.situation.house, volley)
        self._article.setVisible(rule is not None)
        self._aside.setVisible(rule is None)
        self._bottom.setVisible(rule is None)

    def _fill_examples(self, menu: QMenu) -> None:
        for title, situation in self._examples:
            self.item(menu, title, partial(self.session.show_shot, situation, govern=True))

    def _fill_files(self, menu: QMenu) -> None:
        menu.addActions(self._files)
        menu.addSeparator()
        for side in Side:
            text = _("Add the shooter to the battle: {side}", side=self.session.desk.value.side_name(side))
            self.item(menu, text, partial(self._enlist, side))

    def _enlist(self, side: Side) -> None:
        shot, desk = self._shot, self.session.desk
        name = shot.shooter_name.strip() or tr(_("Unit {number}", number=len(desk.value.units) + 1))
        desk.push(desk.value.add([shot.rules.unit_from(shot.situation, name, side)]))
        self.session.notices.tell(_("Added to the battle: {name}", name=desk.value.units[-1].name))

    def _open_file(self) -> None:
        if path := dialogs.choose_file(self, _("Open a situation"), "toml"):
            self.session.open_situation(path)

    def _save(self) -> None:
        from assistant.storage import situations

        if path := dialogs.choose_file(self, _("Save the situation"), "toml", tr(_("shot"))):
            situations.save(path, self._shot.to_save())
            self.session.notices.saved(path)

    def _copy(self) -> None:
        self.copy(working.as_text(self._shot.working(), look.language))

    def _compose(self, html: Html) -> str:
        from assistant.reports import sheets

        return sheets.shot(self._shot.working(), html)

    def _print(self) -> None:
        from assistant.ui import printing

        printing.to_printer(self, self._compose)

    def _pdf(self) -> None:
        from assistant.ui import printing

        printing.to_pdf(self, self.session.notices, tr(_("shot")), self._compose)

    def _walk(self) -> None:
        from assistant.ui.learn.state import Study

        self.session.view(Study).walk_through(self._shot.game, self._shot.to_walk())
        self.session.go("learn")
