"""A table drawn to scale, and the groups of a volley as the tape finds them on it (14.2)."""

from importlib import import_module
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    """Annotations name the pieces through this package, so that they load only when a file is read."""
    if name != "pieces":
        raise AttributeError(name)
    return import_module(f"{__name__}.pieces")
