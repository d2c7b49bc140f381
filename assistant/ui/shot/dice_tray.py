"""Moved to `dice`."""

from assistant.ui.shot.dice import DiceTray, draw_die

__all__ = ["DiceTray", "draw_die"]
