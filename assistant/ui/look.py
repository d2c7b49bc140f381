"""The language, colours, text size and game that everything on screen is drawn with."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from assistant.games import Game
from assistant.i18n import say
from assistant.reports.palette import DARK, GAPS, LIGHT, SIZES, Colours, Gap, Size

if TYPE_CHECKING:
    from assistant.reports.html import Html

ICON = Path(__file__).with_name("icon.svg").as_posix()  # a style sheet takes no backslashes
ASSETS = Path(__file__).with_name("assets")  # packaging/assets.py fills it

_NARROWEST = 70  # the width that the pages need, in text sizes
_LOWEST = 48  # and the height


class _Look:
    language = "en"
    colours: Colours = LIGHT
    game = next(iter(Game))
    em = 14  # the body text's size in pixels


look = _Look()


def tr(value: object) -> str:
    return say(value, look.language)


def html() -> "Html":
    from assistant.reports.html import Html  # the first page shows none

    return Html(look.language, look.colours)


def px(size: float) -> int:
    """A length as designed for 14-pixel text."""
    return round(size * look.em / 14)


def gap(name: Gap) -> int:
    return px(GAPS[name])


@cache
def _family() -> str:
    faces = [QFontDatabase.addApplicationFontFromData(path.read_bytes()) for path in ASSETS.glob("*.ttf")]
    return QFontDatabase.applicationFontFamilies(faces[0])[0]


@cache
def _font(pixels: int, bold: bool) -> tuple[QFont, QFontMetrics]:
    made = QFont(_family())
    made.setPixelSize(pixels)
    made.setBold(bold)
    return made, QFontMetrics(made)


def _pixels(size: Size) -> int:
    return max(px(SIZES[size]), min(11, look.em - 1))


def font(size: Size = "body", bold: bool = False) -> QFont:
    return _font(_pixels(size), bold)[0]


def metrics(size: Size = "body", bold: bool = False) -> QFontMetrics:
    return _font(_pixels(size), bold)[1]


@lru_cache(maxsize=2048)
def _advance(text: str, pixels: int, bold: bool) -> int:
    return _font(pixels, bold)[1].horizontalAdvance(text)


def text_width(text: object, size: Size = "body", bold: bool = False) -> int:
    return _advance(tr(text), _pixels(size), bold)


def elided(text: object, room: int, size: Size = "body", bold: bool = False, name: bool = False) -> str:
    """Cut to fit. A `name` loses its middle, since units' names often differ only at the end."""
    where = Qt.TextElideMode.ElideMiddle if name else Qt.TextElideMode.ElideRight
    return metrics(size, bold).elidedText(tr(text), where, room)


@cache
def colour(name: str) -> QColor:
    return QColor(name)


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour(c.well), colour(c.page))
    for name, roles in (
        (c.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (c.card, (role.Base, role.ToolTipBase)),
        (c.well, (role.AlternateBase,)),
        (c.accent, (role.Highlight, role.Link, role.Accent)),
        (c.on_accent, (role.HighlightedText,)),
        (c.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, colour(name))
    return palette


def _style_sheet(c: Colours) -> str:
    round_, pad = f"border-radius:{px(6)}px", f"padding:{px(5)}px {px(11)}px"
    return f"""
    #card {{ background:{c.card}; border:1px solid {c.line}; border-radius:{px(10)}px }}
    #empty {{ background:{c.well}; {round_} }}
    #header {{ background:{c.card}; border-bottom:1px solid {c.line} }}
    #notice {{ background:{c.tint}; border-top:1px solid {c.accent} }}
    #error {{ background:{c.card}; border-top:2px solid {c.bad} }}
    #banner {{ background:{c.tint}; {round_} }}
    QPlainTextEdit {{ background:{c.card}; border:1px solid {c.line}; {round_} }}
    #rule {{ background:{c.line} }}
    QLabel[ink=muted] {{ color:{c.muted} }}  QLabel[ink=bad] {{ color:{c.bad} }}
    QLabel[ink=accent] {{ color:{c.accent} }}  QLabel[ink=good] {{ color:{c.good} }}
    QLabel[ink=own] {{ color:{c.own} }}  QLabel[ink=warn] {{ color:{c.warn} }}
    QPushButton {{ background:{c.card}; color:{c.text}; border:1px solid {c.line}; {round_}; {pad} }}
    QPushButton {{ outline:0 }}
    QPushButton[kind=quiet], QPushButton[kind=icon] {{ background:transparent; border-color:transparent }}
    QPushButton[kind=quiet] {{ color:{c.accent}; padding:{px(4)}px {px(7)}px }}
    QPushButton[kind=icon] {{ padding:{px(4)}px }}
    QPushButton[kind=link] {{ color:{c.accent}; background:transparent; border-color:transparent; padding:0 }}
    QPushButton[kind=house], QPushButton[ink=own] {{ color:{c.own}; border-color:{c.own} }}
    QPushButton[kind=badge] {{ padding:0 {px(7)}px; text-align:left }}
    QPushButton[kind=chip] {{ background:{c.well}; padding:0; border-radius:{px(10)}px }}
    QPushButton[kind=head] {{ color:{c.accent}; padding:0; border-radius:{px(10)}px }}
    QPushButton[kind=ask] {{ color:{c.warn}; padding:0; border-color:transparent }}
    QPushButton[kind=unread] {{ color:{c.bad}; padding:0; border:1px dotted {c.bad} }}
    QPushButton[state=remembered] {{ color:{c.own} }}
    QPushButton[kind=small] {{ padding:{px(5)}px {px(7)}px }}
    QPushButton:hover, QPushButton:checked {{ background:{c.tint} }}
    QPushButton:focus {{ border:1px solid {c.accent}; background:{c.tint} }}
    QPushButton[kind=primary] {{ background:{c.accent}; color:{c.on_accent}; border-color:{c.accent} }}
    QPushButton[kind=primary]:focus {{ border:2px solid {c.text}; padding:{px(5) - 1}px {px(11) - 1}px }}
    QPushButton:disabled {{ color:{c.muted}; background:transparent; border:1px solid {c.well} }}
    QPushButton[kind=icon]:disabled, QPushButton[kind=quiet]:disabled {{ border-color:transparent }}
    QPushButton[kind=option] {{ padding:{px(8)}px {px(4)}px; background:{c.well} }}
    QPushButton[kind=option]:hover, QPushButton[kind=option]:focus {{ background:{c.tint} }}
    QPushButton[state=picked] {{ color:{c.accent}; background:{c.tint}; border-color:{c.accent} }}
    QPushButton[state=right] {{ color:{c.good}; border:2px solid {c.good} }}
    QPushButton[state=wrong] {{ color:{c.bad}; border:1px dashed {c.bad} }}
    QPushButton::menu-indicator {{ width:0 }}
    QLineEdit {{ background:{c.card}; border:1px solid {c.line}; {round_}; padding:{px(4)}px {px(5)}px }}
    QLineEdit {{ placeholder-text-color:{c.muted} }}
    QLineEdit[kind=title] {{ border-color:transparent; background:transparent }}
    QLineEdit:focus, QLineEdit[kind=title]:hover {{ border-color:{c.accent} }}
    QLineEdit[kind=die] {{ border:0; background:transparent; padding:0; color:{c.accent} }}
    QLineEdit:disabled {{ background:{c.well}; color:{c.muted} }}
    QLineEdit[state=remembered] {{ border-color:{c.own}; color:{c.own} }}
    QLineEdit[state=bad] {{ border-color:{c.bad}; color:{c.bad} }}
    QMenu {{ background:{c.card}; border:1px solid {c.line}; padding:4px }}
    QMenu::item {{ padding:{px(6)}px {px(16)}px }}
    QMenu::item:selected {{ background:{c.tint}; color:{c.text} }}
    QMenu::item:disabled {{ color:{c.muted} }}
    QMenu::separator {{ height:1px; background:{c.line}; margin:4px }}
    QToolTip {{ background:{c.card}; color:{c.text}; border:1px solid {c.line}; padding:4px }}
    QScrollArea, QScrollArea > #viewport, #scrolled,
    QTextBrowser, QListView[kind=rows] {{ background:transparent; border:0 }}
    QTableView {{ background:{c.card}; border:1px solid {c.line}; gridline-color:{c.line} }}
    QTableView:focus {{ border-color:{c.accent} }}
    QHeaderView {{ background:{c.card} }}
    QHeaderView::section, QTableCornerButton::section {{
        background:{c.card}; color:{c.muted}; border:0; border-bottom:1px solid {c.line}; padding:{px(4)}px }}
    QProgressBar {{ background:{c.line}; border:0 }}  QProgressBar::chunk {{ background:{c.accent} }}
    QScrollBar {{ background:transparent; border:0 }}
    QScrollBar:vertical {{ width:10px }}  QScrollBar:horizontal {{ height:10px }}
    QScrollBar::handle {{ background:{c.muted}; border-radius:2px; margin:3px }}
    QScrollBar::handle {{ min-height:24px; min-width:4px }}
    QScrollBar::handle:disabled {{ background:transparent }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width:0; height:0 }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background:transparent }}
    """


@cache
def _qt_catalogue(language: str) -> QTranslator:
    translator = QTranslator()
    translator.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return translator


def em_for(text_size: int) -> int:
    """The body text's size at this percentage, as far as the screen has room."""
    screen = QApplication.primaryScreen().size()
    roomy = min(screen.height() // 56, screen.width() // 100, 20)  # a large screen gets larger type
    usual = 12 if screen.height() < 700 else max(roomy, 14)
    usual = max(min(usual, screen.height() // _LOWEST), 6)  # a small screen that the system enlarges
    return min(round(usual * text_size / 100), max(screen.width() // _NARROWEST, usual))


def adopt(language: str, theme: str, text_size: int, game: Game) -> None:
    QApplication.removeTranslator(_qt_catalogue(look.language))
    QApplication.installTranslator(_qt_catalogue(language))
    # Every page is built afresh, so no widget needs telling.
    QApplication.removePostedEvents(None, QEvent.Type.LanguageChange)  # type: ignore[arg-type]
    QLocale.setDefault(QLocale(language))
    if theme == "system":
        theme = "dark" if QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    look.language, look.colours = language, DARK if theme == "dark" else LIGHT
    look.em, look.game = em_for(text_size), game
    QApplication.setPalette(_palette(look.colours))
    QApplication.setFont(font())


def dress(window: QWidget) -> None:
    """Last of all: under a style sheet, each widget is styled again whenever it gets a new parent."""
    sheet = _style_sheet(look.colours)
    # Setting the icon here spares the start PySide's setting up of QIcon. Qt keeps each one that it is given.
    if not window.testAttribute(Qt.WidgetAttribute.WA_SetWindowIcon):
        sheet += f"QMainWindow {{ qproperty-windowIcon:url({json.dumps(ICON, ensure_ascii=False)}) }}"
    window.setStyleSheet(sheet)
