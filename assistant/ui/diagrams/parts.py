"""Each game's pictures, for its articles, terms and lessons."""

from assistant.games import Game
from assistant.ui.diagrams.musket_pike import pictures as musket_pike
from assistant.ui.diagrams.rpf import pictures as rpf

GALLERIES = {Game.RPF: rpf.GALLERY, Game.MUSKET_PIKE: musket_pike.GALLERY}
