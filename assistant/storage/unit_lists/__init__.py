"""Unit lists as people write them (docs/formats.md). Every line is accounted for."""

from assistant.storage.unit_lists.outline import ListLine, Role
from assistant.storage.unit_lists.reading import (
    MAX_LINES,
    SUFFIXES,
    file_lines,
    lines_of,
    read_list,
    units_of,
)

__all__ = ["MAX_LINES", "SUFFIXES", "ListLine", "Role", "file_lines", "lines_of", "read_list", "units_of"]
