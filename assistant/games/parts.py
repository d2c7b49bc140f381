"""The way from a game's name to its parts. Each is imported late: a start in one game loads no other."""

from assistant.games import AnySituation, Game
from assistant.games.facts import UnitFacts
from assistant.games.profile import Profile


def situation_type(game: Game) -> type[AnySituation]:
    match game:
        case Game.RPF:
            from assistant.games.rpf import situation as rpf

            return rpf.Situation
        case Game.MUSKET_PIKE:
            from assistant.games.musket_pike import situation as musket_pike

            return musket_pike.Situation


def unit_facts(game: Game, profile: Profile) -> UnitFacts:
    match game:
        case Game.RPF:
            from assistant.games.rpf import unit_facts as rpf

            return rpf.unit_facts(profile.house)
        case Game.MUSKET_PIKE:
            from assistant.games.musket_pike import unit_facts as musket_pike

            return musket_pike.UNIT_FACTS
