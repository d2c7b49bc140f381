"""The firer's fire types. A closed one is marked, and its hint gives every reason."""

from PySide6.QtWidgets import QWidget

from assistant.core.messages import Msg, _, joined, pgettext
from assistant.games.musket_pike import editing, legality
from assistant.games.musket_pike.terms import MOVING, Action
from assistant.games.musket_pike.working import action_name
from assistant.ui.look import tr
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.widgets.buttons import Act
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import column
from assistant.ui.widgets.segments import Choice
from assistant.ui.widgets.tab_order import tab_after

FireType = tuple[Action, bool]  # and whether it is fired inside the hex
_SHORT = {
    Action.ADVANCING: pgettext("fire type", "Advancing"),
    Action.SKIRMISHING: _("Skirmishing"),
    Action.RETREATING: pgettext("fire type", "Retreating"),
    Action.PISTOL: pgettext("fire type", "Pistol"),
    Action.ARTILLERY: _("Artillery fire"),
    Action.REACTION: pgettext("fire type", "Reaction"),
}
_HINTS = {
    Action.ADVANCING: _("Step forward, then fire at a penalty; the reply has none."),
    Action.SKIRMISHING: _("Stand and fire, with no penalty on either side."),
    Action.RETREATING: _("Fire at a penalty, take a reply at the same penalty, then step back."),
    Action.PISTOL: _("One pistol, at any point of a move."),
    Action.ARTILLERY: _("One shot a turn, to the front."),
    Action.REACTION: _("An inactive unit fires at an enemy that moves. This is in 9.4, outside the source."),
}


def _short(action: Action, in_hex: bool) -> Msg:
    return _("{action} inside the hex", action=_SHORT[action]) if in_hex else _SHORT[action]


class FireTypes(QWidget):
    def __init__(self, shot: PikeShot, tapped: Act | None = None) -> None:
        super().__init__()
        self._shot, self._tapped, self._layout = shot, tapped, column()
        self._choices: dict[tuple[FireType, ...], Choice] = {}
        self.setLayout(self._layout)

    def _pick(self, kind: FireType) -> None:
        with self._shot.notices.reporting():
            self._shot.change("action", kind)

    def refresh(self) -> None:
        shot, situation = self._shot, self._shot.situation
        chosen = (situation.action, situation.in_hex and situation.action in MOVING)
        offered = tuple(dict.fromkeys([*legality.fire_types(situation.firer), chosen]))
        if offered not in self._choices:
            options = {kind: joined(["✕", _short(*kind)], " ") for kind in offered}  # with room for the mark
            made = self._choices[offered] = Choice(_("Fire type"), options, self._pick)
            made.setObjectName("action")
            for segment in made.segments.values() if self._tapped else ():
                segment.tapped.connect(self._tapped)
            self._layout.addWidget(made)
            tab_after(made, self)
        for each, choice in self._choices.items():
            choice.setVisible(each == offered)
        self._choices[offered].present(chosen)
        for kind in offered:
            segment = self._choices[offered].segments[kind]
            trial = situation if kind == chosen else editing.changed(situation, shot.enemy, "action", kind)
            reasons = [joined([step.text, f"({step.rule})"], " ") for step in legality.refusals(trial)]
            segment.label = "✕ " * bool(reasons) + tr(_short(*kind))
            describe(segment, action_name(*kind), joined(reasons, "; ") if reasons else _HINTS[kind[0]])
            segment.update()
