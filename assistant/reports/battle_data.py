"""Moved."""

from assistant.reports.battle_report import as_data as as_data
from assistant.reports.battle_report import tests_data as tests_data
