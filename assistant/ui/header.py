"""The window's header: the game, the pages, the box, undo, the rules in force and the language."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QMenu

from assistant.core.messages import _
from assistant.games import TITLES, Game
from assistant.i18n import LANGUAGES
from assistant.storage.settings import TEXT_SIZES
from assistant.ui.box.box import Box
from assistant.ui.club_badge import ClubBadge
from assistant.ui.look import em_for, look, px
from assistant.ui.state.session import Session
from assistant.ui.state.undo_stack import Undoable
from assistant.ui.undo_buttons import UndoButtons
from assistant.ui.widgets.buttons import action, button, icon_button, menu_choice, menu_item, with_menu
from assistant.ui.widgets.labels import describe
from assistant.ui.widgets.layouts import row
from assistant.ui.widgets.segments import Choice

PAGES = {"shot": _("Shot"), "battle": _("Battle"), "learn": _("Learn"), "rules": _("Rules")}
_THEMES = {"system": _("As the system"), "light": _("Light theme"), "dark": _("Dark theme")}


class Header(QFrame):
    def __init__(self, session: Session, box: Box, in_view: Callable[[], Sequence[Undoable]]) -> None:
        super().__init__()
        self._session, settings = session, session.settings
        self.undo = UndoButtons(session, in_view)
        self.setObjectName("header")
        games = Choice(_("Game"), TITLES, lambda game: settings.change(game=game)).rigid()
        games.present(session.game)
        for game, segment in games.segments.items():
            segment.setObjectName(f"header {game}")
        self.tabs = Choice(_("Page"), PAGES, session.go, tab=True)
        self.tabs.setFixedWidth(self.tabs.sizeHint().width() - px(48))
        for number, (page, name) in enumerate(PAGES.items(), 1):
            action(self, name, partial(session.go, page), f"Ctrl+{number}")
            describe(self.tabs.segments[page], name, f"Ctrl+{number}")
        other = next(code for code in LANGUAGES if code != settings.language)
        translate, find = partial(settings.change, language=other), _("Describe a shot or find a rule")
        self._actions = [
            action(self, find, box.take_keyboard, "F1", "Ctrl+Space", "Ctrl+F"),
            action(self, _("Club profile"), partial(session.go, "club"), "Ctrl+5"),
            action(self, _("The answer, full screen"), self._full_screen, "F11", "Ctrl+Shift+F"),
            action(self, _("Other game"), self._other_game, "Ctrl+6"),
            action(self, _("Other language"), translate, "F8", "Ctrl+L"),
        ]
        language = button(other.upper(), translate, "quiet", f"header {other}", _("Other language"))
        badge = ClubBadge(session)
        menu = with_menu(icon_button("menu", _("Menu"), None, "menu"), self._fill_menu)
        action(self, _("Menu"), menu.showMenu, "F10", "Ctrl+M")
        tools = row(self.undo, row(badge, badge.standard, spacing="none"), language, menu, spacing="tight")
        self.setLayout(row(games, self.tabs, (box, 1), tools, margin=("wide", "tight", "normal", "tight")))
        self.setMinimumWidth(px(500))
        session.page_changed.connect(self._refresh)
        self._refresh()
        badge.refresh()

    def _refresh(self) -> None:
        self.tabs.present(self._session.page)

    def _other_game(self) -> None:
        self._session.settings.change(game=next(game for game in Game if game is not self._session.game))

    def _keep(self, restoring: bool) -> None:
        from assistant.ui import backup

        (backup.restore if restoring else backup.back_up)(self, self._session)

    def _about(self) -> None:
        from assistant.ui.about import About

        About(self, self._session)

    def _full_screen(self) -> None:
        from assistant.ui import full_screen

        full_screen.flip(self.window(), self._session)

    def _fill_menu(self, menu: QMenu) -> None:
        settings = self._session.settings
        menu.addActions([*self.undo.actions(), *self._actions])
        menu.addSeparator()
        menu_choice(menu, _THEMES, lambda theme: settings.change(theme=theme), settings.now.theme)
        menu.addSeparator()
        # On a small screen the larger ones all come to the same; only the first of those is offered.
        for em, size in sorted({em_for(size): size for size in reversed(TEXT_SIZES)}.items()):
            name = _("Text size {size}%", size=size)
            menu_item(menu, name, partial(settings.change, text_size=size), em == look.em)
        menu.addSeparator()
        menu_item(menu, _("Back up everything…"), partial(self._keep, False))
        menu_item(menu, _("Restore from a backup…"), partial(self._keep, True))
        menu_item(menu, _("About Volley"), self._about)
