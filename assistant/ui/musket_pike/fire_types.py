"""Moved to `form`."""

from assistant.ui.musket_pike.form import FireTypes

__all__ = ["FireTypes"]
