"""Moved."""

from assistant.ui.diagrams.rpf.drawing import Scene, fitted, scene_of

__all__ = ["Scene", "fitted", "scene_of"]
