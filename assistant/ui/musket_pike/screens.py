"""Musket & Pike's side of the window's seam."""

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

END_TURN = _("Guns that have fired may fire again (Ctrl+8)")
SAMPLE_UNIT = _("Swedes, cavalry")
PHASING = False
LOG_LINES = 2
GROUP_FIELD = "order"
FIREFIGHT = "fire_types"


def shot_page(session: Session) -> ShotPage:
    from assistant.ui.musket_pike.shot_page import PikeShotPage

    return PikeShotPage(session)


def shot_panel(page: BasePage) -> ShotPanel:
    from assistant.ui.musket_pike.shot_panel import PikePanel

    return PikePanel(page)


def club_parts() -> Mapping[str, ClubPart]:
    from assistant.ui.musket_pike.chart_editor import ChartEditor

    return {"chart": ClubPart(_("Musket & Pike chart"), ChartEditor)}


def task(play: LivePlay, goal: Mapping[str, Any], cite: Callable[[str], object]) -> Task:
    from assistant.ui.musket_pike.task import PikeTask

    return PikeTask(play, goal, cite)


def scene() -> Scene:
    from assistant.ui.musket_pike.board import Board

    return Board()


def gallery() -> Gallery:
    from assistant.ui.musket_pike.pictures import GALLERY

    return GALLERY


def add_condition(parent: QWidget, session: Session) -> None:
    return None
