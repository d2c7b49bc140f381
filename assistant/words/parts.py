"""Each game's grammar and its way of writing a shot."""

from assistant.games import AnySituation, Game
from assistant.games.musket_pike.situation import Situation as FireAction
from assistant.games.rpf.situation import Situation as Volley
from assistant.words.musket_pike import writing as fire_action
from assistant.words.musket_pike.grammar import FireGrammar
from assistant.words.rpf import writing as volley
from assistant.words.rpf.grammar import VolleyGrammar
from assistant.words.seam import Context, Grammar


def grammar_of(game: Game, context: Context) -> Grammar[AnySituation]:
    match game:
        case Game.RPF:
            return VolleyGrammar(context)
        case Game.MUSKET_PIKE:
            return FireGrammar(context)


def sentence(situation: AnySituation, language: str) -> str:
    """The shot in words that read back as the same shot. Names, dice and a layout are left out."""
    if isinstance(situation, Volley):
        text = volley.sentence(situation, language)
    else:
        assert isinstance(situation, FireAction)
        text = fire_action.sentence(situation, language)
    return text[:1].upper() + text[1:]
