"""Says whether the printed examples still come out."""

from PySide6.QtWidgets import QLabel

from assistant.core.messages import _, joined
from assistant.games.profile import Profile
from assistant.rulebook.rpf.switches import broken_examples
from assistant.ui.look import tr
from assistant.ui.widgets.labels import restyle


def mark_examples(label: QLabel, profile: Profile) -> None:
    broken = broken_examples(profile)
    label.setText(
        "✕ " + tr(joined(broken, "; ")) if broken else "✓ " + tr(_("The printed examples come out"))
    )
    restyle(label, "ink", "bad" if broken else "good")
