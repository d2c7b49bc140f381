"""Volley, a rules assistant for wargame clubs.

docs/formats.md has the public interface, and says what is promised of the Python names.
"""

__version__ = "1.0.0"
