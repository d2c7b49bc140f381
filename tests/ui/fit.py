"""What can be wrong with a screen. Each check yields its faults in words."""

import re
from collections import Counter
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QFontMetricsF, QPainter, QPalette, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QGraphicsView,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMainWindow,
    QPlainTextEdit,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QScroller,
    QStyle,
    QStyleOptionFrame,
    QTextEdit,
    QWidget,
)

from assistant.ui.about import About
from assistant.ui.diagrams.rpf.canvas import TableCanvas
from assistant.ui.look import font, look, px
from assistant.ui.notice_bar import NoticeBar
from assistant.ui.widgets import paint
from assistant.ui.widgets.buttons import CellButton
from assistant.ui.widgets.callout import Bubble
from assistant.ui.widgets.line_edits import Stepper
from assistant.ui.widgets.segments import Choice

MARKUP = '<b>1-й & "полк"'
_CONTROLS = (QAbstractButton, QLineEdit, QAbstractItemView, QTextEdit, QPlainTextEdit)
_LATIN = {"RPF", "Musket", "Pike", "CSV", "PDF", "Ctrl", "Shift", "Esc", "Alt", "Enter", "Delete", "English"}


class Text(NamedTuple):
    words: str
    widget: QWidget
    box: QRectF  # of the letters, in the widget
    room: QRectF  # that they were given
    ink: QColor


def shown(top, kind=QWidget):
    return [each for each in top.findChildren(kind) if each.isVisible() and each.window() is top.window()]


def as_read(widget):
    if isinstance(widget, QLabel) and widget.textFormat() == Qt.TextFormat.RichText:
        return QTextDocumentFragment.fromHtml(widget.text()).toPlainText()
    if isinstance(widget, QLineEdit):
        return widget.text() or widget.placeholderText()
    return widget.text() if isinstance(widget, QLabel) else widget.text().replace("&&", "&")


def _within(widget, kind):
    while widget and not isinstance(widget, kind):
        widget = widget.parentWidget()
    return widget


def _called(widget):
    return widget.accessibleName() or widget.objectName() or type(widget).__name__


# Room


def _room_in(field):
    field.initStyleOption(option := QStyleOptionFrame())
    inside = field.style().subElementRect(QStyle.SubElement.SE_LineEditContents, option, field)
    return inside.width() - 4  # Qt's own margins


def _is_hint(label):
    """The line at the window's foot, which repeats as much of a tooltip as fits."""
    return isinstance(label.parentWidget(), NoticeBar)


def room(top):
    """Every control and label has the room that it needs."""
    needed = (top.centralWidget() if isinstance(top, QMainWindow) else top).minimumSizeHint()
    if needed.boundedTo(top.size()) != needed:
        yield f"needs {needed.toTuple()} in {top.size().toTuple()}"
    if top.size().boundedTo(top.screen().size()) != top.size():
        yield f"larger than the display: {top.size().toTuple()}"
    for area in shown(top, QScrollArea):
        if area.widget().width() > area.viewport().width():
            yield f"a pane needs {area.widget().width()} in {area.viewport().width()}"
    for field in shown(top, QLineEdit):
        hint = field.placeholderText()
        if not field.text() and field.fontMetrics().horizontalAdvance(hint) > _room_in(field):
            yield f"clipped: {hint}"
    seen = _in_view(top)
    for widget in (*shown(top, Choice), *shown(top, QPushButton), *shown(top, QLabel)):
        words = "" if isinstance(widget, Choice | CellButton) else as_read(widget)
        if isinstance(widget, QLabel) and (not words or _is_hint(widget)):
            continue
        if isinstance(widget, QLabel) and widget.wordWrap():
            if widget.heightForWidth(widget.width()) > widget.height():
                yield f"clipped: {words}"
        elif max(map(widget.fontMetrics().horizontalAdvance, words.split("\n"))) > widget.width():
            yield f"clipped: {words}"
        if seen(widget).size() != widget.size() and not _within(widget, QAbstractScrollArea):
            yield f"out of reach: {words or _called(widget)}"


def _in_view(top):
    """Gives the part of a widget that its holders leave in view, in the coordinates of `top`."""

    @cache
    def seen(widget):
        rect = QRect(widget.mapTo(top, QPoint()), widget.size())
        return rect if widget is top else rect & seen(widget.parentWidget())

    return seen


# Text, as it is drawn


def _letters(face, rect, flags, words):
    """From the top of the capitals to the last base line."""
    sizes = QFontMetricsF(face)
    box = sizes.boundingRect(QRectF(rect), flags, words)
    return box.adjusted(0, sizes.ascent() - sizes.capHeight(), 0, -sizes.descent())


def _ink_role(widget):
    if isinstance(widget, QLineEdit) and widget.hasSelectedText():
        return QPalette.ColorRole.HighlightedText
    if isinstance(widget, QLineEdit) and not widget.text():
        return QPalette.ColorRole.PlaceholderText
    return widget.foregroundRole()


def _drawn(top):
    """A picture of it, less the text that widgets paint themselves, and all of its text."""
    texts = []

    def write(painter, rect, text, ink, size="body", bold=False, flags=paint.CENTRE):
        if text.strip() and isinstance(widget := painter.device(), QWidget):
            box, place = _letters(font(size, bold), rect, flags, text), painter.worldTransform().mapRect
            texts.append(Text(text, widget, place(box), place(QRectF(rect)), QColor(ink)))

    with patch.object(paint, "write", write):
        picture = top.grab().toImage()
    with QPainter(picture) as painter:  # a pane has no paper of its own
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
        painter.fillRect(picture.rect(), QColor(look.colours.page))
    for widget in (*shown(top, QLabel), *shown(top, QPushButton), *shown(top, QLineEdit)):
        if not isinstance(widget, CellButton) and (words := as_read(widget)):
            rect, flags = widget.contentsRect(), paint.CENTRE
            if isinstance(widget, QLabel):
                flags = int(widget.alignment()) | paint.WORDS * widget.wordWrap()
            elif isinstance(widget, QLineEdit):
                flags, margin = int(widget.alignment()) | int(Qt.AlignmentFlag.AlignVCenter), px(5) + 3
                rect.adjust(margin + widget.textMargins().left(), 0, -margin, 0)
            box = _letters(widget.font(), rect, flags, words) & QRectF(rect)
            texts.append(Text(words, widget, box, box, widget.palette().color(_ink_role(widget))))
    return picture, texts


@cache
def _luminance(rgb):
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in QColor(rgb).getRgbF()[:3]]
    return sum(weight * channel for weight, channel in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(ink, paper):
    """WCAG's ratio."""
    dark, light = sorted(_luminance(QColor(each).rgb()) for each in (ink, paper))
    return (light + 0.05) / (dark + 0.05)


def _over(ink, paper):
    """Qt makes some text fainter by letting the paper through."""
    channels = zip(ink.getRgbF()[:3], paper.getRgbF()[:3], strict=True)
    return QColor.fromRgbF(*(under + (own - under) * ink.alphaF() for own, under in channels))


def _paper(picture, box):
    scale = picture.devicePixelRatio()
    part = picture.copy(QRect(box.topLeft() * scale, box.size() * scale)).scaled(12, 6)
    return QColor(Counter(part.constBits().cast("I")).most_common(1)[0][0])


def _cut(text):
    room, holder = text.room, text.widget.parentWidget()
    if not (isinstance(holder, QAbstractScrollArea) and holder.viewport() is text.widget):
        room = room & QRectF(text.widget.rect())
    return not room.adjusted(-1, -1, 1, 1).contains(text.box)  # a letter's side bearing is empty


def text(top):
    """No text is cut, lies over another, or is faint. A pane that scrolls is looked at whole."""
    panes = [area.widget() for area in shown(top, QScrollArea) if area.verticalScrollBar().maximum()]
    for sheet in (top, *panes):
        assert sheet.updatesEnabled()
        picture, texts = _drawn(sheet)
        seen = _in_view(sheet)
        bubbles, placed = [seen(each) for each in shown(sheet, Bubble)], []
        for each in texts:
            if not each.box.isEmpty() and _cut(each):
                yield f"clipped: {each.words}"
            box = each.box.toRect().translated(each.widget.mapTo(sheet, QPoint())) & seen(each.widget)
            covered = any(map(box.intersects, bubbles)) and not _within(each.widget, Bubble)
            if box.isEmpty() or covered:
                continue
            placed.append((each.words, box))
            paper = _paper(picture, box.adjusted(0, -2, 0, 2) & seen(each.widget))
            if each.widget.isEnabled() and contrast(_over(each.ink, paper), paper) < 4.5:
                yield f"faint: {each.words}, {each.ink.name()} on {paper.name()}"
        placed.sort(key=lambda each: each[1].top())
        for after, (first, one) in enumerate(placed, 1):
            for second, other in placed[after:]:
                if other.top() > one.bottom():
                    break
                if one.intersects(other):
                    yield f"overlap: {first} and {second}"


# Ways in


def _takes_clicks(widget):
    """Not a table that is only a picture: there a click changes nothing."""
    if isinstance(widget, TableCanvas) and widget._read_only:
        return False
    own = (vars(kind) for kind in type(widget).__mro__ if kind.__module__.startswith(("assistant", "tests")))
    return any("mousePressEvent" in each or "mouseReleaseEvent" in each for each in own)


def _tab_stops(top):
    stops, widget = set(), top
    while (widget := widget.nextInFocusChain()) is not top:
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisible() and widget.isEnabled():
            stops.add(widget)
    return stops


def controls(top):
    """Each has a name, and Tab leads to it or to a neighbour from which the arrows do."""
    stops = _tab_stops(top)
    for widget in shown(top):
        if not (isinstance(widget, _CONTROLS) or _takes_clicks(widget)) or isinstance(widget, Bubble):
            continue
        if (view := _within(widget.parentWidget(), QAbstractItemView)) and view in stops:
            continue  # a table's headings and corner
        if not widget.accessibleName():
            yield f"no name: {_called(widget)}"
        ways = {widget}
        if isinstance(widget, QRadioButton) and widget.group():
            ways |= set(widget.group().buttons())
        elif stepper := _within(widget, Stepper):
            ways.add(stepper.field)
        empty = isinstance(widget, QAbstractItemView) and not widget.model().rowCount()
        if widget.isEnabled() and not empty and not ways & stops:
            yield f"no way by keyboard: {_called(widget)}"
    for action in top.findChildren(QAction):
        if (keys := action.shortcuts()) and all(re.search(r"F\d", key.toString()) for key in keys):
            yield f"only an F key: {action.text()}"
    for area in shown(top, QAbstractScrollArea):
        if not isinstance(area, QHeaderView | QGraphicsView) and not QScroller.hasScroller(area.viewport()):
            yield f"no scrolling by touch: {_called(area)}"


# Words


def markup(top):
    """A unit's name stays text, whatever is in it."""
    for widget in shown(top):
        if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
            rich = widget.textFormat() == Qt.TextFormat.RichText
            if not rich or ("полк" in widget.text()) != (MARKUP in as_read(widget)):
                yield f"read as markup: {widget.text()}"
        tip = widget.toolTip()
        if "полк" in tip and MARKUP not in QTextDocumentFragment.fromHtml(tip).toPlainText():
            yield f"read as markup: {tip}"


def english(top):
    """About names books, licences and folders, and a hint shows how to write a text in both languages."""
    for widget in () if isinstance(top, About) else shown(top):
        texts = [widget.accessibleName(), widget.statusTip().replace("Rout | Бегство", "")]
        if isinstance(widget, QAbstractButton) or (isinstance(widget, QLabel) and not _is_hint(widget)):
            texts.append(as_read(widget))
        if left := set(re.findall("[A-Za-z]{3,}", " ".join(texts))) - _LATIN:
            yield f"English: {' '.join(sorted(left))}"
