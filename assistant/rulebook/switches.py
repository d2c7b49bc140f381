"""Released names that live elsewhere now."""

from assistant.released import forward

__getattr__ = forward(__name__)
