"""Moved to `form`."""

from assistant.ui.musket_pike.form import PikeFacts

__all__ = ["PikeFacts"]
