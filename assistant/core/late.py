"""For a record's quoted types, which the first screen does without and `get_type_hints` must still find."""

from importlib import import_module


class LateModule:
    """Stands in for a module, and imports it when a name is first asked for."""

    def __init__(self, name: str) -> None:
        self._name = f"assistant.{name}"

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self._name), name)
