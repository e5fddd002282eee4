"""Puts the game's data in the wheel, with a font cut for it."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DataHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)  # Hatch loads this file by path, outside its package.
        from tools.font import KLEE, write_font

        root = Path(self.root)
        write_font(root)
        if version == "editable":
            return  # A checkout reads its data in place.
        build_data["force_include"] |= {
            str(root / "assets"): "game/data/assets",
            str(root / "levels"): "game/data/levels",
            str(root / "THIRD_PARTY.md"): "game/data/THIRD_PARTY.md",
            str(KLEE.folder() / "LICENSE_FONT"): "game/data/licenses/Klee-One-OFL.txt",
        }
