"""The Musket & Pike exchange in progress as a subject of facts."""

from assistant.battle.musket_pike import unit_memory
from assistant.games.facts import Fact, Value
from assistant.games.musket_pike.facts import FORM
from assistant.ui.facts.subject import Subject
from assistant.ui.facts.view import FactView
from assistant.ui.musket_pike.shot import PikeShot

_ON_THE_BOARD = ("kind", "two_hex")


class PikeFacts(FactView):
    def __init__(self, shot: PikeShot) -> None:
        super().__init__(Subject(shot.value, self._change, shot.applies, self._remembered), shot.notices)
        self._shot = shot

    def of(self, role: str) -> list[Fact]:
        """The firer's, or the picked enemy's."""
        return [fact for fact in FORM.values() if fact.whose == role]

    def beside_board(self, role: str) -> list[Fact]:
        """For chips: without what the counters show, and with no chip for what the roster or the rows do."""
        silent = {"strength": range(1000), "distance": range(1000), "replies": (1, 2)}
        rows = (fact for fact in self.of(role) if fact.key not in _ON_THE_BOARD)
        return [fact._replace(usual=silent.get(fact.key, fact.usual)) for fact in rows]

    def _change(self, path: str, value: Value, typing: bool) -> None:
        self._shot.change(path, (value or None) if path.endswith(".strength") else value, typing)

    def _remembered(self) -> set[str]:
        situation = self._shot.situation
        known = unit_memory.memory(self._shot.play.basis, situation)
        return {f"firer.{key}" for key, value in known.items() if getattr(situation.firer, key) == value}
