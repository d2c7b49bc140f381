"""Moved."""

from assistant.ui.widgets.buttons import CellButton

__all__ = ["CellButton"]
