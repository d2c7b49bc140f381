"""Visits every screen of the window."""

from dataclasses import replace

from assistant.games import Game
from assistant.storage.rosters import read_units
from tests.ui.player import settle

MARKUP = '<b>1-й & "полк"'
_UNITS = {Game.RPF: "veterans\t24", Game.MUSKET_PIKE: "heavy infantry"}
_RULES = {Game.RPF: "14.3/base", Game.MUSKET_PIKE: "10.1.3"}


def screens(player):
    """Yields each screen's name while it is showing."""
    session = player.session
    for game in Game:
        session.go("shot", game)
        settle()
        yield f"{game} shot"
        player.page.cite(_RULES[game])
        settle()
        yield f"{game} shot with a rule"
        player.page.cite(None)
        session.go("battle")
        settle()
        yield f"{game} empty battle"
        for side in player.page.sides:
            session.play.join(read_units(f"{MARKUP}\t{_UNITS[game]}", game, side)[0])
        settle()
        yield f"{game} battle"
        for name in list(player.battle.named):
            player.unit(name)
        yield f"{game} shot in a battle"
        if game is Game.MUSKET_PIKE:
            player.click("roll")
            player.type("result 0", "1 cas, MC", then="Return")
            yield "a question on morale"
        player.click("edit unit")
        yield f"{game} unit"
        player.click("loss melee")
        yield f"{game} loss"
        player.press("Esc", "Ctrl+1")
        yield f"{game} full form in a battle"
        session.go("learn")
        for item in list(player.page.contents.keys):
            player.pick(player.page.contents, item)
            yield f"{game} learn {item}"
        player.pick(player.page.contents, "firefight")
        player.click("start firefight")
        for name in list(player.battle.named):
            player.unit(name)
        yield f"{game} guided firefight"
        player.click("leave practice")
        if game is Game.RPF:
            session.go("battle")
            player.page.menu.example.trigger()
            settle()
            player.entry(3)
            yield "a logged shot"
        session.go("rules")
        for rule in player.page.results.keys[:3]:
            player.pick(player.page.results, rule)
            yield f"{game} rules {rule.replace('/', ' ')}"
        session.go("club")
        for part in player.page.tabs.segments:
            player.click(player.page.tabs, part)
            yield f"club {part}"
        editor = player.page.part
        editor.tests.add_examples()
        for key, part in (("morale", "battle"), ("melee", "modifiers"), ("stragglers", "table")):
            player.pick(editor.list, key)
            player.click("table part", part)
            yield f"{game} test {key}"
        session.club.keep(replace(session.club.stored, tests={}))
