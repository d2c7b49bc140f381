"""What a Musket & Pike battle remembers: what the excerpt makes players track."""

from assistant.battle.musket_pike import drafts, log_text, unit_memory, units
from assistant.battle.musket_pike.unit_memory import Battle, Entry
from assistant.battle.musket_pike.units import Unit
from assistant.battle.seam import Rules
from assistant.games.musket_pike.situation import Situation

__all__ = ["RULES", "Battle", "Entry", "Unit"]

RULES = Rules[Situation, Unit, Entry](units, unit_memory, drafts, log_text)
