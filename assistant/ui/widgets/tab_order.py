"""Moved to `layouts`."""

from assistant.ui.widgets.layouts import tab_after

__all__ = ["tab_after"]
