"""For `walk`: is the answer whole and in view, in both games and on both pages? The chart is made up."""

from random import Random

from PySide6.QtWidgets import QLabel, QScrollArea

from assistant.games import Game
from assistant.games.musket_pike.examples import LAID_OUT
from assistant.games.rpf.examples import EXAMPLES
from assistant.games.rpf.terms import Band
from assistant.learn.musket_pike.practice import practising
from assistant.ui.look import font, look, px
from assistant.ui.musket_pike.shot_row import ShotRow
from assistant.ui.shot.dice import DiceTray
from assistant.ui.shot.headline import Headline
from assistant.ui.shot.live_answer import LiveAnswer
from tests.ui.battles import muster
from tests.ui.player import settle

NAMES = ("1-й батальон Апшеронского полка", "Гренадерский батальон принца Фердинанда")
BOX_CHIPS = 40  # the row under the header, while the box is in use


def _shots(player):
    session = player.session
    for number, (_title, example) in enumerate(EXAMPLES):
        session.show_shot(example)
        yield f"printed volley {number}"
    player.shot.change("group.figures", 35)
    player.shot.add_group()
    player.shot.change("group.figures", 22)
    player.shot.change("group.band", Band.LONG)
    yield "a split volley"
    muster(player, f"{NAMES[0]}, veterans, 31", f"{NAMES[1]}, regulars, 32")
    for name in NAMES:
        player.unit(name)
    player.click("group.band", Band.CLOSE)
    yield "a volley in a battle"
    session.club.keep(practising(session.club.stored, look.language))
    for number, (_title, example) in enumerate(LAID_OUT):
        session.show_shot(example)
        yield f"printed exchange {number}"
    session.go("battle", Game.MUSKET_PIKE)
    muster(player, *(f"{name}, two hexes, 14-8" for name in NAMES))
    for name in NAMES:
        player.unit(name)
    yield "an exchange in a battle"


def _whole(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def _scrolls(player, widget):
    return any(
        area.isAncestorOf(widget) and area.verticalScrollBar().maximum()
        for area in player.visible(QScrollArea)
    )


def _faults(player, name, screen):
    (view,) = player.visible(LiveAnswer)
    dice = [*player.visible(DiceTray), *(row.die for row in player.visible(ShotRow))]
    if view.answer.dice and not dice:
        yield "no dice"
    for part in (view.headline, view.dice.roll, view.apply_button, *dice):
        if part.isVisible() and not _whole(part):
            yield f"out of view: {part.accessibleName()}"
    for each in player.visible(Headline):
        if each.height() < each.sizeHint().height() or (not _whole(each) and each.text):
            yield f"cut: {each.text}"
    if view.pane.geometry().bottom() >= view.dice.y():
        yield "the working runs under the result"
    size = font(view.headline.type_size).pixelSize()
    if size <= max(each.font().pixelSize() for each in player.visible(QLabel)):
        yield "the headline is not the largest"
    if screen == (1366, 768):
        if size < 28:
            yield f"a headline of {size} px"
        if "printed volley" in name and _scrolls(player, view.pane.steps):
            yield "the working scrolls"
        if "printed exchange" in name and not all(map(_whole, player.visible(ShotRow))):
            yield "the rows scroll"
    if screen == (1920, 1080) and player.window.height() > px(760):
        yield "the type leaves the page half empty"


def faults(player, screen, check):
    """`check` yields what may be wrong with any screen."""
    for name in _shots(player):
        player.session.play.random = Random(7)
        for moment in ("before the roll", "after it"):
            for _pass in range(4):
                settle()
            yield from (f"{name}, {moment}: {fault}" for fault in _faults(player, name, screen))
            player.press("F5")
        yield from (f"{name}: {fault}" for fault in check())
    if screen == (1366, 768):
        player.window.resize(player.window.width(), player.window.height() - BOX_CHIPS)
        for game, (_title, example) in zip(Game, (EXAMPLES[0], LAID_OUT[0]), strict=True):
            player.session.show_shot(example)
            for _pass in range(4):
                settle()
            if _scrolls(player, player.page.form):
                yield f"{game}: the form scrolls under the box's chips"
