"""Moved."""

from assistant.ui.rpf.lessons import DragTask as DragTask
from assistant.ui.rpf.lessons import TableScene as TableScene
