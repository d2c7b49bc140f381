"""Labels and hints. Whatever text they are given stays text."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QLabel, QWidget

from assistant.reports.palette import Ink, Size
from assistant.ui.look import font, px, tr


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Sets a property that the style sheet selects on."""
    if (widget.property(name) or "") != value:
        widget.setProperty(name, value)
        # For `widget.style().polish`, PySide would first set up QStyle's hundreds of constants.
        QCoreApplication.sendEvent(widget, QEvent(QEvent.Type.Polish))
        widget.update()


def label(
    text: object = "",
    size: Size = "body",
    bold: bool = False,
    ink: Ink = "",
    wrap: bool = False,
    align: Qt.AlignmentFlag | None = None,
) -> QLabel:
    made = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setText(tr(text))
    made.setFont(font(size, bold))
    made.setProperty("ink", ink)
    if align:
        made.setAlignment(align)
    if wrap:
        made.setMinimumWidth(px(40))  # or one long word of a user's would widen the window
    return made


def title(text: object = "") -> QLabel:
    return label(text, "title", bold=True)


def caption(text: object = "", wrap: bool = False, ink: Ink = "muted") -> QLabel:
    return label(text, "caption", ink=ink, wrap=wrap)


def set_text(made: QLabel, text: object, ink: str | None = None) -> None:
    """None is no text. Without an `ink`, the label keeps the one that it has."""
    made.setText("" if text is None else tr(text))
    if ink is not None:
        restyle(made, "ink", ink)


def show_text(made: QLabel, text: object, ink: str | None = None) -> None:
    """For a label that takes no room while it has nothing to say."""
    set_text(made, text, ink)
    made.setVisible(bool(made.text()))


def as_tip(text: object) -> str:
    """Escaped by hand, since `html` would bring its table of entities into the start."""
    return f"<qt>{tr(text).replace('&', '&amp;').replace('<', '&lt;')}</qt>"


def describe(widget: QWidget, name: object, hint: object = None) -> None:
    """The accessible name, and the hint that the tooltip and the notice bar show."""
    widget.setAccessibleName(tr(name))
    if hint:
        widget.setToolTip(as_tip(said := tr(hint)))
        widget.setStatusTip(said)
        widget.setAccessibleDescription(said)


def literal(text: object) -> str:
    """For a button or a menu, where & would mark a mnemonic."""
    return tr(text).replace("&", "&&")
