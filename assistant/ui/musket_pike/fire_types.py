"""Which fire types are open to the firer, and every reason why the others are closed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from assistant.core.messages import _
from assistant.core.steps import Section, Tone
from assistant.games.musket_pike import editing, legality
from assistant.games.musket_pike.terms import MOVING, Action
from assistant.games.musket_pike.working import action_name
from assistant.ui.look import tr
from assistant.ui.musket_pike.shot import PikeShot
from assistant.ui.widgets.basic import column, describe, one_tab_stop
from assistant.ui.widgets.choices import Segment
from assistant.ui.widgets.steps import StepsView

_HINTS = {
    Action.ADVANCING: _("Step forward, then fire at a penalty; the reply has none."),
    Action.SKIRMISHING: _("Stand and fire, with no penalty on either side."),
    Action.RETREATING: _("Fire at a penalty, take a reply at the same penalty, then step back."),
    Action.PISTOL: _("One pistol, at any point of a move."),
    Action.ARTILLERY: _("One shot a turn, to the front."),
}


class FireTypes(QWidget):
    cited = Signal(str)

    def __init__(self, shot: PikeShot) -> None:
        super().__init__()
        self._shot, self._presenting = shot, False
        self.rows: dict[tuple[Action, bool], tuple[Segment, StepsView]] = {}
        layout = column(spacing=3)
        self.setLayout(layout)
        for kind in [*((action, False) for action in Action), *((action, True) for action in MOVING)]:
            segment, reasons = (
                Segment(action_name(*kind), self),
                StepsView(_("Why it is closed"), ruled=False),
            )
            describe(segment, action_name(*kind), _HINTS[kind[0]])
            segment.toggled.connect(lambda on, kind=kind: self._picked(kind, on))
            reasons.cited.connect(self.cited)
            layout.addWidget(segment)
            layout.addWidget(reasons)
            self.rows[kind] = segment, reasons

    def _picked(self, kind: tuple[Action, bool], on: bool) -> None:
        if on and not self._presenting:
            self._shot.edit(lambda old: editing.with_action(old, *kind))

    def refresh(self) -> None:
        situation = self._shot.situation
        chosen = (situation.action, situation.in_hex and situation.action in MOVING)
        offered = [*legality.fire_types(situation.firer), chosen]
        self._presenting = True
        self.rows[chosen][0].setChecked(True)
        self._presenting = False
        one_tab_stop((segment for segment, _reasons in self.rows.values()), self.rows[chosen][0])
        for kind, (segment, reasons) in self.rows.items():
            refusals = legality.refusals(editing.with_action(situation, *kind)) if kind in offered else ()
            segment.label = ("✕ " if refusals else "✓ ") + tr(action_name(*kind))
            segment.setVisible(kind in offered)
            segment.update()
            reasons.present([Section(None, refusals, Tone.REFUSAL)])
            reasons.setVisible(bool(refusals))
