"""RPF!'s side of the window's seam."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from assistant.core.messages import _
from assistant.ui.seam import ClubPart

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from assistant.ui.battle.shot_panel import ShotPanel
    from assistant.ui.learn.task import Scene, Task
    from assistant.ui.page import BasePage
    from assistant.ui.shot.page import ShotPage
    from assistant.ui.state.play import LivePlay
    from assistant.ui.state.session import Session
    from assistant.ui.widgets.canvas import Gallery

END_TURN = _("Clears movement, and moves “fired” to “fired last turn” (Ctrl+8)")
SAMPLE_UNIT = _("Grenadiers, veterans, 24")
PHASING = True
LOG_LINES = 1
GROUP_FIELD = "moved"
FIREFIGHT = "reply"


def shot_page(session: Session) -> ShotPage:
    from assistant.ui.rpf.shot_page import RpfShotPage

    return RpfShotPage(session)


def shot_panel(page: BasePage) -> ShotPanel:
    from assistant.ui.rpf.shot_panel import RpfPanel

    return RpfPanel(page)


def club_parts() -> Mapping[str, ClubPart]:
    from assistant.ui.rpf.house_editor import HouseEditor
    from assistant.ui.rpf.own_rows import OwnRows
    from assistant.ui.rpf.switch_cards import SwitchCards

    return {
        "rulings": ClubPart(_("Rulings"), SwitchCards),
        "house": ClubPart(_("Printed tables"), HouseEditor),
        "own": ClubPart(_("Conditions and weapons"), OwnRows),
    }


def task(play: LivePlay, goal: Mapping[str, Any], cite: Callable[[str], object]) -> Task:
    from assistant.ui.rpf.lesson_table import DragTask
    from assistant.ui.rpf.task import RpfTask

    return DragTask(play, goal["table"]) if "table" in goal else RpfTask(play, goal)


def scene() -> Scene:
    from assistant.ui.rpf.lesson_table import TableScene

    return TableScene()


def gallery() -> Gallery:
    from assistant.ui.rpf.pictures import GALLERY

    return GALLERY


def add_condition(parent: QWidget, session: Session) -> Callable[[], object]:
    def ask() -> None:
        from assistant.ui.rpf.own_rows import ask_condition

        ask_condition(parent, session)

    return ask
