"""Moved to `live_answer`."""

from assistant.ui.shot.live_answer import EntryBar

__all__ = ["EntryBar"]
