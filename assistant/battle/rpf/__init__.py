"""What an RPF! battle remembers, how that fills in a shot, and how a result changes it (14.1)."""

from assistant.battle.rpf import drafts, log_text, unit_memory, units
from assistant.battle.rpf.unit_memory import (
    Battle,
    Entry,
    apply,
    begin,
    memory,
    pick,
    rebase,
    unit_from,
    warnings,
)
from assistant.battle.rpf.units import STRENGTH, Count, Unit
from assistant.battle.seam import Rules

__all__ = ["RULES", "STRENGTH", "Battle", "Count", "Entry", "Unit"]
__all__ += ["apply", "begin", "memory", "pick", "rebase", "unit_from", "warnings"]

RULES = Rules(units, unit_memory, drafts, log_text)
