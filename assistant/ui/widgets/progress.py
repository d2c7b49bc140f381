"""Moved to `dialog`."""

from assistant.ui.widgets.dialog import progress_bar

__all__ = ["progress_bar"]
