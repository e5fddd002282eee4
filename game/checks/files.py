"""Picks the check for a file."""

from pathlib import Path

from game.checks.dialogs import check_dialog
from game.checks.dungeons import check_dungeon, check_replay
from game.checks.figures import check_picture, check_poses
from game.checks.findings import Findings
from game.checks.names import Names
from game.checks.towns import check_town, is_town
from game.checks.word_lists import check_word_list
from game.content.reading import ContentError

_MOST_BYTES = 20_000_000


def check_file(file: Path, names: Names, encoding: str = "utf-8") -> Findings:
    checks = {".png": check_dungeon, ".svg": _svg, ".toml": _toml, ".json": check_replay}
    if not file.is_file():
        raise ContentError(file, "this is a folder" if file.is_dir() else "no such file")
    if file.suffix.lower() not in checks:
        return check_word_list(file, encoding)
    if file.stat().st_size > _MOST_BYTES:
        raise ContentError(file, f"too large; the limit is {_MOST_BYTES:,} bytes")
    return checks[file.suffix.lower()](file, names)


def _svg(file: Path, names: Names) -> Findings:
    return (check_town if is_town(file, names) else check_picture)(file, names)


def _toml(file: Path, names: Names) -> Findings:
    if file.name == "town.toml":
        return check_town(file.with_suffix(".svg"), names)
    return (check_poses if file.resolve().parent.name == "poses" else check_dialog)(file, names)
