"""Moved to `form`."""

from assistant.ui.musket_pike.form import BoardPanel

__all__ = ["BoardPanel"]
