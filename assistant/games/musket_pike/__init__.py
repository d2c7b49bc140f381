"""Musket & Pike, rules 10.1.1 to 10.1.5, the pistol rules and 10.3.1 to 10.3.5."""

from importlib import import_module
from types import ModuleType

FIRER = "firer"  # how files and answers name the unit whose action it is


def __getattr__(name: str) -> ModuleType:
    """A profile's annotation names its chart through this package, so the charts load only with a profile."""
    if name != "charts":
        raise AttributeError(name)
    return import_module(f"{__name__}.charts")
