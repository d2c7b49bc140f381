"""Seeded random use of every page: no error, and no view that differs from one built afresh."""

from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QPushButton

from assistant.ui import dialogs, printing
from assistant.ui.about import About
from assistant.ui.battle.editors import EntryEditor
from assistant.ui.battle.roster import Roster
from assistant.ui.musket_pike.board import Board
from assistant.ui.rpf.own_rows import OwnRows
from assistant.ui.shot.steps import StepsView
from assistant.ui.widgets.lists import RowList
from tests.ui.player import settle

WORDS = [
    "",
    "0",
    "1",
    "3",
    "12",
    "4,5",
    "-2",
    "999",
    "1/4",
    "-",
    "x",
    "A",
    "B",
    "firer",
    "<i>&",
    "2 7 19",
    "каре",
]
UNITS = [
    "A, 24",
    "B, cavalry, 12",
    "A, cavalry",
    "B, heavy infantry, two hexes",
    "G, artillery, 3",
    "W, wagon",
]
KEYS = [f"F{n}" for n in (1, 4, 5, 5, 5, 6, 6, 7, 9, 9, 11, 12)] + ["Esc", "Tab", "Right", "Ctrl+7", "Ctrl+8"]
PAGES = ["Ctrl+1"] * 4 + ["Ctrl+2"] * 3 + ["Ctrl+3"] * 2 + ["Ctrl+4", "Ctrl+5", "Ctrl+6", "F8"]


def use(player, widget, random):
    if isinstance(widget, QLineEdit):
        words = UNITS if widget.objectName().startswith("add") else WORDS
        player.type(widget, random.choice(words), then=random.choice(["Return", "Tab"]))
    elif isinstance(widget, RowList | Roster):
        if widget.keys:
            player.pick(widget, random.choice(widget.keys))
    elif isinstance(widget, QPushButton) and widget.menu():
        widget.menu().aboutToShow.emit()
        random.choice(
            [item for item in widget.menu().actions() if item.isEnabled() and item.isVisible()]
        ).trigger()
    else:
        player.click(
            widget, at=QPoint(random.randrange(widget.width()), random.randrange(widget.height() or 1))
        )


@pytest.mark.parametrize("seed", range(6))
def test_random_use_never_fails_or_goes_stale(sit_down, monkeypatch, seed):
    monkeypatch.setattr(dialogs, "choose_file", lambda *args, **options: None)
    monkeypatch.setattr(dialogs, "confirm", lambda *args: True)
    monkeypatch.setattr(dialogs, "ask_text", lambda *args: "Аня")
    monkeypatch.setattr(printing, "to_printer", lambda *args, **options: None)
    monkeypatch.setattr(About, "open", lambda self: None)
    monkeypatch.setattr(Random, "seed", lambda self, a=None, seeded=Random.seed: seeded(self, a or seed))
    player, random = sit_down(), Random(seed)
    for step in range(1, 301):
        luck = random.random()
        if luck < 0.3:
            player.press(random.choice(PAGES if luck < 0.08 else KEYS))
        else:
            kinds = (QAbstractButton, QLineEdit, RowList, Roster, Roster, Board, StepsView)
            widgets = [w for w in player.visible() if isinstance(w, kinds) and w.isEnabled()]
            own = [widget for widget in widgets if not player.window.header.isAncestorOf(widget)]
            use(player, random.choice(own or widgets), random)
        while dialog := player.dialog:
            dialog.reject()
        if popup := QApplication.activePopupWidget():
            popup.hide()
        player.window.activateWindow()
        settle()
        if step % 20 == 0:
            player.window.header.tabs.segments["shot"].setFocus()
            for field in player.visible(QLineEdit):
                if field.objectName() in ("answer", "add first", "add second") and not field.isReadOnly():
                    field.clear()
            if player.visible(EntryEditor) or player.visible(OwnRows):
                continue  # what is typed there counts only once it is kept
            seen = player.snapshot()
            player.restyle()
            settle()
            assert seen == player.snapshot(), f"after {step} steps"
