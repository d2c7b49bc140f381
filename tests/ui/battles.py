"""What the tests of the Battle page share."""

from pathlib import Path

from assistant.games.rpf.terms import Band

FIREFIGHT = Path(__file__).parents[2] / "docs" / "examples" / "firefight.json"


def muster(player, first="A, regulars, 32", second="B, veterans, 28"):
    player.press("Ctrl+2")
    for side, lines in (("first", first), ("second", second)):
        for line in lines.split("\n"):
            player.type(f"add {side}", line, then="Return")


def figures(player):
    return [unit.figures for unit in player.battle.units]


def aim(player, shooter="A", target="B", band=Band.MEDIUM):
    if player.session.play.aiming:
        player.press("Esc")
    player.unit(shooter)
    player.unit(target)
    if band:
        player.click("group.band", band)


def chances(player):
    return [fire.aim.chance for fire in player.shot.volley.groups]


def chip(player, name, text):
    """Picks an item from a chip's menu, or from a menu inside that."""
    player.click(name)
    menu = player.find(name).parentWidget().menu
    items = [item for each in menu.actions() for item in (each.menu().actions() if each.menu() else [each])]
    next(item for item in items if item.text().startswith(text)).trigger()
    menu.hide()
    player.clicks += 1
    player.window.activateWindow()
