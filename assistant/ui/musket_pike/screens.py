"""Musket & Pike's screens. Those of a later page are imported when it is opened."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from assistant.core.messages import _
from assistant.games.musket_pike.examples import LAID_OUT
from assistant.games.musket_pike.situation import Situation
from assistant.ui.facts.fold import Unfolded
from assistant.ui.musket_pike.board import Board
from assistant.ui.musket_pike.exchange_view import ExchangeView
from assistant.ui.musket_pike.form import PikeForm
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.page import BasePage
from assistant.ui.seam import ClubPart, Screens, ShotParts
from assistant.ui.state.play import LivePlay

if TYPE_CHECKING:
    from assistant.learn.seam import Goal
    from assistant.ui.widgets.lesson_parts import Task


def _full_shot(page: BasePage) -> ShotParts:
    form = PikeForm(shot := PikeShot(page.session.play), page.session.view(Unfolded))
    return ShotParts(form, form.refresh, ExchangeView(page, shot, brief=False), LAID_OUT)


def _short_shot(page: BasePage) -> ShotParts:
    from assistant.ui.musket_pike.short_form import PikeShortForm

    view = ExchangeView(page, shot := PikeShot(page.session.play), brief=True)
    form = PikeShortForm(page, shot, view)
    return ShotParts(form, form.refresh, view)


def _task(play: LivePlay, goal: Goal, cite: Callable[[str], object]) -> Task[Situation]:
    from assistant.ui.musket_pike.task import PikeTask

    return PikeTask(play, goal, cite)


def _club_parts() -> Mapping[str, ClubPart]:
    from assistant.ui.club.table_editor import TableEditor
    from assistant.ui.musket_pike.chart_tables import ChartTables

    return {"chart": ClubPart(_("Fire chart and tests"), lambda session: TableEditor(session, ChartTables))}


SCREENS = Screens(
    end_turn=_("Guns that have fired may fire again (Ctrl+8)"),
    sample_unit=_("Swedes, cavalry"),
    sample_shot=_("cavalry at heavy infantry"),
    phasing=False,
    log_lines=2,
    group_field="order",
    firefight="fire_types",
    shot=PikeShot,
    full_shot=_full_shot,
    short_shot=_short_shot,
    task=_task,
    scene=Board,
    club_parts=_club_parts,
)
