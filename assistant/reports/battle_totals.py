"""Moved."""

from assistant.reports.battle_report import luck as luck
from assistant.reports.battle_report import strength_by_turn as strength_by_turn
