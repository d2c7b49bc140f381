"""A Musket & Pike lesson's task."""

from collections.abc import Callable
from dataclasses import replace

from assistant.core.answer import Answer
from assistant.games.musket_pike.facts import FORM
from assistant.games.musket_pike.situation import Situation
from assistant.learn.musket_pike import course, practice, story
from assistant.learn.seam import Goal, controls
from assistant.ui.look import px
from assistant.ui.musket_pike.board import Board
from assistant.ui.musket_pike.form import BoardPanel, FireTypes, PikeFacts
from assistant.ui.musket_pike.rows import ExchangeRows
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.state.play import LivePlay
from assistant.ui.widgets.lesson_parts import Task

_ON_BOARD = ("hex", "facing")


class PikeTask(Task[Situation]):
    def __init__(self, play: LivePlay, goal: Goal, cite: Callable[[str], object]) -> None:
        super().__init__()
        self.shot = shot = PikeShot(play)
        self._goal, self._facts = goal, PikeFacts(shot)
        paths = controls(goal)
        self._parts = {path: self._part(path, cite) for path in paths if path not in FORM}
        self.controls = [self._parts.get(path) or self._facts.control(FORM[path]) for path in paths]
        self.picture = self._board = None if set(paths) & set(_ON_BOARD) else Board()

    def _part(self, path: str, cite: Callable[[str], object]) -> BoardPanel | FireTypes | ExchangeRows:
        if path == "action":
            return FireTypes(self.shot)
        if path in _ON_BOARD:
            board = BoardPanel(self.shot)
            board.setMinimumHeight(px(170))
            return board
        rows = ExchangeRows(self.shot, cite)
        rows.refresh()
        rows.setFocusProxy(rows.rows[self._goal["stage"]].die)
        return rows

    def solve(self, wanted: Situation) -> None:
        self.shot.play.load(wanted)

    def met(self, wanted: Situation) -> bool:
        return course.met(self.shot.situation, self._goal)

    def refresh(self) -> Answer:
        exchange, situation = self.shot.exchange, self.shot.situation
        self._facts.refresh()
        for part in self._parts.values():
            part.refresh()
        if self._board:
            self._board.present(situation)
        sections = tuple(practice.working_of(exchange))
        return replace(self.shot.answer(), sections=sections, about=(story.tell(situation),))
