"""Moved to `layouts`."""

from assistant.ui.widgets.layouts import ScrollWhenShort

__all__ = ["ScrollWhenShort"]
