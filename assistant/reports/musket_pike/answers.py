"""Moved."""

from assistant.reports.musket_pike.views import exchange_data as exchange_data
