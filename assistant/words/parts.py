"""Each game's grammar and its way of writing a shot."""

from collections.abc import Callable

from assistant.games import AnySituation, Game
from assistant.games.musket_pike.situation import Situation as FireAction
from assistant.games.rpf.situation import Situation as Volley
from assistant.words.musket_pike import grammar as pike
from assistant.words.rpf import grammar as rpf
from assistant.words.seam import Context, Grammar

GRAMMARS: dict[Game, Callable[[Context], Grammar[AnySituation]]] = {
    Game.RPF: rpf.VolleyGrammar,
    Game.MUSKET_PIKE: pike.FireGrammar,
}


def sentence(shot: AnySituation, language: str) -> str:
    """The shot in words that read back as the same shot. Names, dice and a layout are left out."""
    assert isinstance(shot, Volley | FireAction)
    text = rpf.sentence(shot, language) if isinstance(shot, Volley) else pike.sentence(shot, language)
    return text[:1].upper() + text[1:]
