"""Moved."""

from assistant.reports.rpf.views import volley_data as volley_data
