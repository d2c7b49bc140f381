"""An exchange's whole working."""

from assistant.games import Game
from assistant.games.musket_pike import working
from assistant.games.musket_pike.exchange import Exchange
from assistant.reports.working import Working


def of_exchange(exchange: Exchange) -> Working:
    return Working(
        Game.MUSKET_PIKE,
        working.headline(exchange),
        [],
        working.sections(exchange),
    )
