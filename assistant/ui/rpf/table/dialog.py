"""The canvas, its tools and the live answer. Each table that can be measured goes into the shot."""

from dataclasses import replace
from functools import partial
from uuid import uuid4

from PySide6.QtWidgets import QApplication, QLayout, QMenu

from assistant.core.answer import Answer, Outcomes, State
from assistant.core.errors import InputError
from assistant.core.messages import _, joined
from assistant.core.steps import Section, Step, Tone
from assistant.games.rpf import layouts, verdicts, working
from assistant.games.rpf.examples import BLANK
from assistant.games.rpf.situation import Situation
from assistant.games.rpf.table.pieces import SHOOTER, Table
from assistant.games.rpf.volley import resolve
from assistant.ui import printing
from assistant.ui.diagrams.rpf.canvas import KEYS, TableCanvas
from assistant.ui.diagrams.rpf.drawing import Scene
from assistant.ui.look import look, px
from assistant.ui.page import BasePage
from assistant.ui.rpf.answer_dialog import AnswerDialog
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.rpf.table import paper
from assistant.ui.rpf.table.inspector import Inspector, Setting
from assistant.ui.shot.answer import AnswerView
from assistant.ui.state.notices import LAST_ACTION
from assistant.ui.state.undo_stack import UndoStack
from assistant.ui.undo_buttons import UndoButtons
from assistant.ui.user_files import save_situation
from assistant.ui.widgets.buttons import (
    action,
    button,
    icon_button,
    keyed_button,
    menu_button,
    menu_item,
    retitle,
)
from assistant.ui.widgets.labels import caption, label
from assistant.ui.widgets.layouts import card, row

_LAID_OUT = _("Laid out from the form. Move the pieces to where they really stand.")


def _answer_to(scene: Scene) -> Answer:
    """With each platoon's verdict for a working: the whole one would slow a drag."""
    if scene.shot is None:
        fault = Section(None, (Step("fault", "", scene.problem or _("Cannot measure")),), Tone.REFUSAL)
        return Answer((_("Cannot measure"),), State.REFUSED, (fault,))
    volley, sections = resolve(scene.shot), tuple(verdicts.sections(scene.shot, scene.verdicts))
    told = Answer(tuple(working.headline_parts(volley)), State.REFUSED, sections)
    outcomes = Outcomes(volley.odds, mean=volley.mean)
    return replace(told, state=State.WAITING, outcomes=outcomes) if volley.allowed else told


class TableDialog(AnswerDialog):
    def __init__(self, page: BasePage, shot: RpfShot) -> None:
        battle, base = shot.play.basis, page.session.club.stored.base or layouts.SAMPLE_BASE
        start = layouts.laid_out(shot.situation, base, {unit.name: unit.figures for unit in battle.units})
        assert start.table
        super().__init__(page, _("Measure on the table"))
        self._shot, self._sitting, self._base = shot, uuid4().hex, start.table.base
        self.history = UndoStack(Setting(start.table, replace(start, groups=BLANK.groups)))
        self.canvas = TableCanvas(*self.history.value, roaming=True)
        self.inspector = Inspector(battle, self._keep)
        self.view = AnswerView(self.pane, brief=True)
        self._start, undrawn = start.table, layouts.undrawn(shot.situation, start)
        cautions = filter(None, (None if shot.situation.table else _LAID_OUT, undrawn))
        self.undrawn = label(joined(cautions, " "), "small", ink="warn", wrap=True)  # until a piece moves
        answer = card(self.undrawn, (self.view, 1), self._outputs(), spacing="tight")
        answer.setMinimumWidth(px(330))
        self.pane.steps.picked.connect(self._light)
        self.canvas.changed.connect(self._answer)
        self.canvas.settled.connect(self._put)
        self.canvas.picked.connect(self._inspect)
        self.history.changed.connect(self._follow)
        action(self.canvas, _("Take off"), self.inspector.remove, "Del")
        retitle(self.verb, _("Done"))
        self.heading.hide()
        table = card(self._tools(), (self.canvas, 1), self.inspector)
        self._present()
        self.ask([(row((table, 70), (answer, 30)), 1)], self._finish, 1500, 900, [caption(KEYS)])
        self.canvas.setFocus()

    def _tools(self) -> QLayout:
        canvas, self._undo = self.canvas, UndoButtons(self.session, lambda: [self.history])
        return row(
            button(_("+ Enemy"), partial(self._add, "enemies"), "small", "add enemy"),
            button(_("+ Friends"), partial(self._add, "friends"), "small", "add friends"),
            menu_button(_("+ Terrain"), self._fill_scenery, "small", "add terrain"),
            menu_button(_("Presets"), self._fill_presets, "quiet", "presets"),
            None,
            self._undo,
            icon_button("minus", _("Zoom out"), partial(canvas.zoom, 0.8), "zoom out"),
            icon_button("plus", _("Zoom in"), partial(canvas.zoom, 1.25), "zoom in"),
            button(_("Show all"), canvas.fit, "quiet", "fit"),
            spacing="tight",
        )

    def _outputs(self) -> QLayout:
        copy = keyed_button(
            self, _("Copy as a picture"), self._copy, "Ctrl+Shift+C F7", "quiet", "copy picture"
        )
        self._print = action(self, _("Print…"), lambda: printing.to_printer(self, self._sheet()), "Ctrl+P")
        files = menu_button(_("Print or save"), self._fill_files, "quiet", "table files")
        return row(copy, files, None, spacing="none")

    def _fill_scenery(self, menu: QMenu) -> None:
        for key, (name, _area) in layouts.SCENERY.items():
            menu_item(menu, name, partial(self._add, key))

    def _fill_presets(self, menu: QMenu) -> None:
        for preset in layouts.PRESETS.values():
            menu_item(menu, preset.title, partial(self._preset, preset))
        menu.addSeparator()
        menu_item(menu, _("Base size"), self._ask_base)

    def _ask_base(self) -> None:
        self.canvas.select(None)
        self.inspector.setFocus()

    def _fill_files(self, menu: QMenu) -> None:
        menu.addAction(self._print)
        menu_item(menu, _("Save as PDF…"), lambda: printing.save_pdf(self, _("shot"), self._sheet()))
        menu_item(menu, _("Save the situation…"), self._save)

    def _put(self, table: Table) -> None:
        self._keep(self.history.value._replace(table=table))

    def _rearrange(self, table: Table) -> None:
        self._put(table)
        self.canvas.fit()
        self.canvas.setFocus()

    def _add(self, what: str) -> None:
        table, piece = layouts.with_new(self.canvas.table, what)
        self._rearrange(table)
        self.canvas.select(piece)

    def _preset(self, preset: layouts.Preset) -> None:
        self._rearrange(preset.arrange(self.canvas.table))

    def _keep(self, setting: Setting, typing: str | None = None) -> None:
        """A piece that is taken off, or put first, leaves its place to another."""
        if setting == self.history.value:
            return
        old, new, piece = self.history.value.table.pieces, setting.table.pieces, self.canvas.selected
        self.history.push(setting, typing)
        if piece:
            same = next((key for key in new if new[key] is old[piece]), piece)
            if same != piece or len(new) < len(old):
                self.canvas.select(same if len(new) >= len(old) else None)

    def _follow(self) -> None:
        self.notices.remove(LAST_ACTION)
        self._present()
        if self.canvas.scene.shot:
            self._shot.take_measured(self.canvas.scene.shot, self._sitting)

    def _present(self) -> None:
        self.canvas.present(*self.history.value)
        self._undo.refresh()
        self._inspect()
        self._answer()

    def _inspect(self) -> None:
        self.inspector.present(self.history.value, self.canvas.selected)

    def _answer(self) -> None:
        scene = self.canvas.scene
        self.undrawn.setVisible(bool(self.undrawn.text()) and scene.table == self._start)
        self.view.present(_answer_to(scene))

    def _light(self, step: Step) -> None:
        """A click on a platoon's line shows its arc and its sight lines."""
        steps = [line.step for line in self.pane.steps.lines if line.step]
        if (place := steps.index(step)) < len(self.canvas.scene.verdicts):
            self.canvas.select(SHOOTER, place)

    def _measured(self) -> Situation:
        scene = self.canvas.scene
        if scene.shot is None:
            raise InputError(scene.problem or _("Cannot measure"))
        return scene.shot

    def _finish(self) -> None:
        self._shot.take_measured(self._measured(), self._sitting)

    def done(self, result: int) -> None:
        """The club's next table starts with the size of base that was set here."""
        club, base = self.session.club, self.canvas.table.base
        if base != self._base:
            self._base = base
            club.keep(replace(club.stored, base=base))
        super().done(result)

    def _copy(self) -> None:
        QApplication.clipboard().setImage(paper.picture(self._measured(), look.language, answer=True))
        self.notices.tell(_("Copied to the clipboard."))

    def _sheet(self) -> printing.Compose:
        return partial(paper.sheet, resolve(self._measured()), None)

    def _save(self) -> None:
        save_situation(self, self.session, self._measured())
