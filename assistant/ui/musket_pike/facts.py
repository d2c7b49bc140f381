"""The Musket & Pike exchange in progress as a subject of facts."""

from assistant.battle.musket_pike import unit_memory
from assistant.core.messages import _, joined
from assistant.games.facts import Fact, Value
from assistant.games.musket_pike.facts import FORM
from assistant.games.musket_pike.legality import replies
from assistant.ui.facts.subject import Subject
from assistant.ui.facts.view import FactView
from assistant.ui.musket_pike.shot import PikeShot

_REPLIES = "enemy.replies"
_ON_THE_BOARD = ("kind", "two_hex")


class PikeFacts(FactView):
    def __init__(self, shot: PikeShot) -> None:
        subject = Subject(self._value, self._change, self._applies, self._remembered)
        super().__init__(subject.in_play(shot.play), shot.notices)
        self._shot = shot

    def of(self, role: str) -> list[Fact]:
        """The firer's, or the picked enemy's."""
        return [fact for fact in FORM.values() if fact.whose == role]

    def beside_board(self, role: str) -> list[Fact]:
        """For chips: without what the counters show, and with no chip for what the roster or the rows do."""
        silent = {"strength": range(1000), "distance": range(1000), "replies": (1, 2)}
        rows = (fact for fact in self.of(role) if fact.key not in _ON_THE_BOARD)
        return [fact._replace(usual=silent.get(fact.key, fact.usual)) for fact in rows]

    def _applies(self, path: str) -> bool:
        return path not in FORM or self._shot.applies(path)

    def _value(self, path: str) -> Value:
        """The replies that the rules leave. The player's word is kept for when they allow more."""
        shot = self._shot
        value: Value = len(replies(shot.situation, shot.enemy)[0]) if path == _REPLIES else shot.value(path)
        return value

    def _change(self, path: str, value: Value, typing: bool) -> None:
        self._shot.change(path, (value or None) if path.endswith(".strength") else value, typing)
        if path == _REPLIES and self._value(path) != value:
            self.refresh()
            why = replies(self._shot.situation, self._shot.enemy)[1]
            one_hex = joined([_("A counter of one hex fires once"), "(10.1.4)"], " ")
            self.notices.tell(
                joined([why.text, f"({why.rule})"], " ") if why and why.id != "unknown_range" else one_hex
            )

    def _remembered(self) -> set[str]:
        situation = self._shot.situation
        known = unit_memory.memory(self._shot.play.basis, situation)
        return {f"firer.{key}" for key, value in known.items() if getattr(situation.firer, key) == value}
