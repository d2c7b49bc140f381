"""Pictures of the window, to look at and for the manual.

xvfb-run -a -s "-screen 0 1366x768x24" .venv/bin/python -m tests.screenshots [FOLDER]

With a folder: every screen, in both languages and themes, at the display's size. Without: docs/images,
whose animations need ImageMagick.
"""

import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from assistant.battle.record import Side
from assistant.games import Game
from assistant.games.club_tests.examples import EXAMPLES
from assistant.games.musket_pike.examples import LAID_OUT
from assistant.games.profile import Profile
from assistant.games.rpf import editing
from assistant.games.rpf.examples import EXAMPLE_1
from assistant.games.rpf.layouts import patch
from assistant.games.rpf.table.pieces import Ground
from assistant.games.rpf.terms import Band
from assistant.i18n import LANGUAGES
from assistant.learn.musket_pike.practice import practising
from assistant.learn.rpf import layouts
from assistant.rulebook.rpf.example_shots import shot
from tests.ui.player import Player
from tests.ui.tour import in_front, screens

DOCS = Path(__file__).parent.parent / "docs"
SAID = {
    "en": "24 veterans, first volley, at cavalry in a wood, 5 cm",
    "ru": "24 ветерана, первый залп, по коннице в лесу, 5 см",
}
TABLE = editing.on_table(
    shot(), layouts.table(layouts.unit(7), layouts.enemy(5, 6, 7, 200), patch(Ground.LIGHT, 3, 2.5, 15, 3.5))
)


def manual(player):
    """The Musket & Pike picture has the lessons' made-up chart."""
    session = player.session
    session.play.random = Random(4)
    session.show_shot(EXAMPLE_1)
    player.press("F5")
    yield "shot"
    session.show_shot(TABLE)
    player.click("measure")
    player.dialog.resize(player.window.size())
    yield "table"
    player.dialog.reject()
    session.go("battle")
    player.page.menu.example.trigger()
    for unit in (
        player.battle.units[0],
        [each for each in player.battle.units if each.side is Side.SECOND][1],
    ):
        player.unit(unit.name)
    player.click("group.band", Band.CLOSE)
    player.click("roll")
    yield "battle"
    session.go("learn")
    player.pick(player.page.contents, "bars")
    yield "learn"
    session.club.keep(practising(Profile(), session.settings.language))
    session.show_shot(LAID_OUT[1][1])
    session.play.random = Random(7)
    player.click("roll")
    yield "musket-pike"
    session.club.keep(Profile(tests=EXAMPLES))
    session.go("shot", Game.RPF)
    session.edit_tests()
    yield "tests"


def film(language, path):
    """A shot is said, answered, rolled and cited."""
    with TemporaryDirectory() as data:
        player, frames = Player(Path(data), language), []
        player.click("dismiss welcome")
        player.window.resize(QApplication.primaryScreen().size())
        player.session.play.random = Random(4)

        def hold(seconds):
            QTest.qWait(60)
            player.window.grab().save(frame := f"{data}/{len(frames)}.png")
            frames.extend(["-delay", str(round(seconds * 100)), frame])

        player.press("F1")
        hold(1)
        for word in SAID[language].split():
            player.write(f"{word} ")
            hold(0.5)
        hold(2)
        player.press("Return", "F5")
        hold(2.5)
        player.page.cite("14.3/first-volley")
        hold(4)
        player.leave()
        subprocess.run(["convert", *frames, "+dither", "-layers", "Optimize", path], check=True)
    assert path.stat().st_size < 1_000_000


def take(tour, language, theme, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as data:
        player = Player(Path(data), language)
        player.click("dismiss welcome")
        player.session.settings.change(theme=theme)
        player.window.resize(QApplication.primaryScreen().size())
        for name in tour(player):
            QTest.qWait(60)
            in_front(player).grab().save(str(path).format(name.replace(" ", "-")))
        player.leave()


application = QApplication(["volley", "-style", "Fusion"])
for language in LANGUAGES:
    if len(sys.argv) > 1:
        for theme in ("light", "dark"):
            take(screens, language, theme, Path(sys.argv[1], f"{{}}-{language}-{theme}.png"))
    else:
        take(manual, language, "light", DOCS / "images" / f"{{}}-{language}.png")
        film(language, DOCS / "images" / f"said-{language}.gif")
