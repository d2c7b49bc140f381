"""Pictures of the window, to look at and for the manual.

xvfb-run -a -s "-screen 0 1366x768x24" .venv/bin/python -m tests.screenshots [FOLDER]

With a folder: every screen, in both languages and themes, at the display's size. Without: docs/images.
"""

import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from assistant.battle.record import Side
from assistant.games import Game
from assistant.games.musket_pike.examples import STEPS_C_F
from assistant.games.rpf.examples import EXAMPLE_1
from assistant.i18n import LANGUAGES
from assistant.storage.rosters import read_units
from tests.ui.player import Player
from tests.ui.tour import screens

DOCS = Path(__file__).parent.parent / "docs"
RESERVES = {
    "en": ("Grenadiers, elite, 24\nJaegers, skirmishers, rifle, 12", "Dragoons, cavalry, carbine, 16"),
    "ru": ("Гренадеры, элита, 24\nЕгеря, застрельщики, штуцер, 12", "Драгуны, кавалерия, карабин, 16"),
}


def manual(player):
    session = player.session
    session.rpf.random = Random(4)
    session.show_shot(EXAMPLE_1)
    player.press("F5")
    yield "shot"
    player.window.open(DOCS / "examples" / "firefight.json")
    for side, text in zip(Side, RESERVES[session.language], strict=True):
        session.desk.push(session.desk.value.add(read_units(text, Game.RPF, side)[0]))
    player.click(player.page.tabs, "log")
    yield "battle"
    session.go("learn")
    player.pick(player.page.contents, "range")
    player.type("group.distance_cm", 12)
    yield "learn"
    session.show_shot(STEPS_C_F)
    player.type("throw.roll", 6)
    yield "musket-pike"


def take(tour, language, theme, path):
    with TemporaryDirectory() as data:
        player = Player(Path(data), language)
        player.click("dismiss welcome")
        player.session.settings.change(theme=theme)
        player.window.resize(QApplication.primaryScreen().size())
        for name in tour(player):
            QTest.qWait(60)
            player.window.grab().save(str(path).format(name.replace(" ", "-")))
        player.leave()


application = QApplication(["volley", "-style", "Fusion"])
for language in LANGUAGES:
    if len(sys.argv) > 1:
        for theme in ("light", "dark"):
            take(screens, language, theme, Path(sys.argv[1], f"{{}}-{language}-{theme}.png"))
    else:
        take(manual, language, "light", DOCS / "images" / f"{{}}-{language}.png")
