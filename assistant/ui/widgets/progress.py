"""How much of a long job is done."""

from PySide6.QtWidgets import QProgressBar

from assistant.ui.look import look, px
from assistant.ui.widgets.labels import describe


def progress_bar(job: object) -> QProgressBar:
    bar, colours = QProgressBar(), look.colours
    bar.setTextVisible(False)
    bar.setFixedHeight(px(8))
    bar.setStyleSheet(
        f"QProgressBar {{ background:{colours.line}; border:0 }}"
        f"QProgressBar::chunk {{ background:{colours.accent} }}"
    )
    describe(bar, job)
    return bar
