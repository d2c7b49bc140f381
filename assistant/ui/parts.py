"""Each game's screens. They are imported late, so that the start loads only those that it shows."""

from assistant.games import Game
from assistant.ui.seam import Screens, ShotScreens
from assistant.ui.state.play import LivePlay


def screens_of(game: Game) -> Screens:
    match game:
        case Game.RPF:
            from assistant.ui.rpf import screens as rpf

            return rpf
        case Game.MUSKET_PIKE:
            from assistant.ui.musket_pike import screens as musket_pike

            return musket_pike


def screens_in_hand(play: LivePlay) -> ShotScreens:
    """Of the game's shot or, in its stead, of one of the club's tests."""
    if play.draft.test:
        from assistant.ui.club_tests import screens

        return screens
    return screens_of(play.game)
