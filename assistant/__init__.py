"""Volley, a rules assistant for wargame clubs.

The public interface is the two commands and the file formats (docs/formats.md). Every Python module is
internal.
"""

__version__ = "1.0.0"
