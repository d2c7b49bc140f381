"""What a Musket & Pike battle remembers: what the excerpt makes players track."""

from assistant.battle.musket_pike import drafts, log_text, unit_memory, units
from assistant.battle.musket_pike.unit_memory import (
    Battle,
    Entry,
    Taken,
    apply,
    begin,
    memory,
    pick_firer,
    pick_target,
    rebase,
    unit_from,
    warnings,
)
from assistant.battle.musket_pike.units import HITS_TAKEN, Count, Unit
from assistant.battle.seam import Rules

__all__ = ["HITS_TAKEN", "RULES", "Battle", "Count", "Entry", "Taken", "Unit"]
__all__ += ["apply", "begin", "memory", "pick_firer", "pick_target", "rebase", "unit_from", "warnings"]

RULES = Rules(units, unit_memory, drafts, log_text)
