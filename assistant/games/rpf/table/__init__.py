"""A table drawn to scale, and the groups of a volley as the tape finds them on it (14.2)."""

from assistant.games import late_module

__getattr__ = late_module(__name__, "pieces")
