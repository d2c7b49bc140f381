"""Puts the catalogues, the typeface and the icons into the package, for every kind of install."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "packaging", "catalogues.py")))["compile_all"]()
        runpy.run_path(str(Path(self.root, "packaging", "assets.py")))["gather"]()
