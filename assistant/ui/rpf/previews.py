"""On each option of a form, the chance that picking it would give."""

from fractions import Fraction
from typing import Any

from assistant.core.messages import tenths
from assistant.games.rpf.what_if import WhatIf
from assistant.ui.look import tr
from assistant.ui.rpf.shot import RpfShot
from assistant.ui.widgets.form_controls import Controls
from assistant.ui.widgets.segments import Choice, Preview, Toggle


class Previews:
    def __init__(self, shot: RpfShot) -> None:
        self._shot, self._what_if = shot, WhatIf(shot.volley, shot.index)

    def of(self, path: str, value: Any) -> Preview:
        unranged = self._shot.unranged
        if unranged and path != "group.band":
            return Preview()
        outcome, now = self._what_if.given(path, value), self._what_if.now
        if outcome is None:
            return Preview("✕", 0 if now is None else -1)
        trend = 0 if unranged else 1 if now is None else (outcome > now) - (outcome < now)
        number = f"≈{tr(tenths(outcome))}" if isinstance(outcome, Fraction) else str(outcome)
        return Preview(("", "↑ ", "↓ ")[trend] + number, trend)

    def show(self, controls: Controls) -> None:
        for path, control in controls.all.items():
            if path in ("reaction", "group.target") or control.isHidden():
                continue
            if isinstance(control, Choice):
                for value, segment in control.segments.items():
                    segment.show_preview(self.of(path, value))
            elif isinstance(control, Toggle):
                control.show_preview(self.of(path, not control.isChecked()))
