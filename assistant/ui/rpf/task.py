"""Moved."""

from assistant.ui.rpf.lessons import RpfTask as RpfTask
