"""What a player can send when the game has failed."""

import re
import traceback
from collections.abc import Sequence

from game.engine.scene import Scene

# Folders are left out, because they are often named after their owner.
_FOLDERS = re.compile(
    r"""(?<=["'])(?:[A-Za-z]:)?[\\/][^"'\n]*[\\/]"""  # In quotes, they may hold spaces.
    r"""|(?<!\S)(?:[A-Za-z]:\\|/)\S*[\\/]"""
)


def crash_report(error: BaseException, scenes: Sequence[Scene]) -> str:
    names = " > ".join(type(scene).__name__ for scene in scenes) or "none yet"
    lines = _FOLDERS.sub(_within_game, "".join(traceback.format_exception(error)))
    return f"Scenes: {names}\n{lines}"


def _within_game(folders: re.Match[str]) -> str:
    _, package, rest = folders[0].replace("\\", "/").rpartition("/game/")
    return f"game/{rest}" if package else ""
