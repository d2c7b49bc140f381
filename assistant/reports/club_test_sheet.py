"""Moved."""

from assistant.reports.club_tests import results as results
