"""Moved."""

from assistant.ui.musket_pike.lessons import PikeTask as PikeTask
