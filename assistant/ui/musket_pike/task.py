"""A Musket & Pike lesson's task."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from assistant.core.answer import Answer
from assistant.games.musket_pike.facts import FORM
from assistant.learn import tasks
from assistant.learn.musket_pike import course, practice, story
from assistant.learn.seam import Goal
from assistant.ui.learn.task import Task
from assistant.ui.look import px
from assistant.ui.musket_pike.board import Board
from assistant.ui.musket_pike.board_panel import BoardPanel
from assistant.ui.musket_pike.facts import PikeFacts
from assistant.ui.musket_pike.fire_types import FireTypes
from assistant.ui.musket_pike.rows import ExchangeRows
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.state.play import LivePlay


class PikeTask(Task):
    def __init__(self, play: LivePlay, goal: Goal, cite: Callable[[str], object]) -> None:
        super().__init__()
        self.shot = shot = PikeShot(play)
        self._goal, self._facts = goal, PikeFacts(shot)
        self._parts: list[BoardPanel | FireTypes | ExchangeRows] = []
        controls: list[QWidget] = []
        for path in tasks.controls(goal):
            if path in FORM:
                controls.append(self._facts.control(FORM[path]))
                continue
            on_board = path in ("hex", "facing")
            self._parts.append(
                BoardPanel(shot, tall=False)
                if on_board
                else FireTypes(shot)
                if path == "action"
                else ExchangeRows(shot, cite)
            )
            controls.append(self._parts[-1])
        self.controls = controls
        self.picture = self._board = None if any(isinstance(p, BoardPanel) for p in self._parts) else Board()
        for part in self._parts:
            if isinstance(part, BoardPanel):
                part.setMinimumHeight(px(210))
            elif isinstance(part, ExchangeRows):
                part.refresh()
                part.setFocusProxy(part.rows[goal["stage"]].die)

    def solve(self, wanted: Any) -> None:
        self.shot.play.load(wanted)

    def met(self, wanted: Any) -> bool:
        return course.met(self.shot.situation, self._goal)

    def refresh(self) -> Answer:
        exchange, situation = self.shot.exchange, self.shot.situation
        self._facts.refresh()
        for part in self._parts:
            part.refresh()
        if self._board:
            self._board.present(situation)
        sections = tuple(practice.working_of(exchange))
        return replace(self.shot.answer(), sections=sections, about=(story.tell(situation),))
