"""RPF!'s screens. Those of a later page are imported when it is opened."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from assistant.core.messages import _
from assistant.games.rpf.examples import EXAMPLES
from assistant.games.rpf.situation import Situation
from assistant.ui.facts.fold import Unfolded
from assistant.ui.page import BasePage
from assistant.ui.rpf.dialog_buttons import table_button
from assistant.ui.rpf.form import RpfForm
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.rpf.volley_view import VolleyView
from assistant.ui.seam import ClubPart, Screens, ShotParts
from assistant.ui.state.play import LivePlay

if TYPE_CHECKING:
    from assistant.learn.seam import Goal
    from assistant.ui.widgets.lesson_parts import Scene, Task


def _full_shot(page: BasePage) -> ShotParts:
    shot, unfolded = RpfShot(page.session.play), page.session.view(Unfolded)
    form = RpfForm(shot, unfolded, partial(_ask_condition, page), partial(table_button, page, shot))
    return ShotParts(form, form.refresh, VolleyView(page, shot, brief=False), EXAMPLES)


def _short_shot(page: BasePage) -> ShotParts:
    from assistant.ui.rpf.short_form import RpfShortForm

    view = VolleyView(page, shot := RpfShot(page.session.play), brief=True)
    form = RpfShortForm(page, shot, view)
    return ShotParts(form, form.refresh, view)


def _task(play: LivePlay, goal: Goal, cite: Callable[[str], object]) -> Task[Situation]:
    from assistant.ui.rpf.lesson_table import DragTask
    from assistant.ui.rpf.task import RpfTask

    return DragTask(play, goal["table"]) if "table" in goal else RpfTask(play, goal)


def _scene() -> Scene[Situation]:
    from assistant.ui.rpf.lesson_table import TableScene

    return TableScene()


def _club_parts() -> Mapping[str, ClubPart]:
    from assistant.ui.club.table_editor import TableEditor
    from assistant.ui.rpf.house_editor import HouseEditor
    from assistant.ui.rpf.own_rows import OwnRows
    from assistant.ui.rpf.switch_cards import SwitchCards

    return {
        "rulings": ClubPart(_("Rulings"), SwitchCards),
        "house": ClubPart(_("Printed tables"), HouseEditor),
        "own": ClubPart(_("Conditions and weapons"), OwnRows),
        "tests": ClubPart(_("Tests"), TableEditor),
    }


def _ask_condition(page: BasePage) -> None:
    from assistant.ui.rpf.own_rows import ask_condition

    ask_condition(page, page.session)


SCREENS = Screens(
    end_turn=_("Clears movement, and moves “fired” to “fired last turn” (Ctrl+8)"),
    sample_unit=_("Grenadiers, veterans, 24"),
    sample_shot=_("24 veterans at cavalry, 5 cm"),
    phasing=True,
    log_lines=1,
    group_field="moved",
    firefight="reply",
    shot=RpfShot,
    full_shot=_full_shot,
    short_shot=_short_shot,
    task=_task,
    scene=_scene,
    club_parts=_club_parts,
    ask_condition=_ask_condition,
)
