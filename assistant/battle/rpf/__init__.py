"""What an RPF! battle remembers, how that fills in a shot, and how a result changes it (14.1)."""

from assistant.battle.rpf import drafts, log_text, unit_memory, units
from assistant.battle.rpf.unit_memory import Battle, Entry
from assistant.battle.rpf.units import Unit
from assistant.battle.seam import Rules
from assistant.games.rpf.situation import Situation

__all__ = ["RULES", "Battle", "Entry", "Unit"]

RULES = Rules[Situation, Unit, Entry](units, unit_memory, drafts, log_text)
