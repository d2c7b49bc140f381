"""Moved."""

from assistant.ui.widgets.segments import Options

__all__ = ["Options"]
