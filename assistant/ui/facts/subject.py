"""Moved to `view`."""

from assistant.ui.facts.view import Subject

__all__ = ["Subject"]
