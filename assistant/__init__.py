"""Volley, a rules assistant for wargame clubs. `assistant.api` is what it offers to programs."""

import sys

from assistant.released import Importer

__version__ = "1.0.0"

sys.meta_path.insert(0, Importer())
