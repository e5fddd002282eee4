"""Picks the check for a file. Each is imported on the way in, so that none waits for the others."""

from pathlib import Path

from game.checks.findings import Findings
from game.checks.names import Names
from game.content.kinds import kind_of
from game.content.reading import ContentError

_MOST_BYTES = 20_000_000
_PROOFREAD_ONLY = {"levels/keep": "floor", "assets/chapters": "chapter"}


def check_file(file: Path, names: Names, encoding: str = "utf-8", sprite: bool = False) -> Findings:
    if not file.is_file():
        raise ContentError(file, "this is a folder" if file.is_dir() else "no such file")
    kind = kind_of(str(file))
    if kind != "list" and file.stat().st_size > _MOST_BYTES:
        raise ContentError(file, f"too large; the limit is {_MOST_BYTES:,} bytes")
    match kind:
        case "list":
            from game.checks.word_lists import check_word_list

            return check_word_list(file, encoding)
        case "dungeon":
            from game.checks.dungeons import check_dungeon

            return check_dungeon(file)
        case "replay":
            from game.checks.dungeons import check_replay

            return check_replay(file, names)
        case "save":
            from game.content.save_file import read_save_file

            return Findings("save", {"holds": read_save_file(str(file), file.read_bytes()).summary})
        case "drawing":
            return _svg(file, names, sprite)
        case "table":
            return _toml(file, names)


def _svg(file: Path, names: Names, sprite: bool) -> Findings:
    """It is a town, as it is to the page, unless something says that it is the game's art."""
    from game.checks.figures import check_picture, is_art
    from game.checks.towns import check_town

    return (check_picture if sprite or is_art(file) else check_town)(file, names)


def _toml(file: Path, names: Names) -> Findings:
    from game.checks.dialogs import check_dialog
    from game.checks.figures import check_poses
    from game.checks.towns import check_town

    if file.name == "town.toml":
        return check_town(file.with_suffix(".svg"), names)
    if what := _PROOFREAD_ONLY.get("/".join(file.resolve().parent.parts[-2:])):
        raise ContentError(file, f"a {what} is checked by `python -m tools.proofread tables`")
    return (check_poses if file.resolve().parent.name == "poses" else check_dialog)(file, names)
